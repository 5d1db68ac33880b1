import { CellSet } from "../model/cell-set.js";
import { lowestBit } from "../model/masks.js";
import type { Board } from "./board.js";
import { candidatesFor, type Deduction, highlight, type Strategy } from "./strategy.js";

/** Enough for an empty 9×9 grid, with its 46,656 templates. */
const MOST_STEPS = 200_000;

/**
 * The ways to put a digit's missing copies on its candidates, one in each house; undefined if they are too many. Given
 * a cell, only the first way through it.
 */
function templatesOf(board: Board, digit: number, through?: number): CellSet[] | undefined {
  const { geometry } = board;
  const templates: CellSet[] = [];
  const cells = through === undefined ? [] : [through];
  const ownRow = through === undefined ? -1 : geometry.rowOf(through);
  let steps = 0;
  const extend = (row: number, columns: number): void => {
    if (++steps > MOST_STEPS || (ownRow >= 0 && templates.length > 0)) return;
    if (row === geometry.size) templates.push(CellSet.of(cells));
    else if (row === ownRow || !board.placesOf(row, digit)) extend(row + 1, columns);
    else {
      for (let rest = board.placesOf(row, digit) & ~columns; rest; rest &= rest - 1) {
        const cell = geometry.size * row + lowestBit(rest);
        if (cells.some((other) => geometry.sees(cell, other))) continue;
        cells.push(cell);
        extend(row + 1, columns | (rest & -rest));
        cells.pop();
      }
    }
  };
  extend(0, 0);
  return steps > MOST_STEPS ? undefined : templates;
}

/** The cells that have the digit as a candidate, but lie in none of the templates. */
function unusedCells(board: Board, digit: number, templates: readonly CellSet[]): number[] {
  const all = CellSet.of(board.geometry.cells.filter((cell) => board.has(cell, digit)));
  return templates.reduce((unused, used) => unused.minus(used), all).toArray();
}

/** The same without listing the templates, of which one is enough for each cell. */
export function cellsInNoTemplate(board: Board, digit: number): number[] {
  const used = new Set<number>();
  const unused: number[] = [];
  for (const cell of board.geometry.cells) {
    if (!board.has(cell, digit) || used.has(cell)) continue;
    const templates = templatesOf(board, digit, cell);
    if (!templates) break;
    if (templates.length === 0) unused.push(cell);
    for (const other of templates[0]?.toArray() ?? []) used.add(other);
  }
  return unused;
}

/** Drops templates that cross every template of another digit, until none does. */
function overlay(byDigit: readonly CellSet[][]): CellSet[][] {
  const fitting = byDigit.map((templates) =>
    templates.filter((own) =>
      byDigit.every((others) => others === templates || others.some((other) => !own.meets(other))),
    ),
  );
  return fitting.every((templates, index) => templates.length === byDigit[index].length) ? fitting : overlay(fitting);
}

function* deductions(
  board: Board,
  byDigit: readonly (CellSet[] | undefined)[],
  overlaid: boolean,
): Iterable<Deduction> {
  for (const digit of board.geometry.digits) {
    const templates = byDigit[digit - 1];
    if (!templates) continue;
    const used = templates.reduce((all, cells) => all.or(cells)).toArray();
    for (const always of [true, false]) {
      const cells = always ? templates.reduce((a, b) => a.and(b)).toArray() : unusedCells(board, digit, templates);
      yield {
        [always ? "place" : "eliminate"]: candidatesFor(cells, digit),
        argue: (w) => ({
          variant: overlaid
            ? { id: "overlay", title: { en: "Template overlay", de: "Überlagerte Schablonen" } }
            : undefined,
          because: {
            en: `List the ways to put the ${w.digit(digit)} once in every row, column and box${overlaid ? " that leave each other digit a way too" : ""} (${templates.length} in all). ${always ? `Each uses ${w.cells(cells)}` : `None uses ${w.anyCell(cells)}`}.`,
            de: `Liste die Arten auf, die ${w.digit(digit)} auf alle Zeilen, Spalten und Boxen zu verteilen${overlaid ? ", bei denen auch jede andere Zahl noch unterkommt" : ""} (insgesamt ${templates.length}). ${always ? `Jede nutzt ${w.cells(cells)}` : `Keine nutzt ${w.anyCell(cells)}`}.`,
          },
          candidates: highlight(candidatesFor(used, digit)),
        }),
      };
    }
  }
}

/** Overlaying compares templates in pairs, which is hopeless on a nearly empty grid. */
const MOST_TO_OVERLAY = 20_000;

export const template: Strategy = {
  title: { en: "Template", de: "Schablone" },
  idea: {
    en: "List every way to complete one digit across the grid, and see which cells all of them use, or none.",
    de: "Liste alle Arten auf, eine Zahl im ganzen Gitter zu verteilen, und prüfe, welche Felder immer oder nie vorkommen.",
  },
  *find(board) {
    const byDigit = board.geometry.digits.map((digit) => templatesOf(board, digit));
    yield* deductions(board, byDigit, false);
    if (byDigit.every((templates) => templates !== undefined) && byDigit.flat().length <= MOST_TO_OVERLAY)
      yield* deductions(board, overlay(byDigit), true);
  },
};

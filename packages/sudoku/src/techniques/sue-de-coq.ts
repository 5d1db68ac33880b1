import { countBits, lowestBit, select } from "../model/masks.js";
import type { Board } from "./board.js";
import { type Deduction, highlight, type Strategy, without } from "./strategy.js";

interface Group {
  readonly cells: readonly number[];
  readonly mask: number;
}

/** Every subset is tried, which only large grids can make too many. */
const MOST_CELLS = 9;

/** The groups of these cells that pass a test of their size and their digits. */
function groupsOf(board: Board, cells: readonly number[], fits: (size: number, mask: number) => boolean): Group[] {
  const groups: Group[] = [];
  if (cells.length > MOST_CELLS) return groups;
  const unions = [0];
  for (let members = 1; members < 1 << cells.length; members++) {
    const mask = unions[members & (members - 1)] | board.masks[cells[lowestBit(members)]];
    unions.push(mask);
    if (fits(countBits(members), mask)) groups.push({ cells: select(cells, members), mask });
  }
  return groups;
}

/** The core's cells and a group from each house have as many digits as cells, and no digit can stand twice. */
function* around(board: Board, core: Group, line: number, box: number): Iterable<Deduction> {
  const spare = countBits(core.mask) - core.cells.length;
  // How many of the core's spare digits a group takes up.
  const uptake = (size: number, mask: number): number => size - countBits(mask & ~core.mask);
  // It must leave some of them to the other house.
  const helps = (size: number, mask: number): boolean =>
    uptake(size, mask) > 0 && uptake(size, mask) < spare && (core.mask & ~mask) !== 0;
  const [inLine, inBox] = [line, box].map((house) =>
    groupsOf(board, without(board.emptyCells(house), core.cells), helps),
  );
  for (const a of inLine) {
    for (const b of inBox) {
      if (a.mask & b.mask & core.mask || uptake(a.cells.length, a.mask) + uptake(b.cells.length, b.mask) !== spare)
        continue;
      const cells = [...core.cells, ...a.cells, ...b.cells];
      if (new Set(cells).size < cells.length) continue;
      const [lineMask, boxMask] = [a.mask | (core.mask & ~b.mask), b.mask | (core.mask & ~a.mask)];
      yield {
        eliminate: [
          ...board.candidatesIn(without(board.geometry.houses[line], [...core.cells, ...a.cells]), lineMask),
          ...board.candidatesIn(without(board.geometry.houses[box], [...core.cells, ...b.cells]), boxMask),
        ],
        argue: (w) => ({
          because: {
            en: `${w.cells(core.cells)} lie in both ${w.houses([line, box])}. With ${w.cells(a.cells)} in the line and ${w.cells(b.cells)} in the box, they can only be filled by using up ${w.digits(lineMask)} in ${w.house(line)}, and ${w.digits(boxMask)} in ${w.house(box)}.`,
            de: `${w.cells(core.cells)} liegen in ${w.houses([line, box])} zugleich. Mit ${w.cells(a.cells)} in der Linie und ${w.cells(b.cells)} in der Box lassen sie sich nur füllen, wenn sie ${w.digits(lineMask)} in ${w.house(line)} sowie ${w.digits(boxMask)} in ${w.house(box)} verbrauchen.`,
          },
          houses: [line, box],
          candidates: highlight(board.candidatesIn(cells, lineMask | boxMask)),
        }),
      };
    }
  }
}

export const sueDeCoq: Strategy = {
  title: { en: "Sue de Coq", de: "Sue de Coq" },
  idea: {
    en: "Cells where a line meets a box, with some more from each, have just enough candidates to fill them.",
    de: "Felder im Schnitt einer Linie mit einer Box haben mit einigen weiteren aus beiden gerade genug Kandidaten, um sie zu füllen.",
  },
  *find(board) {
    for (const box of board.geometry.scanOrder.filter((house) => board.geometry.isBox(house))) {
      for (let line = 0; line < 2 * board.geometry.size; line++) {
        const crossing = board.emptyCells(box).filter((cell) => board.geometry.houses[line].includes(cell));
        const cores = groupsOf(board, crossing, (size, mask) => size > 1 && countBits(mask) >= size + 2);
        for (const core of cores) yield* around(board, core, line, box);
      }
    }
  },
};

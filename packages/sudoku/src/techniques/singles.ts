import { isSingle, lowestBit, lowestDigit, maskOf } from "../model/masks.js";
import type { Wording } from "../model/wording.js";
import type { Board } from "./board.js";
import { type Argument, type Deduction, type Strategy, without } from "./strategy.js";

export const fullHouse: Strategy = {
  title: { en: "Full house", de: "Letzte Zahl" },
  idea: {
    en: "A row, column or box has only one empty cell left.",
    de: "In einer Zeile, Spalte oder Box ist nur noch ein Feld frei.",
  },
  *find(board) {
    const { size } = board.geometry;
    for (const house of board.geometry.scanOrder) {
      let empty = 0;
      for (let bit = 0; bit < size; bit++) empty |= board.places[size * house + bit];
      if (!isSingle(empty)) continue;
      const cell = board.geometry.houses[house][lowestBit(empty)];
      const digit = lowestDigit(board.masks[cell]);
      yield {
        place: [{ cell, digit }],
        argue: (w) => ({
          because: {
            en: `Only ${w.cell(cell)} is empty in ${w.house(house)}, and only ${w.digit(digit)} is missing.`,
            de: `In ${w.house(house)} ist nur noch ${w.cell(cell)} frei, und nur die ${w.digit(digit)} fehlt.`,
          },
          cells: [cell],
          houses: [house],
        }),
      };
    }
  },
};

export const hiddenSingle: Strategy = {
  title: { en: "Hidden single", de: "Versteckter Einer" },
  idea: {
    en: "A digit has only one place left in a row, column or box.",
    de: "Eine Zahl hat in einer Zeile, Spalte oder Box nur noch einen Platz.",
  },
  *find(board): Iterable<Deduction> {
    for (const house of board.geometry.scanOrder) {
      for (const digit of board.geometry.digits) {
        const places = board.placesOf(house, digit);
        if (!isSingle(places)) continue;
        const cell = board.geometry.houses[house][lowestBit(places)];
        yield {
          place: [{ cell, digit }],
          rating: board.geometry.isBox(house) ? 1.2 : 1.5,
          argue: (w) => argueHiddenSingle(board, house, cell, digit, w),
        };
      }
    }
  },
};

function argueHiddenSingle(board: Board, house: number, cell: number, digit: number, w: Wording): Argument {
  const others = without(board.emptyCells(house), [cell]);
  const blockers = fewestBlockers(board, others, digit);
  // Found from pencil marks.
  if (!blockers?.length) {
    return {
      because: {
        en: `In ${w.house(house)}, only ${w.cell(cell)} still has the candidate ${w.digit(digit)}.`,
        de: `In ${w.house(house)} hat nur noch ${w.cell(cell)} den Kandidaten ${w.digit(digit)}.`,
      },
      cells: [cell],
      houses: [house],
    };
  }
  // Found from the digits that a line lacks.
  const isScanned =
    board.geometry.isBox(house) &&
    others.every((other) => blockers.some((blocker) => sharesLine(board, blocker, other)));
  if (!isScanned) {
    const missing =
      board.geometry.allDigits &
      ~maskOf(board.geometry.houses[house].map((other) => board.digits[other]).filter(Boolean));
    return {
      variant: {
        id: "missing-digits",
        title: {
          en: board.geometry.isBox(house) ? "Missing digits" : "Missing digits of a line",
          de: "Fehlende Zahlen suchen",
        },
      },
      because: {
        en: `${w.house(house)} still lacks ${w.digits(missing)}. The ${w.digit(digit)} cannot go in ${w.anyCell(others)}, because of the ${w.digit(digit)} in ${w.cells(blockers)}.`,
        de: `In ${w.house(house)} fehlen noch ${w.digits(missing)}. Wegen der ${w.digit(digit)} in ${w.cells(blockers)} passt die ${w.digit(digit)} nicht in ${w.anyCell(others)}.`,
      },
      cells: [cell, ...blockers],
      houses: [house],
    };
  }
  // Found by scanning the lines that cross a box.
  const lines = blockers.flatMap((blocker) =>
    board.geometry.housesOf[blocker]
      .slice(0, 2)
      .filter((line) => others.some((other) => board.geometry.housesOf[other].includes(line))),
  );
  const oneDirection = new Set(lines.map((line) => board.geometry.isRow(line))).size === 1;
  return {
    variant: oneDirection
      ? { id: "scan-one-direction", title: { en: "Scanning in one direction", de: "In eine Richtung überfliegen" } }
      : {
          id: "scan-two-directions",
          title: { en: "Scanning in two directions", de: "In zwei Richtungen überfliegen" },
        },
    because: {
      en: `${w.house(house)} needs its ${w.digit(digit)}. There is already one in ${w.houses(lines)} (${w.cells(blockers)}), which leaves only ${w.cell(cell)}.`,
      de: `In ${w.house(house)} fehlt die ${w.digit(digit)}. Sie steht schon in ${w.houses(lines)} (${w.cells(blockers)}), sodass nur ${w.cell(cell)} bleibt.`,
    },
    cells: [cell, ...blockers],
    houses: [house, ...lines],
  };
}

const sharesLine = ({ geometry }: Board, a: number, b: number): boolean =>
  geometry.rowOf(a) === geometry.rowOf(b) || geometry.columnOf(a) === geometry.columnOf(b);

/** Placed copies of the digit, none to spare, that rule out all these cells; undefined if it takes pencil marks. */
function fewestBlockers(board: Board, cells: readonly number[], digit: number): number[] | undefined {
  const blocksAll = (blockers: readonly number[]): boolean =>
    cells.every((cell) => blockers.some((blocker) => board.geometry.sees(blocker, cell)));
  const along = (kind: number): number[] =>
    cells.flatMap((cell) =>
      board.geometry.houses[board.geometry.housesOf[cell][kind]].filter((other) => board.digits[other] === digit),
    );
  const [rows, columns, boxes] = [along(0), along(1), along(2)];
  const any = cells.flatMap((cell) => board.geometry.peers[cell].filter((peer) => board.digits[peer] === digit));
  const enough = [rows, columns, [...rows, ...columns, ...boxes], any].find(blocksAll);
  if (!enough) return undefined;
  let kept = [...new Set(enough)];
  for (const blocker of kept) if (blocksAll(without(kept, [blocker]))) kept = without(kept, [blocker]);
  return kept;
}

export const nakedSingle: Strategy = {
  title: { en: "Single candidate", de: "Eindeutiger Kandidat" },
  idea: { en: "Only one digit still fits in a cell.", de: "In ein Feld passt nur noch eine Zahl." },
  *find(board) {
    for (let cell = 0; cell < board.masks.length; cell++) {
      if (!isSingle(board.masks[cell])) continue;
      const digit = lowestDigit(board.masks[cell]);
      yield { place: [{ cell, digit }], argue: (w) => argueNakedSingle(board, cell, w) };
    }
  },
};

function argueNakedSingle(board: Board, cell: number, w: Wording): Argument {
  const seen = maskOf(board.geometry.peers[cell].map((peer) => board.digits[peer]).filter(Boolean));
  const struck = board.geometry.allDigits & ~seen & ~board.masks[cell];
  const because = struck
    ? {
        en: `${w.cell(cell)} has only the candidate ${w.digits(board.masks[cell])} left.`,
        de: `${w.cell(cell)} hat nur noch den Kandidaten ${w.digits(board.masks[cell])}.`,
      }
    : board.geometry.peers[cell].some(
          (peer) =>
            board.digits[peer] &&
            !sharesLine(board, cell, peer) &&
            !(board.geometry.box && board.geometry.regions[peer] === board.geometry.regions[cell]),
        )
      ? {
          en: `The cells that ${w.cell(cell)} must differ from already hold ${w.digits(seen)}.`,
          de: `In den Feldern, von denen sich ${w.cell(cell)} unterscheiden muss, stehen schon ${w.digits(seen)}.`,
        }
      : {
          en: `The row, column and box of ${w.cell(cell)} already hold ${w.digits(seen)}.`,
          de: `In Zeile, Spalte und Box von ${w.cell(cell)} stehen schon ${w.digits(seen)}.`,
        };
  return { because, cells: [cell], houses: board.geometry.housesOf[cell] };
}

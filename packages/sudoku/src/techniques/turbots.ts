import { countBits } from "../model/masks.js";
import type { Board } from "./board.js";
import { candidatesFor, type Deduction, highlight, linkOf, type Strategy, without } from "./strategy.js";

/** A house's places for a digit, split in two: if none of `inner` holds it, one of `outer` does. */
interface Arm {
  readonly house: number;
  readonly inner: readonly number[];
  readonly outer: readonly number[];
}

type Arms = (board: Board, digit: number) => Arm[];

const conjugatePairs: Arms = (board, digit) =>
  board.geometry.scanOrder.flatMap((house) => {
    if (countBits(board.placesOf(house, digit)) !== 2) return [];
    const [a, b] = board.cellsWith(house, digit);
    return [
      { house, inner: [a], outer: [b] },
      { house, inner: [b], outer: [a] },
    ];
  });

/** Boxes whose places lie in one row and one column. */
const boxCrosses: Arms = (board, digit) =>
  board.geometry.scanOrder
    .filter((house) => board.geometry.isBox(house))
    .flatMap((house) => {
      const cells = board.cellsWith(house, digit);
      if (cells.length < 2 || board.geometry.sharedHouses(cells).length > 1) return [];
      return [...new Set(cells.flatMap((cell) => board.geometry.housesOf[cell].slice(0, 2)))].flatMap((line) => {
        const outer = without(cells, board.geometry.houses[line]);
        const crossing = board.geometry
          .sharedHouses(outer)
          .some((other) => !board.geometry.isBox(other) && board.geometry.isRow(other) !== board.geometry.isRow(line));
        return crossing ? [{ house, inner: without(cells, outer), outer }] : [];
      });
    });

/** Two arms whose inner ends see each other, so that one of the outer ends holds the digit. */
function* joinedArms(board: Board, secondArms: Arms, fits: (a: Arm, b: Arm) => boolean): Iterable<Deduction> {
  for (const digit of board.geometry.digits) {
    const seconds = secondArms(board, digit);
    for (const a of conjugatePairs(board, digit)) {
      for (const b of seconds) {
        if (!b.inner.every((cell) => board.geometry.sees(cell, a.inner[0]))) continue;
        const cells = [...a.outer, ...a.inner, ...b.inner, ...b.outer];
        if (new Set(cells).size < cells.length || !fits(a, b)) continue;
        const ends = [...a.outer, ...b.outer];
        yield {
          eliminate: board.seenByAll(ends, digit),
          argue: (w) => ({
            because: {
              en: `In ${w.house(a.house)} the ${w.digit(digit)} is in ${w.anyCell([...a.outer, ...a.inner])}. If it is in ${w.cells(a.inner)}, it is not in ${w.anyCell(b.inner)}, and ${w.house(b.house)} must have it in ${w.anyCell(b.outer)}. Either way there is one in ${w.anyCell(ends)}, so no cell that sees each of these can hold it.`,
              de: `In ${w.house(a.house)} steht die ${w.digit(digit)} in ${w.anyCell([...a.outer, ...a.inner])}. Steht sie in ${w.cells(a.inner)}, dann nicht in ${w.anyCell(b.inner)}, und ${w.house(b.house)} hat sie in ${w.anyCell(b.outer)}. In jedem Fall steht eine in ${w.anyCell(ends)}, also in keinem Feld, das sie alle sieht.`,
            },
            houses: [a.house, b.house],
            candidates: highlight(candidatesFor(cells, digit)),
            links: [
              linkOf(a.outer, digit, a.inner, digit, true),
              linkOf(a.inner, digit, b.inner, digit, false),
              linkOf(b.inner, digit, b.outer, digit, true),
            ],
          }),
        };
      }
    }
  }
}

const areLines = (board: Board, a: Arm, b: Arm): boolean =>
  !board.geometry.isBox(a.house) && !board.geometry.isBox(b.house);
const areParallel = (board: Board, a: Arm, b: Arm): boolean =>
  board.geometry.isRow(a.house) === board.geometry.isRow(b.house);
const joints = (board: Board, a: Arm, b: Arm): number[] => board.geometry.sharedHouses([...a.inner, ...b.inner]);

export const skyscraper: Strategy = {
  title: { en: "Skyscraper", de: "Wolkenkratzer" },
  idea: {
    en: "A digit has two places in each of two parallel lines, and one pair of ends lines up.",
    de: "Eine Zahl hat in zwei parallelen Linien je zwei Plätze, und ein Paar der Enden liegt auf einer Höhe.",
  },
  find: (board) =>
    joinedArms(
      board,
      conjugatePairs,
      (a, b) =>
        areLines(board, a, b) &&
        areParallel(board, a, b) &&
        !joints(board, a, b).every((house) => board.geometry.isBox(house)),
    ),
};

export const twoStringKite: Strategy = {
  title: { en: "Two-string kite", de: "Two-String Kite" },
  idea: {
    en: "A digit has two places in a row and two in a column, and one end of each lies in the same box.",
    de: "Eine Zahl hat in einer Zeile und einer Spalte je zwei Plätze, und je ein Ende liegt in derselben Box.",
  },
  find: (board) =>
    joinedArms(
      board,
      conjugatePairs,
      (a, b) =>
        areLines(board, a, b) &&
        !areParallel(board, a, b) &&
        joints(board, a, b).some((house) => board.geometry.isBox(house)),
    ),
};

export const turbotFish: Strategy = {
  title: { en: "Turbot fish", de: "Turbot Fish" },
  idea: {
    en: "A digit has two places in each of two houses, and an end of one pair sees an end of the other.",
    de: "Eine Zahl hat in zwei Zeilen, Spalten oder Boxen je zwei Plätze, und ein Ende des einen Paars sieht eines des anderen.",
  },
  find: (board) => joinedArms(board, conjugatePairs, () => true),
};

export const emptyRectangle: Strategy = {
  title: { en: "Empty rectangle", de: "Leeres Rechteck" },
  idea: {
    en: "Within a box a digit fits only in one row and one column, and a line with two places for it points at them.",
    de: "In einer Box passt eine Zahl nur in eine Zeile und eine Spalte, und eine Linie mit zwei Plätzen für sie zeigt darauf.",
  },
  find: (board) =>
    joinedArms(
      board,
      boxCrosses,
      (a, b) => !board.geometry.isBox(a.house) && !joints(board, a, b).some((house) => board.geometry.isBox(house)),
    ),
};

import { HOUSES_OF } from "../../model/geometry.js";
import { bitOf, countBits, digitsOf, lowestDigit } from "../../model/masks.js";
import type { Phrase } from "../../model/wording.js";
import { type Board, sharedHouses } from "../board.js";
import { candidatesFor, type Deduction, type Strategy, without } from "../strategy.js";
import { commonEscapes, type DeadlyPattern, deductionOf, type Escape } from "./deadly-pattern.js";
import { ratedLoops, swappable } from "./loops.js";

const TITLE: Phrase = { en: "Unique rectangle", de: "Eindeutigkeitsrechteck" };
const AVOIDABLE: Phrase = { en: "Avoidable rectangle", de: "Vermeidbares Rechteck" };

/** Rectangles in two boxes without a given, corner by corner clockwise. */
function* rectangles(givens: readonly boolean[]): Iterable<number[]> {
  for (let first = 0; first < 72; first++) {
    if (givens[first]) continue;
    for (let width = 1; (first % 9) + width < 9; width++) {
      if (givens[first + width]) continue;
      for (let below = first + 9; below < 81; below += 9) {
        const sameBox = (cell: number): boolean => HOUSES_OF[cell][2] === HOUSES_OF[first][2];
        if (givens[below] || givens[below + width] || sameBox(first + width) === sameBox(below)) continue;
        yield [first, first + width, below + width, below];
      }
    }
  }
}

/** The pairs of digits that could fill the corners crosswise, where one corner allows nothing else. */
function deadlyPairs(board: Board, corners: readonly number[]): number[] {
  const [a, b, c, d] = corners.map((cell) => (board.digits[cell] ? bitOf(board.digits[cell]) : board.masks[cell]));
  const pairs = new Set<number>();
  for (const x of digitsOf(a & c)) for (const y of digitsOf(b & d & ~bitOf(x))) pairs.add(bitOf(x) | bitOf(y));
  return [...pairs].filter((pair) => [a, b, c, d].some((mask) => !(mask & ~pair)));
}

const confined = (board: Board, digit: number, house: number, corners: readonly number[]): boolean =>
  without(board.cellsWith(house, digit), corners).length === 0;

/** Type 6 and the hidden rectangle: a digit has no place outside the corners in some of the rectangle's lines. */
function* confinedEscapes(board: Board, { cells, roofs }: DeadlyPattern, pair: number): Iterable<Escape> {
  for (const [index, floor] of cells.entries()) {
    if (roofs.includes(floor)) continue;
    const opposite = cells[(index + 2) % 4];
    const sides = without(cells, [floor, opposite]);
    for (const digit of digitsOf(pair)) {
      const other = lowestDigit(pair & ~bitOf(digit));
      const lines = HOUSES_OF[opposite].slice(0, 2);
      for (const kind of roofs.includes(opposite) ? [] : [0, 1]) {
        const houses = [HOUSES_OF[floor][kind], lines[kind]];
        if (!houses.every((house) => confined(board, digit, house, cells))) continue;
        yield {
          type: 6,
          eliminate: board.candidatesIn(sides, bitOf(digit)),
          houses,
          reason: (w) => ({
            en: `In ${w.houses(houses)}, the ${digit} fits only in these cells. In ${w.cells(sides)} it would force ${other} into both other corners.`,
            de: `In ${w.houses(houses)} passt die ${digit} nur in diese Felder. In ${w.cells(sides)} würde sie in beiden anderen Ecken die ${other} erzwingen.`,
          }),
        };
      }
      if (!board.has(opposite, other) || !lines.every((line) => confined(board, digit, line, cells))) continue;
      yield {
        type: "hidden",
        eliminate: candidatesFor([opposite], other),
        houses: lines,
        reason: (w) => ({
          en: `In ${w.houses(lines)}, the ${digit} fits only in these cells. So ${other} in ${w.cell(opposite)} would force ${digit} into ${w.cells(sides)}, and ${other} into ${w.cell(floor)}.`,
          de: `In ${w.houses(lines)} passt die ${digit} nur in diese Felder. Eine ${other} in ${w.cell(opposite)} würde also die ${digit} in ${w.cells(sides)} und die ${other} in ${w.cell(floor)} erzwingen.`,
        }),
      };
    }
  }
}

const RANKS: readonly Escape["type"][] = [1, 2, 4, 5, 3, 6, "hidden"];

function allRectangles(board: Board): Deduction[] {
  const found: [rank: number, Deduction][] = [];
  for (const corners of rectangles(board.solutions.givens)) {
    const filled = corners.filter((cell) => board.digits[cell]).length;
    if (filled === 4 || (filled === 0 && corners.every((cell) => countBits(board.masks[cell]) > 2))) continue;
    for (const pair of deadlyPairs(board, corners)) {
      const pattern = swappable(board, corners, pair, filled ? AVOIDABLE : TITLE);
      const ways = [...commonEscapes(board, pattern), ...(filled ? [] : confinedEscapes(board, pattern, pair))];
      for (const way of ways) {
        if (way.eliminate.length === 0 || (filled && way.type === 4)) continue;
        const type = way.type === 2 && sharedHouses(pattern.roofs).length === 0 ? 5 : way.type;
        found.push([RANKS.indexOf(type) + (filled ? 10 : 0), deductionOf(board, pattern, { ...way, type })]);
      }
    }
  }
  return found.sort(([a], [b]) => a - b).map(([, deduction]) => deduction);
}

/** The forms that the rating scale knows. */
export const ratedRectangles = (board: Board): Deduction[] => ratedLoops(board, 4, 4, TITLE);

export const uniqueRectangle: Strategy = {
  title: TITLE,
  idea: {
    en: "Four cells in two rows, two columns and two boxes must not come down to the same two digits, or there would be two solutions.",
    de: "In vier Feldern aus zwei Zeilen, zwei Spalten und zwei Boxen dürfen nicht nur dieselben zwei Zahlen bleiben, sonst gäbe es zwei Lösungen.",
  },
  assumesUnique: true,
  find: allRectangles,
};

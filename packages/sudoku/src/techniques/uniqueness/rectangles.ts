import { bitOf, countBits, digitsOf, lowestDigit } from "../../model/masks.js";
import type { Phrase } from "../../model/phrase.js";
import type { Board } from "../board.js";
import { candidatesFor, type Deduction, type Strategy, without } from "../strategy.js";
import { commonEscapes, type DeadlyPattern, deductionOf, type Escape } from "./deadly-pattern.js";
import { isFree, ratedLoops, swappable } from "./loops.js";

const TITLE: Phrase = { en: "Unique rectangle", de: "Eindeutigkeitsrechteck" };
const AVOIDABLE: Phrase = { en: "Avoidable rectangle", de: "Vermeidbares Rechteck" };

/** Rectangles without a given, corner by corner clockwise, of which each house holds one side or nothing. */
function* rectangles(board: Board): Iterable<number[]> {
  const { geometry } = board;
  const { size, cells, housesOf, regions } = geometry;
  const usable = cells.map((cell) => !board.solutions.givens[cell] && isFree(board, cell));
  const hasOnlyBoxes = geometry.box && geometry.houses.length === 3 * size;
  const holdsSide = (house: number, corners: number[]): boolean => {
    const [a, b, c, d] = corners.map((cell) => Math.sign(geometry.placeBit(house, cell)));
    return a + c === 1 && b + d === 1;
  };
  for (const first of cells) {
    if (!usable[first]) continue;
    for (let width = 1; (first % size) + width < size; width++) {
      if (!usable[first + width]) continue;
      for (let below = first + size; below < cells.length; below += size) {
        if (!usable[below] || !usable[below + width]) continue;
        if ((regions[first + width] === regions[first]) === (regions[below] === regions[first])) continue;
        const corners = [first, first + width, below + width, below];
        if (hasOnlyBoxes || corners.every((cell) => housesOf[cell].every((house) => holdsSide(house, corners))))
          yield corners;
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
      const lines = board.geometry.housesOf[opposite].slice(0, 2);
      for (const kind of roofs.includes(opposite) ? [] : [0, 1]) {
        const houses = [board.geometry.housesOf[floor][kind], lines[kind]];
        if (!houses.every((house) => confined(board, digit, house, cells))) continue;
        yield {
          type: 6,
          eliminate: board.candidatesIn(sides, bitOf(digit)),
          houses,
          reason: (w) => ({
            en: `In ${w.houses(houses)}, the ${w.digit(digit)} fits only in these cells. In ${w.cells(sides)} it would force ${w.digit(other)} into both other corners.`,
            de: `In ${w.houses(houses)} passt die ${w.digit(digit)} nur in diese Felder. In ${w.cells(sides)} würde sie in beiden anderen Ecken die ${w.digit(other)} erzwingen.`,
          }),
        };
      }
      if (!board.has(opposite, other) || !lines.every((line) => confined(board, digit, line, cells))) continue;
      yield {
        type: "hidden",
        eliminate: candidatesFor([opposite], other),
        houses: lines,
        reason: (w) => ({
          en: `In ${w.houses(lines)}, the ${w.digit(digit)} fits only in these cells. So ${w.digit(other)} in ${w.cell(opposite)} would force ${w.digit(digit)} into ${w.cells(sides)}, and ${w.digit(other)} into ${w.cell(floor)}.`,
          de: `In ${w.houses(lines)} passt die ${w.digit(digit)} nur in diese Felder. Eine ${w.digit(other)} in ${w.cell(opposite)} würde also die ${w.digit(digit)} in ${w.cells(sides)} und die ${w.digit(other)} in ${w.cell(floor)} erzwingen.`,
        }),
      };
    }
  }
}

const RANKS: readonly Escape["type"][] = [1, 2, 4, 5, 3, 6, "hidden"];

function allRectangles(board: Board): Deduction[] {
  const found: [rank: number, Deduction][] = [];
  for (const corners of rectangles(board)) {
    const filled = corners.filter((cell) => board.digits[cell]).length;
    if (filled === 4 || (filled === 0 && corners.every((cell) => countBits(board.masks[cell]) > 2))) continue;
    for (const pair of deadlyPairs(board, corners)) {
      const pattern = swappable(board, corners, pair, filled ? AVOIDABLE : TITLE);
      const ways = [...commonEscapes(board, pattern), ...(filled ? [] : confinedEscapes(board, pattern, pair))];
      for (const way of ways) {
        if (way.eliminate.length === 0 || (filled && way.type === 4)) continue;
        const type = way.type === 2 && board.geometry.sharedHouses(pattern.roofs).length === 0 ? 5 : way.type;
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

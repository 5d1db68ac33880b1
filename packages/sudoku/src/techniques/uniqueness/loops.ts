import { countBits, isSingle } from "../../model/masks.js";
import type { Phrase } from "../../model/phrase.js";
import type { Board } from "../board.js";
import type { Deduction, Strategy } from "../strategy.js";
import { commonEscapes, type DeadlyPattern, deductionOf, type Escape } from "./deadly-pattern.js";

const LONGEST_LOOP = 14;
const LONGEST_IN_LARGE_GRID = 8;

/** Cells in which two digits could be swapped. Filled cells count as holding just their digit. */
export function swappable(board: Board, cells: readonly number[], pair: number, title: Phrase): DeadlyPattern {
  const roofs = cells.filter((cell) => board.masks[cell] & ~pair);
  return {
    cells,
    roofs,
    extras: roofs.map((cell) => board.masks[cell] & ~pair),
    title,
    threat: (w) => ({
      en: `If ${w.cells(cells)} held only ${w.digits(pair)}, the two digits could be swapped, and the puzzle would have two solutions.`,
      de: `Stünden in ${w.cells(cells)} nur ${w.digits(pair)}, ließen sich beide Zahlen tauschen, und das Rätsel hätte zwei Lösungen.`,
    }),
  };
}

/** Whether only houses bind a cell, so that a swap that keeps every house whole keeps every rule. */
export const isFree = ({ geometry }: Board, cell: number): boolean =>
  geometry.extraPeers[cell].length === 0 &&
  !geometry.constraints.some(({ pruner, impliedBy }) => !impliedBy && pruner.cells.includes(cell));

/** Loops through cells with both digits that meet each of their houses twice, once for each digit. */
function loopsFrom(board: Board, start: number, longest: number): number[][] {
  const { houses, housesOf } = board.geometry;
  const pair = board.masks[start];
  const loops: number[][] = [];
  const path: number[] = [];
  // For each house, a bit for the cells at even positions that it holds, and one for those at odd ones.
  const met = new Uint8Array(houses.length);
  const extend = (cell: number, unmatched: number, roofs: number, extra: number): void => {
    const side = 1 << (path.length % 2);
    const own = board.masks[cell] & ~pair;
    const [allRoofs, allExtra] = [roofs + (own ? 1 : 0), extra | own];
    if ((allRoofs > 2 && !isSingle(allExtra)) || (!own && cell < start)) return;
    if (housesOf[cell].some((house) => met[house] & side) || !isFree(board, cell)) return;
    path.push(cell);
    let open = unmatched;
    for (const house of housesOf[cell]) {
      open += met[house] ? -1 : 1;
      met[house] |= side;
    }
    if (open === 0) loops.push([...path]);
    else if (path.length < longest) {
      // Leaving by row and column in turn visits each loop once.
      for (const next of houses[housesOf[cell][path.length % 2]]) {
        if ((board.masks[next] & pair) === pair && !path.includes(next)) extend(next, open, allRoofs, allExtra);
      }
    }
    for (const house of housesOf[cell]) met[house] &= ~side;
    path.pop();
  };
  extend(start, 0, 0, 0);
  return loops;
}

/** 4.5 for a rectangle, and more for a longer loop or a larger subset, naked or hidden. */
function ratingOf(length: number, { size = 1, complement = 2 }: Escape): number {
  const tenths = length >= 10 ? 50 : 45 + (length - 4) / 2;
  return (tenths + (complement < size ? complement - 2 : size - 1)) / 10;
}

/** Types 1 to 4 on loops with all their candidates, lowest rating first. */
export function ratedLoops(board: Board, shortest: number, longest: number, title: Phrase): Deduction[] {
  const deductions: Deduction[] = [];
  for (const start of board.geometry.cells) {
    if (countBits(board.masks[start]) !== 2) continue;
    for (const loop of loopsFrom(board, start, longest)) {
      if (loop.length < shortest) continue;
      const pattern = swappable(board, loop, board.masks[start], title);
      for (const way of commonEscapes(board, pattern)) {
        if (way.eliminate.length > 0) deductions.push(deductionOf(board, pattern, way, ratingOf(loop.length, way)));
      }
    }
  }
  return deductions.sort((a, b) => (a.rating ?? 0) - (b.rating ?? 0));
}

const TITLE: Phrase = { en: "Unique loop", de: "Eindeutigkeitsschleife" };

export const uniqueLoop: Strategy = {
  title: TITLE,
  idea: {
    en: "A loop of six or more cells must not come down to the same two digits, or there would be two solutions.",
    de: "In einer Schleife aus sechs oder mehr Feldern dürfen nicht nur dieselben zwei Zahlen bleiben, sonst gäbe es zwei Lösungen.",
  },
  assumesUnique: true,
  find: (board) => ratedLoops(board, 6, board.geometry.size > 9 ? LONGEST_IN_LARGE_GRID : LONGEST_LOOP, TITLE),
};

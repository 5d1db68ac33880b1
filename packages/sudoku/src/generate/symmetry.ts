import { CELLS, columnOf, rowOf } from "../model/geometry.js";

/** The symmetries that `generate` offers. "rotate-180" is the newspapers' usual one; "full" is all of them at once. */
export const SYMMETRIES = [
  "none",
  "rotate-180",
  "rotate-90",
  "flip-left-right",
  "flip-up-down",
  "transpose",
  "full",
] as const;

/** A symmetry of the pattern of givens. */
export type Symmetry = (typeof SYMMETRIES)[number];

type Move = (row: number, column: number) => [row: number, column: number];

const halfTurn: Move = (row, column) => [8 - row, 8 - column];
const quarterTurn: Move = (row, column) => [column, 8 - row];
const mirror: Move = (row, column) => [row, 8 - column];
const flip: Move = (row, column) => [8 - row, column];
const transpose: Move = (row, column) => [column, row];

const MOVES: Record<Symmetry, Move[]> = {
  none: [],
  "rotate-180": [halfTurn],
  "rotate-90": [quarterTurn],
  "flip-left-right": [mirror],
  "flip-up-down": [flip],
  transpose: [transpose],
  full: [quarterTurn, mirror],
};

/** The sets of cells that a symmetry makes given or empty together. */
export function orbitsOf(symmetry: Symmetry): number[][] {
  const seen = new Set<number>();
  const orbits: number[][] = [];
  for (const start of CELLS) {
    if (seen.has(start)) continue;
    const orbit = [start];
    seen.add(start);
    for (const cell of orbit) {
      for (const move of MOVES[symmetry]) {
        const [row, column] = move(rowOf(cell), columnOf(cell));
        if (!seen.has(9 * row + column)) orbit.push(9 * row + column);
        seen.add(9 * row + column);
      }
    }
    orbits.push(orbit);
  }
  return orbits;
}

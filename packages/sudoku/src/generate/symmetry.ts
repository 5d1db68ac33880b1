import { range } from "../model/geometry.js";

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

type Move = (row: number, column: number, last: number) => [row: number, column: number];

const halfTurn: Move = (row, column, last) => [last - row, last - column];
const quarterTurn: Move = (row, column, last) => [column, last - row];
const mirror: Move = (row, column, last) => [row, last - column];
const flip: Move = (row, column, last) => [last - row, column];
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
export function orbitsOf(symmetry: Symmetry, size: number): number[][] {
  const seen = new Set<number>();
  const orbits: number[][] = [];
  for (const start of range(size * size)) {
    if (seen.has(start)) continue;
    const orbit = [start];
    seen.add(start);
    for (const cell of orbit) {
      for (const move of MOVES[symmetry]) {
        const [row, column] = move(Math.floor(cell / size), cell % size, size - 1);
        if (!seen.has(size * row + column)) orbit.push(size * row + column);
        seen.add(size * row + column);
      }
    }
    orbits.push(orbit);
  }
  return orbits;
}

import { toGrid } from "../formats/input.js";
import { multipleSolutions, noSolution, requireInteger } from "../model/errors.js";
import {
  candidateMasks,
  type Grid,
  type GridInput,
  givenDigits,
  noCandidateLeft,
  requireNoRepeats,
} from "../model/grid.js";
import { countLine, search } from "./search.js";

/** Options of `solve`. */
export interface SolveOptions {
  /** Whether a second solution is an error. If false, the first solution found is returned. Default: true. */
  unique?: boolean;
}

/** Options of `countSolutions`. */
export interface CountOptions {
  /** Counting stops here. Default: 2, which tells none, one and several apart. */
  limit?: number;
}

/**
 * Solves a puzzle from its givens. A player's digits and pencil marks count only if the givens leave several solutions.
 * Throws `contradiction`, `no-solution` or `multiple-solutions`.
 */
export function solve(puzzle: GridInput, { unique = true }: SolveOptions = {}): Grid {
  const grid = toGrid(puzzle);
  const { digits, marks } = constraintsOf(grid);
  const { count, solution } = search(digits, unique ? 2 : 1, marks);
  if (count === 0) {
    requireNoRepeats(digits);
    const stuck = (marks ?? candidateMasks({ digits, givens: grid.givens })).findIndex(
      (mask, cell) => !mask && !digits[cell],
    );
    if (stuck >= 0) throw noCandidateLeft(stuck);
    throw noSolution();
  }
  if (count > 1) throw multipleSolutions();
  const filled = digits.slice();
  for (let cell = 0; cell < 81; cell++) filled[cell] = solution[cell];
  return { digits: filled, givens: grid.givens.slice() };
}

/** Counts a puzzle's solutions, as `solve` understands them, up to a limit. A contradiction has none. */
export function countSolutions(puzzle: GridInput, { limit = 2 }: CountOptions = {}): number {
  requireInteger("limit", limit, 1, 2 ** 31 - 1);
  const quick = typeof puzzle === "string" ? countLine(puzzle, limit) : undefined;
  if (quick !== undefined) return quick;
  const { digits, marks } = constraintsOf(toGrid(puzzle));
  return search(digits, limit, marks).count;
}

/** A player's slip must not hide the solution, but in a Sukaku the pencil marks are the puzzle. */
function constraintsOf(grid: Grid): { digits: readonly number[]; marks?: Uint16Array } {
  if (!grid.candidates && grid.digits.every((digit, cell) => !digit || grid.givens[cell])) return grid;
  const digits = givenDigits(grid);
  return search(digits, 2).count < 2 ? { digits } : { digits: grid.digits, marks: candidateMasks(grid) };
}

// Solving and counting with any search, so that the classic entry need not know of the general one.
import { requireNoConflict } from "../model/conflicts.js";
import { multipleSolutions, noSolution, requireInteger } from "../model/errors.js";
import type { Geometry } from "../model/geometry.js";
import { candidateMasks, type Grid, givenDigits, noCandidateLeft, withRules } from "../model/grid.js";
import { requireKnownOptions } from "../model/options.js";
import type { Search } from "./search.js";

/** Options of `solve`. */
export interface SolveOptions {
  /** Whether a second solution is an error. If false, the first solution found is returned. Default: true. */
  unique?: boolean;
}

/** Options of `countSolutions` and `listSolutions`. */
export interface CountOptions {
  /** The search stops here. Default: 2, which tells none, one and several apart. */
  limit?: number;
}

export function limitOf(options: CountOptions | undefined, most = 2 ** 31 - 1): number {
  if (options === undefined) return 2;
  const { limit = 2 } = options;
  // A batch passes the same options for each of a million puzzles.
  if (options.limit === undefined) requireKnownOptions(options, ["limit"]);
  requireInteger("limit", limit, 1, most);
  return limit;
}

export function solveWith(search: Search, geometry: Geometry, grid: Grid, options: SolveOptions): Grid {
  if (options.unique === undefined) requireKnownOptions(options, ["unique"]);
  const { unique = true } = options;
  const { digits, marks } = startOf(search, geometry, grid);
  const { count, solution } = search(digits, unique ? 2 : 1, marks);
  if (count === 0) {
    requireNoConflict(digits, geometry, grid.rules?.symbols);
    const masks = marks ?? candidateMasks({ digits, givens: grid.givens }, geometry);
    const stuck = masks.findIndex((mask, cell) => !mask && !digits[cell]);
    throw stuck >= 0 ? noCandidateLeft(stuck, geometry) : noSolution();
  }
  if (count > 1) throw multipleSolutions();
  return filledWith(grid, solution);
}

export function filledWith(grid: Grid, solution: Uint8Array): Grid {
  const digits = grid.digits.slice();
  for (let cell = 0; cell < digits.length; cell++) digits[cell] = solution[cell];
  return withRules({ digits, givens: grid.givens.slice() }, grid.rules);
}

/** A player's slip must not hide the solution, but in a Sukaku the pencil marks are the puzzle. */
export function startOf(
  search: Search,
  geometry: Geometry,
  grid: Grid,
): { digits: readonly number[]; marks?: Int32Array } {
  if (!grid.candidates && grid.digits.every((digit, cell) => !digit || grid.givens[cell]))
    return { digits: grid.digits };
  const digits = givenDigits(grid);
  if (search(digits, 2).count < 2) return { digits };
  return { digits: grid.digits, marks: candidateMasks({ ...grid, marks: grid.marks ?? "candidates" }, geometry) };
}

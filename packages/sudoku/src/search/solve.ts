import { toGrid } from "../formats/input.js";
import { candidateMasks, type Grid, type GridInput } from "../model/grid.js";
import { digitsOf } from "../model/masks.js";
import { geometryOf } from "../rules/compile.js";
import { searchFor } from "./choose.js";
import { searchGeneral } from "./general.js";
import { countLine } from "./kernel.js";
import { type CountOptions, filledWith, limitOf, type SolveOptions, solveWith, startOf } from "./solver.js";
import { solutionDespiteDescription } from "./unstated.js";
import { viableDigits } from "./viable.js";

/**
 * Solves a puzzle from its givens. A player's digits and pencil marks count only if the givens leave several solutions.
 * Throws `contradiction`, `no-solution` or `multiple-solutions`.
 */
export function solve(puzzle: GridInput, options: SolveOptions = {}): Grid {
  const grid = toGrid(puzzle);
  const geometry = geometryOf(grid.rules);
  const solution = solutionDespiteDescription(grid);
  return solveWith(solution ? () => ({ count: 1, solution }) : searchFor(geometry), geometry, grid, options);
}

/** Counts a puzzle's solutions, as `solve` understands them, up to a limit. A contradiction has none. */
export function countSolutions(puzzle: GridInput, options?: CountOptions): number {
  const limit = limitOf(options);
  const quick = typeof puzzle === "string" ? countLine(puzzle, limit) : undefined;
  if (quick !== undefined) return quick;
  const grid = toGrid(puzzle);
  if (solutionDespiteDescription(grid)) return 1;
  const geometry = geometryOf(grid.rules);
  const search = searchFor(geometry);
  const { digits, marks } = startOf(search, geometry, grid);
  return search(digits, limit, marks).count;
}

const MOST_LISTED = 100_000;

/** The solutions that `countSolutions` counts, up to a limit of at most 100,000. */
export function listSolutions(puzzle: GridInput, options?: CountOptions): Grid[] {
  const [limit, grid] = [limitOf(options, MOST_LISTED), toGrid(puzzle)];
  solutionDespiteDescription(grid);
  const geometry = geometryOf(grid.rules);
  const { digits, marks } = startOf(searchFor(geometry), geometry, grid);
  const solutions: Grid[] = [];
  searchGeneral(geometry, digits, {
    limit,
    marks,
    onSolution: (solution) => solutions.push(filledWith(grid, solution)),
  });
  return solutions;
}

/** For each cell, the digits that it holds in at least one of the solutions. All lists are empty if there is none. */
export function possibleDigits(puzzle: GridInput): number[][] {
  const grid = toGrid(puzzle);
  solutionDespiteDescription(grid);
  const geometry = geometryOf(grid.rules);
  const { digits, marks } = startOf(searchFor(geometry), geometry, grid);
  const masks = marks ?? candidateMasks({ digits, givens: grid.givens }, geometry);
  return Array.from(viableDigits(geometry, digits, masks), digitsOf);
}

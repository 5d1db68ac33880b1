// The entry `@puzzlewerk/sudoku/classic`: the 9×9 search alone, for apps that count their bytes.
import { isPlainLine, readPlainLine } from "./formats/plain-line.js";
import { SudokuError } from "./model/errors.js";
import { classicGeometry } from "./model/geometry.js";
import type { Grid, GridInput } from "./model/grid.js";
import { requireGrid } from "./model/grid-check.js";
import { countLine, searchClassic } from "./search/kernel.js";
import { type CountOptions, limitOf, type SolveOptions, solveWith, startOf } from "./search/solver.js";

export { SudokuError, type SudokuErrorCode } from "./model/errors.js";
export type { CountOptions, Grid, GridInput, SolveOptions };

function toClassicGrid(input: GridInput): Grid {
  const grid = typeof input === "string" ? input.replace(/\s/g, "") : input;
  if (typeof grid === "string" && isPlainLine(grid)) return readPlainLine(grid);
  if (typeof grid === "string" || Object.keys(grid?.rules ?? {}).length > 0) {
    const message =
      'This entry takes a grid without rules, or 81 digits and dots. For others, import "@puzzlewerk/sudoku".';
    throw new SudokuError("bad-grid", message);
  }
  requireGrid(grid, 9);
  return grid;
}

/** The main entry's `solve`, for a grid without rules or a text of 81 digits and dots. */
export function solve(puzzle: GridInput, options: SolveOptions = {}): Grid {
  return solveWith(searchClassic, classicGeometry(), toClassicGrid(puzzle), options);
}

/** The main entry's `countSolutions`, for a grid without rules or a text of 81 digits and dots. */
export function countSolutions(puzzle: GridInput, options?: CountOptions): number {
  const limit = limitOf(options);
  const quick = typeof puzzle === "string" ? countLine(puzzle, limit) : undefined;
  if (quick !== undefined) return quick;
  const { digits, marks } = startOf(searchClassic, classicGeometry(), toClassicGrid(puzzle));
  return searchClassic(digits, limit, marks).count;
}

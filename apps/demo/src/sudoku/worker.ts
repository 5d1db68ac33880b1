import { serve } from "@puzzlewerk/pool/worker";
import {
  check,
  countSolutions,
  explain,
  type GenerateOptions,
  type Grid,
  generate,
  hint,
  rate,
  solve,
  type TextOptions,
} from "@puzzlewerk/sudoku";
import { givensOf } from "./moves.js";

type Question = { grid: Grid } & TextOptions;

const tasks = {
  generate: (options: GenerateOptions) => generate(options),
  /** The puzzle of a position. Throws unless it has exactly one solution. */
  puzzleOf(grid: Grid): Grid {
    solve(grid);
    const givens = givensOf(grid);
    return countSolutions(givens) === 1 ? givens : { ...grid, givens: grid.digits.map(Boolean) };
  },
  check: ({ grid, language }: Question) => check(grid, { language }).mistakes,
  rate: ({ grid, language }: Question) => rate(grid, { language }),
  hint: ({ grid, language }: Question) => hint(grid, { language }),
  explain: ({ grid, language }: Question) => explain(grid, { language }),
};

export type SudokuTasks = typeof tasks;
serve(tasks);

import { toGrid } from "../formats/input.js";
import type { Grid, GridInput } from "../model/grid.js";
import { requireKnownOptions } from "../model/options.js";
import { Wording } from "../model/wording.js";
import { geometryOf } from "../rules/compile.js";
import { chosenTechniques, solvingPath, stepOf } from "./deduce.js";
import type { HintOptions } from "./hint.js";
import { boardOf, gridOf } from "./position.js";
import { type ProgressOptions, progressOf } from "./progress.js";
import type { Step } from "./step.js";

/** Options of `explain`. */
export interface ExplainOptions extends HintOptions, ProgressOptions {}

/** A way through a puzzle. */
export interface Explanation {
  /** The steps, in order. A solved grid has none. */
  readonly steps: readonly Step[];
  /** False if the chosen techniques do not suffice, or if the puzzle has several solutions. */
  readonly solved: boolean;
  /** The position after the last step, with its pencil marks. */
  readonly grid: Grid;
}

/**
 * Solves a puzzle as a person would, from its digits and pencil marks, taking the easiest step each time.
 * Throws `contradiction` or `no-solution` if the position holds a mistake; `check` finds it.
 */
export function explain(puzzle: GridInput, options: ExplainOptions = {}): Explanation {
  requireKnownOptions(options, ["techniques", "language", "notation", "signal", "onProgress"]);
  const grid = toGrid(puzzle);
  const [words, techniques] = [
    new Wording(options, geometryOf(grid.rules), grid.rules?.symbols),
    chosenTechniques(options.techniques),
  ];
  const board = boardOf(grid);
  const steps = Array.from(solvingPath(board, techniques, progressOf(board, options)), (finding) =>
    stepOf(finding, words),
  );
  return { steps, solved: board.solved, grid: gridOf(board, grid) };
}

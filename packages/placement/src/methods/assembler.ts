import type { Matches } from "../model/matches.js";
import type { Effort, LpOptions, LpRound } from "../model/options.js";
import type { Grid } from "../model/puzzle.js";
import type { Random } from "../model/random.js";
import type { Segment } from "../model/segment.js";
import type { AxisSolver } from "./axis-problem.js";

/** What an assembler may tell while it works. */
export interface AssemblyStep {
  done: number;
  total: number;
  /** The segments so far. Called only when someone is watching. */
  segments?: () => Segment[];
  round?: LpRound;
}

export interface AssemblyContext {
  /** The frame, when it is known. Turned pieces may fill it either way round. */
  readonly grid: Grid | undefined;
  readonly effort: Effort;
  readonly lp: LpOptions;
  /** Present under the `lp` method, which alone needs it. */
  readonly solveAxis?: AxisSolver;
  readonly random: Random;
  report(step: AssemblyStep): void;
}

/**
 * Joins pieces into segments, using each piece at most once. What follows is common to all methods:
 * the largest segment is trimmed to the frame, and the remaining cells are filled.
 */
export type Assembler = (matches: Matches, context: AssemblyContext) => Segment[] | Promise<Segment[]>;

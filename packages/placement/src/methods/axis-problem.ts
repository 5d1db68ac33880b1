import type { LpOptions } from "../model/options.js";

/** One coordinate of the puzzle: minimise Σ weight·|x[head] - x[tail] - offset| over the links. */
export interface AxisProblem {
  readonly nodes: number;
  /** By link, the most trusted first. A link's two ends differ. */
  readonly tails: Int32Array;
  readonly heads: Int32Array;
  readonly offsets: Float64Array;
  readonly weights: Float64Array;
  /** The nodes whose coordinate is given. */
  readonly pins: ReadonlyMap<number, number>;
}

export interface AxisSolution {
  readonly coordinates: Float64Array;
  /** The pivots of the simplex method, or the steps of the interior-point method. */
  readonly iterations: number;
}

/** Solves one coordinate's linear program. Assemblers are handed it, so that HiGHS loads only when it is wanted. */
export type AxisSolver = (problem: AxisProblem, solver: LpOptions["solver"]) => AxisSolution;

/** By link: how far coordinates fall short of its offset. */
export function missesOf({ tails, heads, offsets }: AxisProblem, coordinates: Float64Array): Float64Array {
  return offsets.map((offset, link) => offset - coordinates[heads[link]] + coordinates[tails[link]]);
}

import { type Motion, turnedX } from "../../model/motion.js";
import { pieceOf, quarterTurns, turnStep } from "../../model/pose.js";
import type { SegmentSet } from "../../model/segment-set.js";
import { type AxisProblem, type AxisSolution, missesOf } from "../axis-problem.js";
import type { Match } from "../ratios.js";

/** The weight in the authors' own runs; their paper has 1/ratio. The floor keeps it above HiGHS's tolerances. */
export const weightOf = ({ ratio }: Match): number => Math.max(1e-5, Math.exp(-5 * ratio * ratio));

/** A match as a demand on two rigid bodies: the head, after `turns`, lies at (x, y) from the tail. */
export interface Tie extends Motion {
  readonly tail: number;
  readonly head: number;
  readonly weight: number;
}

/** Matches between the segments of a set, with each segment contracted to one body. */
export interface Contraction {
  readonly bodies: number;
  /** By match. */
  readonly ties: readonly Tie[];
  /** More than the width of any assembly. */
  readonly reach: number;
}

/**
 * By orientations, the programs to solve, each as the turns of the copies whose x it finds. The y of a copy is the x
 * of the copy turned three times more, so with four copies the program for x is also the one for y.
 */
const PROGRAMS: Record<1 | 2 | 4, readonly (readonly number[])[]> = {
  1: [[0], [3]],
  2: [
    [0, 2],
    [1, 3],
  ],
  4: [[0, 1, 2, 3]],
};

export function contract(set: SegmentSet, active: readonly Match[]): Contraction {
  const { segmentOf } = set;
  const bodies = new Map<number, number>();
  const bodyOf = (piece: number): number => {
    const body = bodies.get(segmentOf[piece]) ?? bodies.size;
    bodies.set(segmentOf[piece], body);
    return body;
  };
  const ties = active.map(
    (match): Tie => ({
      tail: bodyOf(pieceOf(match.side)),
      head: bodyOf(pieceOf(match.other)),
      ...set.motionJoining(match.side, match.other),
      // A mutual best match is active from both its sides.
      weight: weightOf(match) * (match.ratio < 1 ? 2 : 1),
    }),
  );
  return { bodies: bodies.size, ties, reach: 2 * segmentOf.length };
}

/** Places all bodies at once, and tells by how much each tie is missed, on its worst axis and copy. */
export function residualsOf(
  contraction: Contraction,
  orientations: 1 | 2 | 4,
  solve: (problem: AxisProblem) => AxisSolution,
): { residuals: Float64Array; iterations: number } {
  const residuals = new Float64Array(contraction.ties.length);
  let iterations = 0;
  for (const copies of PROGRAMS[orientations]) {
    const problem = axisProblem(contraction, copies);
    const solution = solve(problem);
    iterations += solution.iterations;
    missesOf(problem, solution.coordinates).forEach((miss, link) => {
      const tie = Math.floor(link / copies.length);
      residuals[tie] = Math.max(residuals[tie], Math.abs(miss));
    });
  }
  return { residuals, iterations };
}

/** A node for each copy of each body, and a link for each copy of each tie. */
function axisProblem(contraction: Contraction, copies: readonly number[]): AxisProblem {
  const { bodies, ties, reach } = contraction;
  const nodeOf = (body: number, turns: number): number =>
    body * copies.length + Math.floor(quarterTurns(turns) / turnStep(copies.length));
  const [tails, heads] = [0, 1].map(() => new Int32Array(ties.length * copies.length));
  const [offsets, weights] = [0, 1].map(() => new Float64Array(ties.length * copies.length));
  let link = 0;
  for (const { tail, head, turns, x, y, weight } of ties) {
    for (const copy of copies) {
      tails[link] = nodeOf(tail, copy);
      heads[link] = nodeOf(head, copy + turns);
      offsets[link] = turnedX(x, y, copy);
      weights[link++] = weight;
    }
  }
  // Pinning one body's copies far apart makes the turned copies of the whole puzzle part from one another.
  const pins = new Map<number, number>();
  if (copies.length > 1) {
    const anchor = firmestBody(contraction);
    for (const copy of copies) pins.set(nodeOf(anchor, copy), turnedX(reach, reach, copy));
  }
  return { nodes: bodies * copies.length, tails, heads, offsets, weights, pins };
}

function firmestBody({ bodies, ties }: Contraction): number {
  const held = new Float64Array(bodies);
  for (const { tail, head, weight } of ties) {
    held[tail] += weight;
    held[head] += weight;
  }
  return held.reduce((best, weight, body) => (weight > held[best] ? body : best), 0);
}

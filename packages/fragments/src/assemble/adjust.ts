import { clamp } from "@puzzlewerk/imaging";
import { nudge, relative } from "../seam/pose.js";
import { Pull } from "../seam/pull.js";
import type { Board } from "./board.js";

const MOST_ITERATIONS = 150;
/** Holds still what no seam fixes: a shift in x and y, and a turn. */
const DAMPING = [0.05, 0.05, 20];
/** The seams' width moves only as far as loops of fragments and bends in seams demand. */
const GAP_DAMPING = 0.01;
const WIDEST_GAP = 8;

/** One seam's part of the normal equations. Its unknowns are the move of `b` from `a`, about `a`, and the width. */
interface Block {
  a: number;
  b: number;
  /** Where `a` lies from `b`. */
  x: number;
  y: number;
  matrix: Float64Array;
}

/**
 * Moves all fragments at once so that every seam closes as well as it can, and finds the seams' common width.
 * There is one step for each of `slacks`, which say how far outlines may be from that width and still pull.
 */
export function adjust(board: Board, slacks: number[]): void {
  const { poses, seams, joins } = board;
  const last = 3 * poses.length;
  const pull = new Pull();
  for (const slack of slacks) {
    const { gap } = seams.model;
    const right = new Float64Array(last + 1);
    const damping = right.map((_, at) => (at < last ? DAMPING[at % 3] : 1));
    const blocks = joins.map(({ a, b }): Block => {
      pull.start({ x: poses[a].dx, y: poses[a].dy }, gap, slack);
      pull.add(seams.field(a), seams.rims[b], relative(poses[a], poses[b]), 1, poses[a]);
      const matrix = pull.matrix.map((value, at) =>
        at >> 2 > (at & 3) ? pull.matrix[4 * (at & 3) + (at >> 2)] : value,
      );
      const block = { a, b, x: poses[a].dx - poses[b].dx, y: poses[a].dy - poses[b].dy, matrix };
      spread(block, pull.right, right);
      damping[last] += GAP_DAMPING * matrix[15];
      return block;
    });
    const moves = conjugateGradients(blocks, damping, right);
    for (const [k, pose] of poses.entries()) {
      poses[k] = nudge(pose, { x: pose.dx, y: pose.dy }, moves[3 * k], moves[3 * k + 1], moves[3 * k + 2]);
    }
    seams.model = { ...seams.model, gap: clamp(gap + moves[last], -1, WIDEST_GAP) };
  }
}

/** Adds a force on a seam to the unknowns of its two fragments. */
function spread({ a, b, x, y }: Block, force: Float64Array, out: Float64Array): void {
  for (let k = 0; k < 3; k++) {
    out[3 * a + k] -= force[k];
    out[3 * b + k] += force[k];
  }
  out[3 * b + 2] += x * force[1] - y * force[0];
  out[out.length - 1] += force[3];
}

function multiply(blocks: Block[], damping: Float64Array, v: Float64Array, out: Float64Array): void {
  const force = new Float64Array(4);
  for (let at = 0; at < v.length; at++) out[at] = damping[at] * v[at];
  for (const block of blocks) {
    const { a, b, x, y, matrix: m } = block;
    const dx = v[3 * b] - y * v[3 * b + 2] - v[3 * a];
    const dy = v[3 * b + 1] + x * v[3 * b + 2] - v[3 * a + 1];
    const turn = v[3 * b + 2] - v[3 * a + 2];
    for (let k = 0; k < 4; k++) {
      force[k] = m[4 * k] * dx + m[4 * k + 1] * dy + m[4 * k + 2] * turn + m[4 * k + 3] * v[v.length - 1];
    }
    spread(block, force, out);
  }
}

/** Solves the normal equations, preconditioned by about their diagonal. */
function conjugateGradients(blocks: Block[], damping: Float64Array, residual: Float64Array): Float64Array {
  const diagonal = damping.slice();
  for (const { a, b, matrix } of blocks) {
    for (let k = 0; k < 3; k++) {
      diagonal[3 * a + k] += matrix[5 * k];
      diagonal[3 * b + k] += matrix[5 * k];
    }
    diagonal[diagonal.length - 1] += matrix[15];
  }
  const [answer, direction, image] = [0, 1, 2].map(() => new Float64Array(residual.length));
  let before = Infinity;
  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    let now = 0;
    for (let at = 0; at < answer.length; at++) now += residual[at] ** 2 / diagonal[at];
    if (now < 1e-5) break;
    for (let at = 0; at < answer.length; at++)
      direction[at] = residual[at] / diagonal[at] + (now / before) * direction[at];
    multiply(blocks, damping, direction, image);
    let curvature = 0;
    for (let at = 0; at < answer.length; at++) curvature += direction[at] * image[at];
    for (let at = 0; at < answer.length; at++) {
      answer[at] += (now / curvature) * direction[at];
      residual[at] -= (now / curvature) * image[at];
    }
    before = now;
  }
  return answer;
}

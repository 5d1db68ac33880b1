import { type Motion, type Point, solveSymmetric } from "@puzzlewerk/imaging";
import type { Field } from "../rim/field.js";
import type { Rim } from "../rim/rim.js";
import { nudge, STILL } from "./pose.js";

/** Outlines face each other if the cosine between their normals is below this. */
export const FACING = -0.35;
/** Holds a pose still along a straight seam, which does not fix it. */
const DAMPING = 0.15;
const TURN_DAMPING = 10;

const matrix = new Float64Array(9);
const right = new Float64Array(3);

/**
 * The normal equations of one step of robust point-to-line closest points. The unknowns are a shift in x and y, a turn
 * about `pivot`, and the seam's width.
 */
export class Pull {
  /** 4 by 4, upper triangle. */
  readonly matrix = new Float64Array(16);
  readonly right = new Float64Array(4);
  pivot: Point = { x: 0, y: 0 };
  /** The deepest that a point lay inside the other fragment. */
  depth = 0;
  private gap = 0;
  private slack = 1;

  start(pivot: Point, gap: number, slack: number): this {
    for (let k = 0; k < 16; k++) this.matrix[k] = this.right[k & 3] = 0;
    this.pivot = pivot;
    this.depth = 0;
    this.gap = gap;
    this.slack = slack;
    return this;
  }

  /** Adds the pull of `fixed`, which lies at `frame`, on a stretch of `moving`, which lies at `pose` from it. */
  add(fixed: Field, moving: Rim, pose: Motion, stride: number, frame = STILL, from = 0, length = moving.count): void {
    const { cos, sin, dx, dy } = pose;
    const { points, normals, count } = moving;
    const facing = fixed.rim.normals;
    const { matrix: m, right: r, gap, slack, pivot } = this;
    const reach = 1.5 + 3 * slack;
    for (let k = from; k < from + length; k += stride) {
      const at = 2 * (k < count ? k : k - count);
      const x = cos * points[at] - sin * points[at + 1] + dx;
      const y = sin * points[at] + cos * points[at + 1] + dy;
      const near = fixed.probe(x, y);
      if (near < 0) continue;
      if (-fixed.gap > this.depth) this.depth = -fixed.gap;
      const miss = fixed.gap - gap;
      if (miss > reach) continue;
      const ox = cos * normals[at] - sin * normals[at + 1];
      const oy = sin * normals[at] + cos * normals[at + 1];
      if (ox * facing[2 * near] + oy * facing[2 * near + 1] > FACING) continue;
      // The mean of both normals, so that noise in one does not pin a slide.
      const ux = (ox - facing[2 * near]) / 2;
      const uy = (oy - facing[2 * near + 1]) / 2;
      const nx = frame.cos * ux - frame.sin * uy;
      const ny = frame.sin * ux + frame.cos * uy;
      const arm =
        (frame.cos * x - frame.sin * y + frame.dx - pivot.x) * ny -
        (frame.sin * x + frame.cos * y + frame.dy - pivot.y) * nx;
      // A chip may widen a seam by any amount, but nothing makes fragments overlap.
      const ratio = miss / slack;
      const weight = stride / (miss > 0 ? 1 + ratio * ratio : Math.sqrt(1 + ratio * ratio));
      m[0] += weight * nx * nx;
      m[1] += weight * nx * ny;
      m[2] += weight * nx * arm;
      m[3] -= weight * nx;
      m[5] += weight * ny * ny;
      m[6] += weight * ny * arm;
      m[7] -= weight * ny;
      m[10] += weight * arm * arm;
      m[11] -= weight * arm;
      m[15] += weight;
      r[0] -= weight * miss * nx;
      r[1] -= weight * miss * ny;
      r[2] -= weight * miss * arm;
      r[3] += weight * miss;
    }
  }

  /** A pose after the step, with the seam's width held. */
  move(pose: Motion): Motion {
    for (let row = 0; row < 3; row++) {
      for (let col = row; col < 3; col++) matrix[3 * row + col] = this.matrix[4 * row + col];
      matrix[4 * row] += row < 2 ? DAMPING : TURN_DAMPING;
      right[row] = this.right[row];
    }
    solveSymmetric(matrix, right);
    return nudge(pose, this.pivot, right[0], right[1], right[2]);
  }
}

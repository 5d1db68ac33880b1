import type { Point } from "../geometry/curve.js";
import { chainLinear, type Linear, turning } from "../geometry/perspective.js";
import { solveSymmetric } from "../numbers.js";
import type { Level } from "./atlas.js";
import { evidenceOf, gainOf, type Tolerance } from "./likeness.js";
import type { Template } from "./patch.js";

/** Where a template's centre lies on the plane, and what takes its offsets to a level's pixels. */
export interface Placing extends Point {
  linear: Linear;
}

export interface Alignment extends Placing {
  evidence: number;
  /** The squared distance between the mean colours, and the variance that stays unexplained. */
  colour: number;
  residual: number;
}

/** The unknowns, in order: two of shift, then turn, scale, and two of stretch. */
export const SHIFT = 2;
export const RIGID = 3;
export const AFFINE = 6;

/** For each pixel and channel of a template: the level's value there, and its slopes across and down. */
let readings = new Float32Array(0);

/** Improves a placing by the method of Lucas and Kanade (1981), allowing for another brightness and contrast. */
export function align(
  level: Level,
  template: Template,
  start: Placing,
  tolerance: Tolerance,
  unknowns: number,
  rounds: number,
): Alignment {
  let best = compare(level, template, start, tolerance);
  for (let round = 0; round < rounds; round++) {
    const next = compare(level, template, improved(level, template, best, unknowns), tolerance);
    if (!(next.evidence > best.evidence)) break;
    const gained = next.evidence - best.evidence;
    best = next;
    if (gained < 0.05) break;
  }
  return best;
}

/** Judges a placing, and leaves what it read in `readings`, less the means. */
function compare(
  level: Level,
  template: Template,
  placing: Placing,
  tolerance: Tolerance,
): Alignment & { gain: number } {
  const { width, height, values, origin, step } = level;
  const { offsets, colours, mean } = template;
  const count = offsets.length / 2;
  if (readings.length < 9 * count) readings = new Float32Array(18 * count);
  const read = readings;
  const [a, b, c, d] = placing.linear;
  const [left, top] = [(placing.x - origin.x) / step - 0.5, (placing.y - origin.y) / step - 0.5];
  const sums = new Float64Array(9);
  for (let k = 0; k < count; k++) {
    const x = Math.min(Math.max(left + a * offsets[2 * k] + b * offsets[2 * k + 1], 0), width - 1.001);
    const y = Math.min(Math.max(top + c * offsets[2 * k] + d * offsets[2 * k + 1], 0), height - 1.001);
    const across = x - (x | 0);
    const down = y - (y | 0);
    for (let slot = 0, at = 4 * ((y | 0) * width + (x | 0)); slot < 9; slot += 3, at++) {
      const upperSlope = values[at + 4] - values[at];
      const lowerSlope = values[at + 4 * width + 4] - values[at + 4 * width];
      const upper = values[at] + across * upperSlope;
      const rise = values[at + 4 * width] + across * lowerSlope - upper;
      sums[slot] += read[9 * k + slot] = upper + down * rise;
      sums[slot + 1] += read[9 * k + slot + 1] = upperSlope + down * (lowerSlope - upperSlope);
      sums[slot + 2] += read[9 * k + slot + 2] = rise;
    }
  }
  for (let slot = 0; slot < 9; slot++) sums[slot] /= count;
  let variance = 0;
  let covariance = 0;
  for (let k = 0; k < count; k++) {
    for (let slot = 0; slot < 9; slot++) read[9 * k + slot] -= sums[slot];
    for (let own = 3 * k; own < 3 * k + 3; own++) {
      variance += read[3 * own] * read[3 * own];
      covariance += read[3 * own] * colours[own];
    }
  }
  variance /= count;
  covariance /= count;
  const colour = (sums[0] - mean[0]) ** 2 + (sums[3] - mean[1]) ** 2 + (sums[6] - mean[2]) ** 2;
  const gain = gainOf(covariance, variance, tolerance);
  const residual = template.variance - 2 * gain * covariance + gain * gain * variance;
  const evidence = evidenceOf(template, covariance, variance, colour, tolerance);
  return { x: placing.x, y: placing.y, linear: placing.linear, evidence, colour, residual, gain };
}

/** One damped Gauss-Newton step from the placing that was last compared. */
function improved(
  { step }: Level,
  { offsets, colours }: Template,
  { x, y, linear, gain, residual }: Alignment & { gain: number },
  unknowns: number,
): Placing {
  const [a, b, c, d] = linear;
  const count = offsets.length / 2;
  const [matrix, change] = [new Float64Array(unknowns * unknowns), new Float64Array(unknowns)];
  const slopes = new Float64Array(AFFINE);
  const read = readings;
  for (let k = 0; k < count; k++) {
    const u = a * offsets[2 * k] + b * offsets[2 * k + 1];
    const v = c * offsets[2 * k] + d * offsets[2 * k + 1];
    for (let own = 3 * k; own < 3 * k + 3; own++) {
      const across = gain * read[3 * own + 1];
      const down = gain * read[3 * own + 2];
      const miss = colours[own] - gain * read[3 * own];
      slopes[0] = across;
      slopes[1] = down;
      slopes[2] = down * u - across * v;
      slopes[3] = across * u + down * v;
      slopes[4] = across * u - down * v;
      slopes[5] = across * v + down * u;
      for (let row = 0; row < unknowns; row++) {
        change[row] += slopes[row] * miss;
        for (let col = row; col < unknowns; col++) matrix[row * unknowns + col] += slopes[row] * slopes[col];
      }
    }
  }
  for (let k = 0; k < unknowns; k++) matrix[k * unknowns + k] += (residual + 1) * count * (k < SHIFT ? 0.01 : 0.3);
  solveSymmetric(matrix, change);
  const [dx, dy, turn = 0, grow = 0, stretch = 0, shear = 0] = change;
  const turned = chainLinear(linear, turning(turn, Math.exp(grow)));
  return { x: x + step * dx, y: y + step * dy, linear: chainLinear(turned, [1 + stretch, shear, shear, 1 - stretch]) };
}

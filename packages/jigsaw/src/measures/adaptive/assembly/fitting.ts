// Gathers the least-squares problem whose answer is the filters: both sides of a true seam should predict the same.
import { FILTERS, LINES, model, TERMS } from "./model";
import { activity, bands, busyness, covariance } from "./side";
import { at, mulAdd, put, scaled } from "./vectors";

/** For each channel, the weighted products of all pairs of terms (the lower triangle). */
export const normalEquations: usize = memory.data(3 * TERMS * TERMS * 16, 16);

const differences: usize = memory.data(TERMS * 16, 16);

/** Residuals are taken to follow Student's t with this many degrees of freedom. */
const FREEDOM: f32 = 3;

/** Writes, for each step and channel of the side last read, the filter's terms and then the expected variance. */
export function expand(target: usize, steps: i32): void {
  for (let step = 0; step < steps; step++) {
    const busy = at(busyness, step);
    for (let channel = 0; channel < 3; channel++) {
      const lines = bands + (step * 3 + channel) * LINES * 16;
      const terms = target + (step * 3 + channel) * (TERMS + 1) * 16;
      put(terms, 0, at(lines, 0));
      for (let line = 1; line < LINES; line++) {
        const difference = f32x4.sub(at(lines, line), at(lines, 0));
        put(terms, 3 * line - 2, difference);
        put(terms, 3 * line - 1, f32x4.mul(difference, busy));
        put(terms, 3 * line, f32x4.mul(f32x4.mul(difference, busy), busy));
      }
      const diagonal = channel === 0 ? 0 : 2 * channel + 1;
      put(terms, TERMS, f32x4.mul(at(covariance, diagonal), at(activity, step)));
    }
  }
}

/** Adds one seam, from its two sides expanded in the same direction. Places that the model now misses count less. */
export function accumulate(first: usize, second: usize, steps: i32): void {
  for (let place = 0; place < steps * 3; place++) {
    const channel = place % 3;
    const a = first + place * (TERMS + 1) * 16;
    const b = second + place * (TERMS + 1) * 16;
    let residual = f32x4.splat(0);
    for (let term = 0; term < TERMS; term++) {
      const difference = f32x4.sub(at(a, term), at(b, term));
      put(differences, term, difference);
      residual = mulAdd(difference, at(model, FILTERS + channel * TERMS + term), residual);
    }
    const spread = mulAdd(residual, residual, scaled(f32x4.add(at(a, TERMS), at(b, TERMS)), FREEDOM));
    const weight = f32x4.div(f32x4.splat(FREEDOM + 1), spread);
    for (let row = 0; row < TERMS; row++) {
      const sums = normalEquations + (channel * TERMS + row) * TERMS * 16;
      const weighted = f32x4.mul(weight, at(differences, row));
      for (let col = 0; col <= row; col++) put(sums, col, mulAdd(weighted, at(differences, col), at(sums, col)));
    }
  }
}

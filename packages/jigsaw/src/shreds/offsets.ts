// A shredder stretches its strips and a scanner shifts them. To draw a page, its lines of print are brought level.
import { clamp } from "@puzzlewerk/imaging";
import type { Ink } from "./band.js";
import { STRETCH } from "./describe.js";
import { STEP_ROWS } from "./network.js";
import { type Course, ribAt, valueAt } from "./ribs.js";

const STRETCH_ROWS = STRETCH * STEP_ROWS;
/** The columns beside a seam whose ink is compared, and the rows by which that may correct the network. */
const DEPTH = 40;
const CORRECTION = 3;
/** The stretches on either hand that an offset is averaged over. */
const SMOOTHING = 4;
/** A seam is flush if it has less than this share of the steps that it would have once offset. */
const FLUSH = 0.9;

/** How the ink in some columns changes from row to row: sharply, at the tops and feet of letters. */
function slopesOf({ width, height, data }: Ink, from: number, to: number): Float32Array {
  const sums = new Float32Array(height);
  for (let row = 0; row < height; row++) {
    for (let col = Math.max(0, from); col < Math.min(width, to); col++) sums[row] += data[row * width + col];
    sums[row] = Math.sqrt(sums[row]);
  }
  return sums.map((_, row) => (row > 0 && row + 1 < height ? sums[row + 1] - sums[row - 1] : 0));
}

/** Refines a seam's course, in steps, to a fraction of a row. */
export function offsetsBetween(left: Ink, right: Ink, course: Int32Array): Float32Array {
  const [before, after] = [slopesOf(left, left.width - DEPTH, left.width), slopesOf(right, 0, DEPTH)];
  const found = Array.from(course, (steps, stretch) => {
    const rough = -steps * STEP_ROWS;
    const fits = Array.from({ length: 2 * CORRECTION + 1 }, (_, at) => {
      let fit = 0;
      for (let row = stretch * STRETCH_ROWS; row < (stretch + 1) * STRETCH_ROWS; row++) {
        fit += before[row] * (after[row + rough + at - CORRECTION] ?? 0);
      }
      return fit;
    });
    const best = fits.indexOf(Math.max(...fits));
    const sharpness = 2 * fits[best] - fits[best - 1] - fits[best + 1];
    if (!(sharpness > 0)) return { offset: rough, weight: 1 };
    return {
      offset: rough + best - CORRECTION + (fits[best + 1] - fits[best - 1]) / (2 * sharpness),
      weight: sharpness,
    };
  });
  const offsets = Float32Array.from(found, (_, stretch) => {
    let [sum, weights] = [0, 0];
    found.forEach(({ offset, weight }, at) => {
      const share = weight / (1 + ((at - stretch) / (SMOOTHING / 2)) ** 4);
      sum += share * offset;
      weights += share;
    });
    return sum / weights;
  });
  // The slanting lines of a drawing mislead the network, but a clean cut fits best as it is.
  const none = new Float32Array(offsets.length);
  return stepAcross(left, right, none) < FLUSH * stepAcross(left, right, offsets) ? none : offsets;
}

/** The summed steps between the two columns that meet at a seam. */
function stepAcross(left: Ink, right: Ink, offsets: Float32Array): number {
  let sum = 0;
  for (let row = 0; row < offsets.length * STRETCH_ROWS; row++) {
    const across = clamp(row + Math.round(offsets[Math.floor(row / STRETCH_ROWS)]), 0, right.height - 1);
    sum += Math.abs(left.data[(row + 1) * left.width - 1] - right.data[across * right.width]);
  }
  return sum;
}

/** From the offsets at a page's seams: by strip and stretch, how many rows below the page's mean its print lies. */
export function dropsOf(offsets: readonly Float32Array[], stretches: number): Float32Array[] {
  const drops = [new Float32Array(stretches)];
  for (const offset of offsets) drops.push(drops[drops.length - 1].map((drop, stretch) => drop + offset[stretch]));
  const means = drops[0].map((_, stretch) => drops.reduce((sum, strip) => sum + strip[stretch], 0) / drops.length);
  return drops.map((strip) => strip.map((drop, stretch) => drop - means[stretch]));
}

/** The course that draws a strip with its print raised by `drops`. Both are as the strip lies, before any turn. */
export function levelled(course: Course, drops: Float32Array): Course {
  const gaps = Math.max(course.ribs.length / 4 - 1, drops.length);
  const rib = new Float64Array(4);
  const ribs = Array.from({ length: gaps + 1 }, (_, at) => {
    const drop = valueAt(drops, clamp((at / gaps) * drops.length - 0.5, 0, drops.length - 1));
    ribAt(course, at / gaps + drop / (drops.length * STRETCH_ROWS), rib);
    return Array.from(rib, (value) => Math.round(10 * value) / 10);
  });
  return { ...course, ribs: ribs.flat() };
}

// The measures of a run that a puzzle's own model calibrates. Odds are those of a true seam against a chance one.
import type { Palette } from "../rim/palette.js";
import { CHANNELS } from "../rim/print.js";
import { type Band, LEVELS } from "./model.js";
import type { Run, Trace } from "./trace.js";

/** Colours are compared as means over this many steps. */
const BLOCK = 4;
/** No likeness of colours is taken as rarer than this. */
const RAREST = 0.004;
/** An outline that turns by this many radians has a corner. */
const CORNER = 0.7;
/** A straight run has this many points, and strays by less than so many steps, but for the points at its ends. */
const LEAST_STRAIGHT = 20;
const STRAIGHT = 0.35;
const CORNER_TRIM = 3;

/**
 * The squared odds that two details are one seen from both sides. Only their ratio counts, as an angular Gaussian, so
 * that it holds for any contrast; and details that drown in noise, as on a straight edge or a clear sky, say nothing.
 */
export function detailOdds(a: number, b: number, { correlation, noise }: Band): number {
  const energy = a * a + b * b;
  const scale = correlation / (energy + noise * noise);
  const agreement = 1 - 2 * a * b * scale;
  return (1 - (energy * scale) ** 2) / (agreement * agreement);
}

/** The log odds of colours so alike that only these shares of all are closer. By chance such a share is uniform. */
export function likenessOdds(shares: number[], exponent: number): number {
  const total = (RAREST ** (1 - exponent) - (1 + RAREST) ** (1 - exponent)) / (exponent - 1);
  let sum = 0;
  for (const share of shares) sum += Math.log(share + RAREST);
  return -exponent * sum - shares.length * Math.log(total);
}

/** The Haar detail of a channel, from its running sums: the mean of `width` points less that of the next `width`. */
export const detailAt = (sums: Float64Array, channel: number, k: number, width: number): number =>
  (2 * sums[CHANNELS * (k + width) + channel] -
    sums[CHANNELS * k + channel] -
    sums[CHANNELS * (k + 2 * width) + channel]) /
  width;

/** For each block of the run that was last read, the share of all colours that are as alike as its two sides. */
export function likenessShares({ fixedSums: a, movingSums: b }: Trace, length: number, palette: Palette): number[] {
  const shares: number[] = [];
  for (let k = (length % BLOCK) >> 1; k + BLOCK <= length; k += BLOCK) {
    const from = CHANNELS * k;
    const to = CHANNELS * (k + BLOCK);
    const light = (a[to + 1] - a[from + 1]) / BLOCK;
    const warm = (a[to + 2] - a[from + 2]) / BLOCK;
    const green = (a[to + 3] - a[from + 3]) / BLOCK;
    const square =
      (light - (b[to + 1] - b[from + 1]) / BLOCK) ** 2 +
      (warm - (b[to + 2] - b[from + 2]) / BLOCK) ** 2 +
      (green - (b[to + 3] - b[from + 3]) / BLOCK) ** 2;
    shares.push(palette.shareWithin(light, warm, green, Math.sqrt(square)));
  }
  return shares;
}

/** How many of the two outlines have a corner at a point of the moving one. A crack ends where it meets another. */
export function cornersAt({ fixed, moving, nearest }: Trace, point: number): number {
  const own = point % moving.count;
  return Number(moving.corners[own] > CORNER) + Number(fixed.corners[nearest[own]] > CORNER);
}

/** How far one side of the run that was last read strays from a straight line, at most. */
export function strayOf(sums: Float64Array, length: number): number {
  const last = length - CORNER_TRIM;
  // The sum of headings is the offset to the side.
  const start = sums[CHANNELS * CORNER_TRIM];
  const slope = (sums[CHANNELS * last] - start) / (last - CORNER_TRIM);
  let most = 0;
  for (let k = CORNER_TRIM + 1; k < last; k++) {
    most = Math.max(most, Math.abs(sums[CHANNELS * k] - start - slope * (k - CORNER_TRIM)));
  }
  return most;
}

/** Whether either side of the run that was last read is as straight as the border of a print. */
export const isStraight = ({ fixedSums, movingSums }: Trace, { length }: Run): boolean =>
  length >= LEAST_STRAIGHT && Math.min(strayOf(fixedSums, length), strayOf(movingSums, length)) <= STRAIGHT;

/** The log odds of a channel's details in the run that was last read, at the levels from `first` up to `end`. */
export function detailTerm(
  { fixedSums, movingSums }: Trace,
  { length }: Run,
  bands: Band[],
  channel: number,
  first = 0,
  end = LEVELS,
): number {
  let sum = 0;
  let odds = 1;
  for (let level = first; level < end; level++) {
    const width = 1 << level;
    const band = bands[LEVELS * channel + level];
    for (let k = (length % width) >> 1; k + 2 * width <= length; k += width) {
      odds *= detailOdds(detailAt(fixedSums, channel, k, width), detailAt(movingSums, channel, k, width), band);
      if (odds > 1e100 || odds < 1e-100) {
        sum += Math.log(odds);
        odds = 1;
      }
    }
  }
  return (sum + Math.log(odds)) / 2;
}

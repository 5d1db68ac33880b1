// Evidence is the natural logarithm of how much likelier a seam's looks are if it is true than if it is chance.
import type { Palette } from "../rim/palette.js";
import { CHANNELS } from "../rim/rim.js";
import { type Band, firstModel, LEVELS, type Model } from "./model.js";
import type { Run, Trace } from "./trace.js";

// Terms that overlap or depend on each other count for a share: details overlap by half, the three colour channels
// move together, and neighbouring points have much the same colour and width.
const SHAPE_WEIGHT = 0.5;
const COLOUR_WEIGHT = 0.3;
const LIKENESS_WEIGHT = 0.2;
const WIDTH_WEIGHT = 0.15;
/** For each square step of overlap. */
const OVERLAP_COST = 0.5;
/** The share of seams whose colours say nothing, as where a stain or a line runs along the break. */
const STAINED_SHARE = 0.05;
/** The ends of a shorter run count for less, since one corner may lie at both. */
const SHORT_RUN = 16;
/** Even in a puzzle of clean breaks, this share of seams is as worn as the first model assumes. */
const WORN_SHARE = 0.2;
const WORN = /* @__PURE__ */ firstModel(true);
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
/** The share of chance seams that are straight: any two borders fit. */
const CHANCE_STRAIGHT = 0.6;
/** The share of chance seams' ends at which neither, one or both of the outlines have a corner. */
const CHANCE_ENDS = [0.3, 0.58, 0.12];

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

/** Whether either side of the run that was last read is as straight as the border of a print. */
export function isStraight({ fixedSums, movingSums }: Trace, { length }: Run): boolean {
  const last = length - CORNER_TRIM;
  const isLine = (sums: Float64Array): boolean => {
    // The sum of headings is the offset to the side.
    const start = sums[CHANNELS * CORNER_TRIM];
    const slope = (sums[CHANNELS * last] - start) / (last - CORNER_TRIM);
    for (let k = CORNER_TRIM; k < last; k++) {
      if (Math.abs(sums[CHANNELS * k] - start - slope * (k - CORNER_TRIM)) > STRAIGHT) return false;
    }
    return true;
  };
  return length >= LEAST_STRAIGHT && (isLine(fixedSums) || isLine(movingSums));
}

/** The evidence that a traced seam is true. */
export function evidenceOf(trace: Trace, model: Model, palette: Palette): number {
  let evidence = -OVERLAP_COST * trace.overlap;
  for (const run of trace.runs) {
    trace.read(run);
    evidence += shapeEvidence(trace, run, model) + endEvidence(trace, run, model);
    if (model.bands.length > LEVELS) evidence += colourEvidence(trace, run, model, palette);
  }
  return evidence;
}

function shapeEvidence(trace: Trace, run: Run, { bands, gap, slack, straight, learnt }: Model): number {
  const border = isStraight(trace, run) ? Math.min(0, Math.log(straight / CHANCE_STRAIGHT)) : 0;
  const usual = SHAPE_WEIGHT * detailEvidence(trace, run, bands, 0) + widthEvidence(trace, run, gap, slack);
  if (!learnt) return border + usual;
  const worn =
    SHAPE_WEIGHT * detailEvidence(trace, run, WORN.bands, 0) + widthEvidence(trace, run, gap, slack + WORN.slack);
  return border + either(usual, worn, WORN_SHARE);
}

function colourEvidence(trace: Trace, run: Run, { bands, likeness }: Model, palette: Palette): number {
  let evidence = LIKENESS_WEIGHT * likenessOdds(likenessShares(trace, run.length, palette), likeness);
  for (let channel = 1; channel < CHANNELS; channel++)
    evidence += COLOUR_WEIGHT * detailEvidence(trace, run, bands, channel);
  return either(evidence, 0, STAINED_SHARE);
}

function endEvidence(trace: Trace, { from, length }: Run, { ends }: Model): number {
  const first = cornersAt(trace, from);
  const last = cornersAt(trace, from + length - 1);
  return (
    Math.min(1, length / SHORT_RUN) * Math.log((ends[first] * ends[last]) / (CHANCE_ENDS[first] * CHANCE_ENDS[last]))
  );
}

/** The evidence for a mixture of a usual kind of seam and a `share` of a rare one. */
function either(usual: number, rare: number, share: number): number {
  const most = Math.max(usual, rare);
  return most + Math.log((1 - share) * Math.exp(usual - most) + share * Math.exp(rare - most));
}

function detailEvidence({ fixedSums, movingSums }: Trace, { length }: Run, bands: Band[], channel: number): number {
  let sum = 0;
  let odds = 1;
  for (let level = 0; level < LEVELS; level++) {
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

/** An uneven seam counts against a join. An even one earns nothing, for any two straight edges make one. */
function widthEvidence({ gaps, moving }: Trace, { from, length }: Run, gap: number, slack: number): number {
  let sum = 0;
  // Every other point will do, and the mean of the logarithm is 0.7 on a seam of the usual slack.
  for (let k = from; k < from + length; k += 2) {
    const miss = (gaps[k % moving.count] - gap) / slack;
    sum += 2 * (0.7 - Math.log(1 + miss * miss));
  }
  return WIDTH_WEIGHT * Math.min(sum, 0);
}

import { median, type Picture } from "@puzzlewerk/imaging";
import { shortPath } from "@puzzlewerk/placement";
import { PixelLines } from "../input/pixel-lines.js";
import type { LineEvidence } from "../verdict/chance.js";

const SAMPLES = 320;
/** A step is judged against so many on either side. */
const NEARBY = 6;
/** Lines that differ by less than this many levels look the same. */
const UNSEEN = 1;

export interface LineOrder {
  order: number[];
  evidence: LineEvidence;
}

/** Puts a picture's columns or rows in order. The distance of two does not depend on the order of the other kind. */
export function orderLines(picture: Picture, kind: "columns" | "rows"): LineOrder {
  const { count, size, bytes, distance } = new PixelLines(picture, kind, SAMPLES);
  const order = shortPath(count, distance);
  // Nothing tells the two ends apart, but the sky is usually above.
  const lightOf = (lines: number[]): number =>
    lines.reduce((sum, line) => sum + bytes.subarray(line * size, (line + 1) * size).reduce((a, b) => a + b), 0);
  const end = Math.ceil(count / 8);
  if (lightOf(order.slice(-end)) > lightOf(order.slice(0, end))) order.reverse();
  return { order, evidence: evidenceOf(count, (at, reach) => distance(order[at], order[at + reach]) / size) };
}

/** `stepAt` gives the mean difference of two lines of the result, so far apart. */
export function evidenceOf(count: number, stepAt: (at: number, reach: number) => number): LineEvidence {
  const stepsOver = (reach: number): number[] =>
    Array.from({ length: Math.max(0, count - reach) }, (_, at) => stepAt(at, reach) + UNSEEN);
  const [near, far] = [stepsOver(1), stepsOver(4)];
  const breaks = near.map((step, at) => Math.log(step / median(near.slice(Math.max(0, at - NEARBY), at + NEARBY + 1))));
  const growths = far.map((step, at) => Math.log(step / near[at]));
  return {
    worstBreak: breaks.reduce((worst, value) => Math.max(worst, value), 0),
    growth: Math.min(0.5, median(growths) || 0),
    disorder: growths.filter((growth) => growth < -0.02).length / Math.max(1, growths.length),
  };
}

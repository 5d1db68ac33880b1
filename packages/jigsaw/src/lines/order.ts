import { clamp, median, type Picture } from "@puzzlewerk/imaging";
import { shortPath } from "@puzzlewerk/placement";
import { PixelLines } from "../input/pixel-lines.js";
import type { LineEvidence } from "../verdict/chance.js";

export const SAMPLES = 320;
/** A step is judged against so many on either side. */
const NEARBY = 6;
/** The worst breaks are compared with lines at least so far away. */
const BREAKS_TESTED = 6;
const FAR = 12;
/** Lines that differ by less than this look the same. */
const UNSEEN = 0.3;

export interface LineOrder {
  order: number[];
  evidence: LineEvidence;
}

/** Puts a picture's columns or rows in order. The distance of two does not depend on the order of the other kind. */
export function orderLines(picture: Picture, kind: "columns" | "rows"): LineOrder {
  const lines = new PixelLines(picture, kind, SAMPLES);
  const { count, size, bytes, distance } = lines;
  const order = shortPath(count, distance);
  // Nothing tells the two ends apart, but the sky is usually above.
  const lightOf = (some: number[]): number =>
    some.reduce((sum, line) => sum + bytes.subarray(line * size, (line + 1) * size).reduce((a, b) => a + b), 0);
  const end = Math.ceil(count / 8);
  if (lightOf(order.slice(-end)) > lightOf(order.slice(0, end))) order.reverse();
  return { order, evidence: { ...evidenceOf(lines, order), bleed: bleedOf(lines) } };
}

/** How much more alike in hue shuffled lines are side by side than further apart, as after a JPEG save. */
function bleedOf({ bytes, size }: PixelLines): number {
  const hueStep = (reach: number): number => {
    let sum = 1;
    for (let at = 0, other = reach * size; at + FAR * size < bytes.length; at += 3, other += 3)
      sum += Math.abs(bytes[at] - bytes[at + 2] - bytes[other] + bytes[other + 2]);
    return sum;
  };
  return clamp(Math.log(hueStep(FAR) / hueStep(1)), 0, 1);
}

/** What speaks for and against an order of lines, by default the one in which they lie. */
export function evidenceOf(
  { count, size, distance }: PixelLines,
  order: readonly number[] = Array.from({ length: count }, (_, line) => line),
): LineEvidence {
  const stepBetween = (at: number, other: number): number => distance(order[at], order[other]) / size + UNSEEN;
  const stepsOver = (reach: number): number[] => order.slice(reach).map((_, at) => stepBetween(at, at + reach));
  const [near, far] = [stepsOver(1), stepsOver(4)];
  const breaks = near.map((step, at) => Math.log(step / median(near.slice(Math.max(0, at - NEARBY), at + NEARBY + 1))));
  const growths = far.map((step, at) => Math.log(step / near[at]));
  // An edge in the picture breaks too, but its two sides have no better partner far away.
  const rivalryAt = (at: number): number => {
    const leadOf = (end: number): number =>
      order.reduce(
        (least, _, other) => (Math.abs(other - end) > FAR ? Math.min(least, stepBetween(end, other)) : least),
        2 * near[at],
      );
    return Math.log(near[at] / Math.max(leadOf(at), leadOf(at + 1)));
  };
  // A few stray lines at an end do not spoil the picture.
  const inner = [...breaks.keys()].filter((at) => Math.min(at + 1, count - at - 1) > count / 100);
  const worst = inner.sort((a, b) => breaks[b] - breaks[a]).slice(0, BREAKS_TESTED);
  const rivalries = worst.map(rivalryAt);
  // What it would cost to reverse the stretch between two breaks, or between one and an end.
  const linkOf = (at: number, other: number): number =>
    Math.min(at, other) < 0 || Math.max(at, other) >= count ? 0 : stepBetween(at, other);
  const cuts = [-1, ...worst, count - 1];
  const margins = worst.flatMap((at) =>
    cuts
      .filter((other) => Math.abs(other - at) > count / 20)
      .map((other) => (linkOf(at, other) + linkOf(at + 1, other + 1) - linkOf(other, other + 1)) / near[at]),
  );
  return {
    worstBreak: Math.max(0, ...worst.map((at) => breaks[at])),
    shortness: Math.max(0, Math.log((3 * SAMPLES) / size)),
    bleed: 0,
    rivalry: Math.max(-0.5, ...rivalries),
    usualRivalry: median(rivalries) || 0,
    margin: Math.log(Math.max(1, Math.min(1.5, ...margins))),
    growth: Math.min(0.3, median(growths) || 0),
    disorder: growths.filter((growth) => growth < -0.01).length / Math.max(1, growths.length),
  };
}

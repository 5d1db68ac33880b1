// What speaks for and against an order of lines of one pixel.
import { clamp, median, type Picture } from "@puzzlewerk/imaging";
import { MOST_SAMPLES, PixelLines } from "../input/pixel-lines.js";
import type { LineEvidence } from "./chance.js";

/** A step is judged against so many on either side. */
const NEARBY = 6;
/** The worst breaks are compared with lines at least so far away. */
const BREAKS_TESTED = 6;
const FAR = 12;
/** Lines that differ by less than this look the same. */
const UNSEEN = 0.3;

type Kind = "columns" | "rows";

/** Judges the columns or the rows of a solved picture. `shuffled` is the input, if they lay in it at random. */
export function judgeLines(solved: Picture, kind: Kind, shuffled?: Picture): LineEvidence {
  const { count, size, distance } = new PixelLines(solved, kind, MOST_SAMPLES);
  const all = Array.from({ length: count }, (_, line) => line);
  const stepBetween = (line: number, other: number): number =>
    Math.min(line, other) < 0 || Math.max(line, other) >= count ? 0 : distance(line, other) / size + UNSEEN;
  const near = all.slice(1).map((line) => stepBetween(line - 1, line));
  const breaks = near.map((step, at) => Math.log(step / median(near.slice(Math.max(0, at - NEARBY), at + NEARBY + 1))));
  // A few stray lines at an end do not spoil the picture.
  const inner = [...breaks.keys()].filter((at) => Math.min(at + 1, count - at - 1) > count / 100);
  const worst = inner.sort((a, b) => breaks[b] - breaks[a]).slice(0, BREAKS_TESTED);

  // An edge in the picture breaks too, but its two sides have no better partner far away.
  const rivalries = worst.map((at) => {
    const rivalOf = (end: number): number =>
      all.reduce(
        (least, other) => (Math.abs(other - end) > FAR ? Math.min(least, stepBetween(end, other)) : least),
        2 * near[at],
      );
    return Math.log(near[at] / Math.max(rivalOf(at), rivalOf(at + 1)));
  });
  // What it would cost to reverse the stretch between two breaks, or between one and an end.
  const margins = worst.flatMap((at) =>
    [-1, ...worst, count - 1]
      .filter((other) => Math.abs(other - at) > count / 20)
      .map(
        (other) => (stepBetween(at, other) + stepBetween(at + 1, other + 1) - stepBetween(other, other + 1)) / near[at],
      ),
  );
  const worstBreak = Math.max(0, ...worst.map((at) => breaks[at]));
  const shortness = Math.max(0, Math.log((3 * MOST_SAMPLES) / size));
  const bleed = shuffled ? bleedOf(new PixelLines(shuffled, kind, MOST_SAMPLES)) : 0;
  const rivalry = Math.max(-0.5, ...rivalries);
  return {
    worstBreak,
    shortness,
    bleed,
    fineDetail: Math.sqrt(Math.min(1, ...worst.map((at) => Math.max(0, likenessOfDetail(solved, kind, at))))),
    rivalry,
    usualRivalry: median(rivalries) || 0,
    margin: Math.log(Math.max(1, Math.min(1.5, ...margins))),
    // A JPEG hides breaks, and short lines have rivals by chance.
    breakInJpeg: worstBreak * bleed,
    rivalryIfShort: rivalry * shortness,
  };
}

/** From -1 to 1: how often a line and the next rise and fall together. Lines that are merely alike give about 0. */
function likenessOfDetail({ data, width, height }: Picture, kind: Kind, line: number): number {
  const [length, along, across] = kind === "columns" ? [height, 4 * width, 4] : [width, 4, 4 * width];
  const riseAt = (at: number): number => Math.sign(data[at + along + 1] - data[at + 1]);
  let sum = 0;
  for (let step = 0, at = line * across; step + 1 < length; step++, at += along)
    sum += riseAt(at) * riseAt(at + across);
  return sum / length;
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

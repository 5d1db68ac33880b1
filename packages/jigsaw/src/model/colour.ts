import type { Picture } from "@puzzlewerk/imaging";

/** Colour counts little beside brightness, since a JPEG smears it. */
const COLOUR_WEIGHT = 0.2;

/** How far two pixels, given by their first bytes, differ to the eye, in levels of 255. */
export function pixelStep(data: Picture["data"], at: number, other: number): number {
  const red = data[at] - data[other];
  const blue = data[at + 2] - data[other + 2];
  const shade = 0.299 * red + 0.587 * (data[at + 1] - data[other + 1]) + 0.114 * blue;
  return Math.abs(shade) + COLOUR_WEIGHT * (Math.abs(red - shade) + Math.abs(blue - shade));
}

/** The mean `pixelStep` between two lines of pixels, each given by its first byte and its stride. */
export function lineStep(
  data: Picture["data"],
  start: number,
  stride: number,
  otherStart: number,
  otherStride: number,
  length: number,
): number {
  let sum = 0;
  for (let at = 0; at < length; at++) sum += pixelStep(data, start + at * stride, otherStart + at * otherStride);
  return sum / length;
}

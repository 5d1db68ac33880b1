import type { Picture } from "@puzzlewerk/imaging";
import { shortPath } from "@puzzlewerk/placement";
import { MOST_SAMPLES, PixelLines } from "../input/pixel-lines.js";

/** Puts a picture's columns or rows in order. The distance of two does not depend on the order of the other kind. */
export function orderLines(picture: Picture, kind: "columns" | "rows"): number[] {
  const { count, size, bytes, distance } = new PixelLines(picture, kind, MOST_SAMPLES);
  const order = shortPath(count, distance);
  // Nothing tells the two ends apart, but the sky is usually above.
  const lightOf = (some: number[]): number =>
    some.reduce((sum, line) => sum + bytes.subarray(line * size, (line + 1) * size).reduce((a, b) => a + b), 0);
  const end = Math.ceil(count / 8);
  if (lightOf(order.slice(-end)) > lightOf(order.slice(0, end))) order.reverse();
  return order;
}

import { clamp, median } from "../numbers.js";
import type { ContrastMap } from "./trace.js";

const LEVELS = 256;
const LOWEST_THRESHOLD = 8;
const HIGHEST_THRESHOLD = 128;
/** A threshold is judged by what changes between itself divided and multiplied by this. */
const THRESHOLD_SPAN = 1.3;

/** The level that best parts things from the ground. `seeds` are pixels of the ground. */
export function chooseThreshold({ filled: map, width, height, spans }: ContrastMap, seeds: number[]): number {
  const noise = median(seeds.map((pixel) => map[pixel]));
  const histogram = new Int32Array(LEVELS);
  for (let y = 0; y < height; y++) {
    const end = y * width + (spans?.[2 * y + 1] ?? width);
    for (let pixel = y * width + (spans?.[2 * y] ?? 0); pixel < end; pixel++) histogram[map[pixel]]++;
  }
  return steadiestThreshold(histogram, clamp(Math.ceil(2 * noise), LOWEST_THRESHOLD, HIGHEST_THRESHOLD - 1));
}

/**
 * Raises each pixel to the level at which water from the seeds would reach it, so that a patch of the
 * background's colour inside a piece stays part of the piece at every threshold.
 */
export function fillHoles(raw: Uint8Array, width: number, seeds: number[]): Uint8Array {
  const [map, next] = [raw.slice(), new Int32Array(raw.length)];
  // One stack a level, linked through `next`. Links count from 1, since 0 marks a pixel not yet reached.
  const END = -1;
  const heads = new Int32Array(LEVELS).fill(END);
  const reach = (pixel: number, level: number): void => {
    if (next[pixel] !== 0) return;
    const own = Math.max(map[pixel], level);
    map[pixel] = own;
    next[pixel] = heads[own];
    heads[own] = pixel + 1;
  };
  for (const pixel of seeds) reach(pixel, 0);
  for (let level = 0; level < LEVELS; level++) {
    while (heads[level] !== END) {
      const pixel = heads[level] - 1;
      heads[level] = next[pixel];
      // A step that wraps around a row's end goes from one edge of the picture to another, and does no harm.
      if (pixel >= width) reach(pixel - width, level);
      if (pixel + width < map.length) reach(pixel + width, level);
      if (pixel > 0) reach(pixel - 1, level);
      if (pixel + 1 < map.length) reach(pixel + 1, level);
    }
  }
  return map;
}

/** The lowest threshold at which the foreground's area hardly changes: above noise and shadows, below faint pieces. */
function steadiestThreshold(histogram: Int32Array, lowest: number): number {
  const above = new Float64Array(LEVELS);
  for (let level = LEVELS - 2; level >= 0; level--) above[level] = above[level + 1] + histogram[level + 1];
  const changes = Array.from({ length: HIGHEST_THRESHOLD }, (_, threshold) => {
    const low = above[Math.floor(threshold / THRESHOLD_SPAN)];
    const high = above[Math.ceil(threshold * THRESHOLD_SPAN)];
    return threshold >= lowest && high > 0 ? (low - high) / high : Infinity;
  });
  const least = Math.min(...changes);
  return Math.max(
    changes.findIndex((change) => change <= 1.2 * least + 0.002),
    lowest,
  );
}

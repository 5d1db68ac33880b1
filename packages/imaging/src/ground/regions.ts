import type { Box } from "../geometry/curve.js";
import { clamp, median } from "../numbers.js";
import type { Size } from "../pixels/picture.js";

/** Connected pixels that stand out from the background. */
export interface Region extends Box {
  label: number;
  area: number;
  /** How many of its pixels lie on the picture's edge. */
  contact: number;
}

const LEVELS = 256;
const LOWEST_THRESHOLD = 8;
const HIGHEST_THRESHOLD = 128;
/** A threshold is judged by what changes between itself divided and multiplied by this. */
const THRESHOLD_SPAN = 1.3;

/** Separates the foreground in a contrast map, which it overwrites. `labels` has each pixel's region, or 0. */
export function findRegions(map: Uint8Array, size: Size, inset: number): { regions: Region[]; labels: Int32Array } {
  const rim = rimOf(size, inset);
  const noise = median(rim.map((pixel) => map[pixel]));
  const labels = new Int32Array(map.length);
  const histogram = fillHoles(map, size.width, rim, labels);
  labels.fill(0);
  const threshold = steadiestThreshold(histogram, clamp(Math.ceil(2 * noise), LOWEST_THRESHOLD, HIGHEST_THRESHOLD - 1));
  return { regions: label(map, size, threshold, labels), labels };
}

/** The pixels of the ring on which the background shows. */
function rimOf({ width, height }: Size, inset: number): number[] {
  const [left, top] = [Math.round(inset * (width - 1)), Math.round(inset * (height - 1))];
  const rim: number[] = [];
  for (let x = left; x < width - left; x++) rim.push(top * width + x, (height - 1 - top) * width + x);
  for (let y = top; y < height - top; y++) rim.push(y * width + left, y * width + width - 1 - left);
  return rim;
}

/**
 * Raises each pixel to the level at which water from the rim would reach it, so that a patch of the
 * background's colour inside a piece stays part of the piece at every threshold. Returns the levels' histogram.
 */
function fillHoles(map: Uint8Array, width: number, rim: number[], next: Int32Array): Int32Array {
  // One stack a level, linked through `next`. Links count from 1, since 0 marks a pixel not yet reached.
  const END = -1;
  const heads = new Int32Array(LEVELS).fill(END);
  const histogram = new Int32Array(LEVELS);
  const reach = (pixel: number, level: number): void => {
    if (next[pixel] !== 0) return;
    const own = Math.max(map[pixel], level);
    map[pixel] = own;
    next[pixel] = heads[own];
    heads[own] = pixel + 1;
  };
  for (const pixel of rim) reach(pixel, 0);
  for (let level = 0; level < LEVELS; level++) {
    while (heads[level] !== END) {
      const pixel = heads[level] - 1;
      heads[level] = next[pixel];
      histogram[level]++;
      // A step that wraps around a row's end goes from outside the rim to outside the rim, and does no harm.
      if (pixel >= width) reach(pixel - width, level);
      if (pixel + width < map.length) reach(pixel + width, level);
      if (pixel > 0) reach(pixel - 1, level);
      if (pixel + 1 < map.length) reach(pixel + 1, level);
    }
  }
  return histogram;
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

function label(map: Uint8Array, { width, height }: Size, threshold: number, labels: Int32Array): Region[] {
  const regions: Region[] = [];
  const stack: number[] = [];
  const visit = (pixel: number): void => {
    if (map[pixel] <= threshold || labels[pixel] !== 0) return;
    labels[pixel] = regions.length + 1;
    stack.push(pixel);
  };
  for (let start = 0; start < map.length; start++) {
    if (map[start] <= threshold || labels[start] !== 0) continue;
    const region = { label: regions.length + 1, area: 0, contact: 0, left: width, top: height, right: 0, bottom: 0 };
    visit(start);
    for (let pixel = stack.pop(); pixel !== undefined; pixel = stack.pop()) {
      const y = (pixel / width) | 0;
      const x = pixel - y * width;
      region.area++;
      if (x === 0 || y === 0 || x + 1 === width || y + 1 === height) region.contact++;
      if (x < region.left) region.left = x;
      if (x >= region.right) region.right = x + 1;
      if (y < region.top) region.top = y;
      if (y >= region.bottom) region.bottom = y + 1;
      if (y > 0) visit(pixel - width);
      if (y + 1 < height) visit(pixel + width);
      if (x > 0) visit(pixel - 1);
      if (x + 1 < width) visit(pixel + 1);
    }
    regions.push(region);
  }
  return regions;
}

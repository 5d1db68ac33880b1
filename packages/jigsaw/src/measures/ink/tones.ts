import type { Tiles } from "../../model/tiles.js";

/** The brightness of a document's paper and of its ink, and how the pixels divide between them. */
export interface Tones {
  readonly paper: number;
  readonly ink: number;
  /** The shares of pixels that are plain paper, nearer to ink than to paper, and strongly coloured. */
  readonly paperShare: number;
  readonly inkShare: number;
  readonly colourShare: number;
}

const SAMPLES = 20_000;
/** A pixel this far below the paper's brightness is a mark on it. */
const MARK = 48;

export const brightness = (data: Uint8Array, at: number): number => (data[at] + 2 * data[at + 1] + data[at + 2]) >> 2;

/** Spreads samples evenly without falling in step with rows or tiles. */
const spreadOver = (sample: number, count: number): number => Math.floor(((sample * 0.6180339887498949) % 1) * count);

export function tonesOf({ data, width, height, count }: Tiles, samples = SAMPLES): Tones {
  const levels = new Uint8Array(samples);
  let coloured = 0;
  for (let sample = 0; sample < samples; sample++) {
    const at = 4 * spreadOver(sample, width * height * count);
    levels[sample] = brightness(data, at);
    if (Math.abs(data[at] - data[at + 1]) + Math.abs(data[at + 2] - data[at + 1]) > 80) coloured++;
  }
  levels.sort();
  const countBelow = (level: number): number => levels.findLastIndex((value) => value < level) + 1;
  const paper = levels[Math.floor(samples * 0.6)];
  const ink = Math.min(levels[countBelow(paper - MARK) >> 2], paper - MARK);
  return {
    paper,
    ink,
    paperShare: (countBelow(paper + MARK / 2) - countBelow(paper - MARK / 2)) / samples,
    inkShare: countBelow((paper + ink) / 2) / samples,
    colourShare: coloured / samples,
  };
}

/** For a sample of ink pixels, the thickness of the stroke there, across or down, in rising order. */
function strokeWidths({ data, width, height, count }: Tiles, { paper, ink }: Tones): Int32Array {
  const isInk = (pixel: number): boolean => 2 * brightness(data, 4 * pixel) < paper + ink;
  const run = (pixel: number, step: number, room: number): number => {
    let length = 0;
    while (length < Math.min(room, 32) && isInk(pixel + (length + 1) * step)) length++;
    return length;
  };
  const widths: number[] = [];
  for (let sample = 0; sample < SAMPLES && widths.length < 1000; sample++) {
    const pixel = spreadOver(sample, width * height * count);
    if (!isInk(pixel)) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width) % height];
    const across = run(pixel, -1, x) + run(pixel, 1, width - 1 - x);
    widths.push(1 + Math.min(across, run(pixel, -width, y) + run(pixel, width, height - 1 - y)));
  }
  return Int32Array.from(widths).sort();
}

/** The usual width of a stroke. Blots and rules are left out. */
export function strokeOf(tiles: Tiles, tones: Tones): number {
  const widths = strokeWidths(tiles, tones);
  const thin = widths.subarray(0, Math.ceil(widths.length * 0.9));
  return Math.max(1.5, thin.reduce((sum, width) => sum + width, 0) / (thin.length || 1));
}

/** Whether the tiles are thin dark strokes on plain light paper. It reads a fixed number of pixels. */
export function looksLikeText(tiles: Tiles): boolean {
  // A glance rules out most photos.
  const glance = tonesOf(tiles, SAMPLES / 40);
  if (glance.paper < 130 || glance.paperShare < 0.45) return false;
  const tones = tonesOf(tiles);
  const { paper, paperShare, inkShare, colourShare } = tones;
  if (paper < 150 || paperShare < 0.6 || inkShare < 0.002 || colourShare > 0.05) return false;
  // Shades between paper and ink come only from the rims of strokes.
  if (1 - paperShare > 3 * inkShare) return false;
  const widths = strokeWidths(tiles, tones);
  return widths[Math.floor(widths.length * 0.8)] <= Math.min(12, Math.min(tiles.width, tiles.height) / 3);
}

// A strip as matching sees it: straight, grey, at the network's scale, and with its ink at full strength.
import { clamp, type Size } from "@puzzlewerk/imaging";
import type { Ink } from "./band.js";
import { valueAt } from "./ribs.js";
import type { StripReader } from "./straighten.js";

/** The share of a strip's pixels that are darker than what is taken for its paper. */
const PAPER_QUANTILE = 0.9;
/** The same within so many rows. Paper that is darker than the last share of its usual brightness is printed on. */
const SHADE_QUANTILE = 0.7;
const SHADE_ROWS = 32;
const DEEPEST_SHADE = 0.84;
/** Paper's own grain and shading, as a share of its brightness. */
const GRAIN = 0.04;
/** A mark is darker than this share of the paper's brightness. The darkest fifth of the marks are solid ink. */
const MARK = 0.75;
const SOLID_QUANTILE = 0.2;
/** Fainter ink than this is not strengthened in full, lest stains and show-through become print. */
const FAINTEST = 0.6;
/** Rows at either end in which the paper is torn or shaded. */
const TORN_ROWS = 6;
const WHITE = -1;

/** Each pixel is the mean of `samples` by `samples` of the picture's. What is transparent counts as white. */
function brightnessOf(reader: StripReader, { width, height }: Size, samples: number): Uint8Array {
  const brightness = new Uint8Array(width * height);
  const [sums, line] = [new Int32Array(width), new Int32Array(width * samples)];
  const bytes = new Uint8Array(line.buffer);
  for (let row = 0; row < height; row++) {
    for (let part = 0; part < samples; part++) {
      reader.read((row + (part + 0.5) / samples) / height, line, WHITE);
      for (let col = 0, at = 0; col < width; col++) {
        let sum = part > 0 ? sums[col] : 0;
        for (const end = at + 4 * samples; at < end; at += 4) {
          sum += bytes[at + 3] < 128 ? 4 * 255 : bytes[at] + 2 * bytes[at + 1] + bytes[at + 2];
        }
        sums[col] = sum;
      }
    }
    for (let col = 0; col < width; col++) brightness[row * width + col] = sums[col] / (4 * samples * samples);
  }
  return brightness;
}

/** Lightens the rows in which the paper is shaded, as by a crease or a copier, to the brightness that it has elsewhere. */
function evenShade(brightness: Uint8Array, width: number): void {
  const paper = levelAt(brightness, PAPER_QUANTILE);
  const size = SHADE_ROWS * width;
  const gains = Array.from({ length: Math.ceil(brightness.length / size) }, (_, block) => {
    const local = levelAt(brightness.subarray(block * size, (block + 1) * size), SHADE_QUANTILE);
    return paper / clamp(local, Math.max(1, DEEPEST_SHADE * paper), paper);
  });
  for (let start = 0; start < brightness.length; start += width) {
    const gain = valueAt(gains, clamp(start / size - 0.5, 0, gains.length - 1));
    if (gain > 1) for (let at = start; at < start + width; at++) brightness[at] = Math.min(255, gain * brightness[at]);
  }
}

/** By level of brightness: how many pixels are no lighter. */
function countsUpTo(brightness: Uint8Array): Int32Array {
  const counts = new Int32Array(256);
  for (let at = 0; at < brightness.length; at++) counts[brightness[at]]++;
  for (let level = 1; level < 256; level++) counts[level] += counts[level - 1];
  return counts;
}

const levelAt = (brightness: Uint8Array, share: number): number =>
  countsUpTo(brightness).findIndex((count) => count >= share * brightness.length);

/** The brightness of a strip's paper, and the darkness that each level of brightness stands for. */
function tonesOf(brightness: Uint8Array): { paper: number; darkness: Uint8ClampedArray } {
  const darker = countsUpTo(brightness);
  const paper = darker.findIndex((count) => count >= PAPER_QUANTILE * brightness.length);
  const solid = darker.findIndex((count) => count >= SOLID_QUANTILE * darker[Math.floor(MARK * paper)]);
  const [from, to] = [(1 - GRAIN) * paper, Math.min(solid, FAINTEST * paper)];
  return { paper, darkness: Uint8ClampedArray.from(darker, (_, level) => (245 * (from - level)) / (from - to)) };
}

/** A strip's darkness, scaled to `rows` rows. */
export function inkOf(reader: StripReader, size: Size, rows: number): Ink & { paper: number } {
  const scale = size.height / rows;
  const width = Math.max(1, Math.round(size.width / scale));
  const data = brightnessOf(reader, { width, height: rows }, Math.min(4, Math.max(2, Math.round(scale))));
  evenShade(data, width);
  const { paper, darkness } = tonesOf(data);
  for (let at = 0; at < data.length; at++) data[at] = darkness[data[at]];
  data.fill(0, 0, width * TORN_ROWS).fill(0, width * (rows - TORN_ROWS));
  return { width, height: rows, data, paper };
}

/** Up to this darkness a pixel is plain paper, and from the next on it is ink. */
const PLAIN = 30;
const DARK = 110;
/** The widest stroke, in pixels. */
const STROKE = 6;

/** The shares of a strip's pixels that are plain paper, of its rows that hold ink, and of those that cross a stroke. */
export function printOn({ width, height, data }: Ink): { plain: number; inked: number; stroked: number } {
  let [plain, inked, stroked] = [0, 0, 0];
  for (let row = 0; row < height; row++) {
    let [run, dark, strokes] = [0, 0, 0];
    for (let col = 0; col < width; col++) {
      const darkness = data[row * width + col];
      if (darkness <= PLAIN) plain++;
      if (darkness >= DARK) {
        run++;
        dark++;
        continue;
      }
      if (run > 0 && run <= STROKE && run < col) strokes++;
      run = 0;
    }
    if (dark > 2) inked++;
    if (strokes > 0) stroked++;
  }
  return { plain: plain / data.length, inked: inked / height, stroked: stroked / height };
}

import { boxOf, norm } from "../geometry/curve.js";
import { inverse, type Motion, moveCurve } from "../geometry/motion.js";
import { clamp } from "../numbers.js";
import type { Colour, Picture, Size } from "../pixels/picture.js";
import { sample } from "../pixels/sample.js";

/** Edges are smoothed by scanning each row of pixels at this many heights. */
const SCANS = 4;

/** Calls `visit` for each pixel that an outline covers, with the share that it covers. */
export function scanOutline(
  { width, height }: Size,
  outline: ArrayLike<number>,
  visit: (x: number, y: number, cover: number) => void,
): void {
  const box = boxOf(outline);
  const [left, right] = [clamp(Math.floor(box.left), 0, width), clamp(Math.ceil(box.right), 0, width)];
  const [top, bottom] = [clamp(Math.floor(box.top), 0, height), clamp(Math.ceil(box.bottom), 0, height)];
  const stride = right - left + 2;
  // Each crossing adds a step; summed along a row, the steps give the cover.
  const steps = new Float32Array(stride * (bottom - top));
  for (let at = 0, before = outline.length - 2; at < outline.length; before = at, at += 2) {
    const [x0, y0, x1, y1] = [outline[before], outline[before + 1], outline[at], outline[at + 1]];
    const first = Math.max(Math.ceil(Math.min(y0, y1) * SCANS - 0.5), top * SCANS);
    const end = Math.min(Math.ceil(Math.max(y0, y1) * SCANS - 0.5), bottom * SCANS);
    const step = (y1 < y0 ? 1 : -1) / SCANS;
    for (let scan = first; scan < end; scan++) {
      const x = clamp(x0 + (((scan + 0.5) / SCANS - y0) * (x1 - x0)) / (y1 - y0), left, right) - left;
      const cell = (Math.floor(scan / SCANS) - top) * stride + Math.floor(x);
      steps[cell] += step * (1 - (x % 1));
      steps[cell + 1] += step * (x % 1);
    }
  }
  for (let y = top; y < bottom; y++) {
    let cover = 0;
    for (let x = left; x < right; x++) {
      cover += steps[(y - top) * stride + x - left];
      if (Math.abs(cover) > 0.002) visit(x, y, Math.min(Math.abs(cover), 1));
    }
  }
}

function blend({ width, data }: Picture, x: number, y: number, colour: ArrayLike<number>, opacity: number): void {
  const at = 4 * (y * width + x);
  const behind = (data[at + 3] / 255) * (1 - opacity);
  const total = opacity + behind;
  if (total === 0) return;
  for (let channel = 0; channel < 3; channel++) {
    data[at + channel] = (colour[channel] * opacity + data[at + channel] * behind) / total;
  }
  data[at + 3] = 255 * total;
}

export function fillOutline(target: Picture, outline: ArrayLike<number>, colour: Colour, opacity = 1): void {
  scanOutline(target, outline, (x, y, cover) => blend(target, x, y, colour, cover * opacity));
}

/** Copies what lies inside an outline in `source` to where a motion takes it in `target`. */
export function pasteOutline(target: Picture, source: Picture, outline: ArrayLike<number>, motion: Motion): void {
  const { cos, sin, dx, dy } = inverse(motion);
  const colour = new Float64Array(4);
  scanOutline(target, moveCurve(motion, outline), (col, row, cover) => {
    const x = col + 0.5;
    const y = row + 0.5;
    sample(source, cos * x - sin * y + dx, sin * x + cos * y + dy, colour);
    blend(target, col, row, colour, (cover * colour[3]) / 255);
  });
}

/** Draws an open curve with round ends. */
export function stroke(target: Picture, curve: ArrayLike<number>, thickness: number, colour: Colour): void {
  const reach = thickness / 2 + 0.5;
  for (let at = 2; at < curve.length; at += 2) {
    const [x0, y0, x1, y1] = [curve[at - 2], curve[at - 1], curve[at], curve[at + 1]];
    const box = boxOf([x0, y0, x1, y1]);
    const square = (x1 - x0) ** 2 + (y1 - y0) ** 2 || 1;
    for (let y = Math.max(0, Math.floor(box.top - reach)); y < Math.min(target.height, box.bottom + reach); y++) {
      for (let x = Math.max(0, Math.floor(box.left - reach)); x < Math.min(target.width, box.right + reach); x++) {
        const along = clamp(((x + 0.5 - x0) * (x1 - x0) + (y + 0.5 - y0) * (y1 - y0)) / square, 0, 1);
        const cover = reach - norm(x + 0.5 - x0 - along * (x1 - x0), y + 0.5 - y0 - along * (y1 - y0));
        if (cover > 0) blend(target, x, y, colour, Math.min(cover, 1));
      }
    }
  }
}

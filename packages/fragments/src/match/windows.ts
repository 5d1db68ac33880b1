import { type Motion, motionBetween, type Point } from "@puzzlewerk/imaging";
import { CHANNELS } from "../rim/print.js";
import type { Rim } from "../rim/rim.js";

// A window is a stretch of rim, in `PARTS` equal parts. Its descriptor is how far each part lies to the side of the
// chord, then the colours of each pair of parts.
const PARTS = 8;
export const descriptorSize = (shapeOnly: boolean): number => (shapeOnly ? PARTS : PARTS + (3 * PARTS) / 2);

const centres = new Float64Array(2 * PARTS);

/** The middle of a window and the direction of its chord, from the means of its halves. Fills `centres`. */
function frameOf({ points, count }: Rim, from: number, length: number): Point & { ux: number; uy: number } {
  const part = length / PARTS;
  let x = 0;
  let y = 0;
  let ux = 0;
  let uy = 0;
  for (let p = 0, k = from; p < PARTS; p++) {
    let px = 0;
    let py = 0;
    for (const end = k + part; k < end; k++) {
      px += points[2 * (k % count)] / part;
      py += points[2 * (k % count) + 1] / part;
    }
    centres[2 * p] = px;
    centres[2 * p + 1] = py;
    x += px / PARTS;
    y += py / PARTS;
    ux += 2 * p < PARTS ? -px : px;
    uy += 2 * p < PARTS ? -py : py;
  }
  const chord = Math.sqrt(ux * ux + uy * uy) || 1;
  return { x, y, ux: ux / chord, uy: uy / chord };
}

/** Writes a window's descriptor, or with `facing`, that of the window that would fit it. `tint` weighs colour. */
export function describe(
  rim: Rim,
  from: number,
  length: number,
  tint: number,
  facing: boolean,
  out: Float32Array,
): void {
  const { x, y, ux, uy } = frameOf(rim, from, length);
  for (let p = 0; p < PARTS; p++) {
    const side = (centres[2 * p + 1] - y) * ux - (centres[2 * p] - x) * uy;
    out[facing ? PARTS - 1 - p : p] = facing ? -side : side;
  }
  if (out.length === PARTS) return;
  const part = (2 * length) / PARTS;
  for (let p = 0; 2 * p < PARTS; p++) {
    for (let c = 1; c < CHANNELS; c++) {
      let sum = 0;
      for (let k = from + p * part; k < from + (p + 1) * part; k++) sum += rim.signals[CHANNELS * (k % rim.count) + c];
      out[PARTS + 3 * (facing ? PARTS / 2 - 1 - p : p) + c - 1] = (tint * sum) / part;
    }
  }
}

/** The pose that lays a window of `moving` against one of `fixed`, and the point where they meet. */
export function layAgainst(
  fixed: Rim,
  onFixed: number,
  moving: Rim,
  onMoving: number,
  length: number,
): [Motion, Point] {
  const a = frameOf(fixed, onFixed, length);
  const b = frameOf(moving, onMoving, length);
  return [motionBetween(b, a, Math.atan2(a.ux * b.uy - a.uy * b.ux, -a.ux * b.ux - a.uy * b.uy)), { x: a.x, y: a.y }];
}

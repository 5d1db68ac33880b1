import type { Picture } from "@puzzlewerk/imaging";
import { withScanlines } from "../input/pieces.js";
import { bestShift } from "../input/pixel-lines.js";
import { pixelStep } from "../model/colour.js";

/** Rows may drift apart by this many pixels each, at a cost for each pixel. */
const MOST_DRIFT = 2;
const DRIFT_COST = 3;
const UNSEEN = 2;
/** How much the steps beside a step count against it. */
const SUDDEN = 0.6;

/** The roll to the left that puts each row of pixels back. */
export function unshiftRows(picture: Picture): number[] {
  const { width, height } = picture;
  const shifts = [0];
  for (let row = 1; row < height; row++) shifts.push((shifts[row - 1] + bestShift(picture, row).shift) % width);
  // Rows that follow a slanting edge drift, but the place where the picture's two ends meet shows by how much.
  const ends = strongestEdge(withScanlines(picture, { shifts }));
  return shifts.map((shift, row) => (shift + ends[row]) % width);
}

/** By row: the column of the path from top to bottom that crosses the most sudden steps. */
function strongestEdge({ data, width, height }: Picture): Int32Array {
  const moves = new Int8Array(width * height);
  let totals = new Float64Array(width);
  for (let row = 0; row < height; row++) {
    const above = totals;
    const stepAt = (x: number): number =>
      UNSEEN +
      pixelStep(data, 4 * (row * width + ((x + width) % width)), 4 * (row * width + ((x + width - 1) % width)));
    totals = above.map((_, x) => {
      let best = -Infinity;
      for (let move = -MOST_DRIFT; move <= MOST_DRIFT; move++) {
        const total = above[(x + move + width) % width] - DRIFT_COST * Math.abs(move);
        if (total > best) [best, moves[row * width + x]] = [total, move];
      }
      // An edge in the picture is spread over several pixels, and a cut is not.
      return best + Math.log(stepAt(x)) - SUDDEN * Math.log(stepAt(x - 1) + stepAt(x + 1));
    });
  }
  const path = new Int32Array(height);
  for (let row = height - 1, x = totals.indexOf(Math.max(...totals)); row >= 0; row--) {
    path[row] = x;
    x = (x + moves[row * width + x] + width) % width;
  }
  return path;
}

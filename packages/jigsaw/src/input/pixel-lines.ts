import type { Picture } from "@puzzlewerk/imaging";
import { permutation, seededRandom } from "@puzzlewerk/placement";
import { pixelStep } from "../model/colour.js";

/** By its logarithm, an edge along part of a line counts for less than a small step along all of it. */
const LOGARITHMS = Float32Array.from({ length: 3 * 255 + 1 }, (_, step) => 2 * Math.log1p(step / 2));

/** So many pixels of a line are enough to order it. */
export const MOST_SAMPLES = 320;

/** The columns or the rows of a picture, each as evenly spread samples of its colours. */
export class PixelLines {
  readonly count: number;
  /** The bytes of each line. */
  readonly size: number;
  readonly bytes: Uint8Array;

  constructor({ data, width, height }: Picture, kind: "columns" | "rows", mostSamples: number) {
    const [count, along, length, across] =
      kind === "columns" ? [width, 4, height, 4 * width] : [height, 4 * width, width, 4];
    const samples = Math.min(length, mostSamples);
    [this.count, this.size, this.bytes] = [count, 3 * samples, new Uint8Array(3 * samples * count)];
    // In random order, so that the start of a line stands for all of it.
    for (const [at, sample] of permutation(samples, seededRandom(1)).entries()) {
      const offset = Math.floor((sample * length) / samples) * across;
      for (let line = 0; line < count; line++)
        for (let colour = 0; colour < 3; colour++)
          this.bytes[line * this.size + 3 * at + colour] = data[line * along + offset + colour];
    }
  }

  /** The summed logarithms of the steps between two lines, or any sum that passes `bound`. */
  readonly distance = (line: number, other: number, bound = Infinity): number => {
    const { bytes, size } = this;
    let sum = 0;
    for (let a = line * size, b = other * size, end = a + size; a < end && sum <= bound; a += 3, b += 3)
      sum +=
        LOGARITHMS[
          Math.abs(bytes[a] - bytes[b]) + Math.abs(bytes[a + 1] - bytes[b + 1]) + Math.abs(bytes[a + 2] - bytes[b + 2])
        ];
    return sum;
  };
}

/** The roll to the left that makes a row most like the one above, with their summed steps then and with no roll. */
export function bestShift({ data, width }: Picture, row: number): { shift: number; cost: number; unshifted: number } {
  // A stride that shares no factor with the width visits every pixel, and spreads the first few over the row.
  const stride = [97, 89, 83].find((prime) => width % prime !== 0) as number;
  const costAt = (shift: number, bound: number): number => {
    let sum = 0;
    for (let step = 0, x = 0; step < width && sum < bound; step++, x = (x + stride) % width)
      sum += Math.sqrt(pixelStep(data, 4 * ((row - 1) * width + x), 4 * (row * width + ((x + shift) % width))));
    return sum;
  };
  const unshifted = costAt(0, Infinity);
  let best = { shift: 0, cost: unshifted, unshifted };
  for (let step = 1; step < width; step++) {
    const shift = (step * stride) % width;
    const cost = costAt(shift, best.cost);
    if (cost < best.cost) best = { shift, cost, unshifted };
  }
  return best;
}

// A band is what the network sees of a strip's side: the strip turned so that the side is on the right, and read
// from the cut inwards, pixel by pixel at first and then ever more coarsely.

/** A straight strip's darkness by rows, from 0 for paper to 255. */
export interface Ink {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** Where each of a band's columns starts, in pixels from the cut, and where the last ends. */
const STARTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 25, 29, 34, 40];
const END = 48;
export const BAND_COLUMNS = STARTS.length;
/** What lies near the cut says most, and the network learns faster for being shown so. */
const GAINS = STARTS.map((start) => 1 / (64 + 14 * start));

/** Writes the band of the right side, or of the left one, which then runs from the bottom up. */
export function readBand({ width, height, data }: Ink, isLeft: boolean, band: Float32Array): void {
  const step = isLeft ? 1 : -1;
  for (let row = 0; row < height; row++) {
    const cut = isLeft ? (height - 1 - row) * width : (row + 1) * width - 1;
    for (let column = 0; column < BAND_COLUMNS; column++) {
      const start = STARTS[column];
      const end = Math.min(width, column + 1 < BAND_COLUMNS ? STARTS[column + 1] : END);
      let sum = 0;
      for (let depth = start; depth < end; depth++) sum += data[cut + step * depth];
      band[row * BAND_COLUMNS + column] = end > start ? (GAINS[column] * sum) / (end - start) : 0;
    }
  }
}

import type { Picture } from "@puzzlewerk/imaging";
import { randomNormal } from "d3-random";

/** Blurs an opaque picture in place with a Gaussian of deviation `sigma`, in pixels. */
export function blur({ width, height, data }: Picture, sigma: number): void {
  const reach = Math.ceil(2.5 * sigma);
  const bell = Float64Array.from({ length: 2 * reach + 1 }, (_, k) => Math.exp(-(((k - reach) / sigma) ** 2) / 2));
  const total = bell.reduce((sum, weight) => sum + weight);
  const pixels = new Uint32Array(data.buffer, data.byteOffset, width * height);
  const line = new Uint32Array(Math.max(width, height) + 2 * reach);
  const bytes = new Uint8Array(line.buffer);
  const blurLine = (start: number, stride: number, count: number): void => {
    for (let k = -reach; k < count + reach; k++) {
      line[k + reach] = pixels[start + stride * Math.min(Math.max(k, 0), count - 1)];
    }
    // Most of a scattered puzzle is plain background, which a blur leaves as it is.
    let alike = 0;
    for (let end = 1; end < count + 2 * reach; end++) {
      alike = line[end] === line[end - 1] ? alike + 1 : 0;
      const k = end - 2 * reach;
      if (k < 0 || alike >= 2 * reach) continue;
      for (let channel = 0; channel < 3; channel++) {
        let sum = 0;
        for (let tap = 0; tap < bell.length; tap++) sum += bell[tap] * bytes[4 * (k + tap) + channel];
        data[4 * (start + stride * k) + channel] = Math.round(sum / total);
      }
    }
  };
  for (let y = 0; y < height; y++) blurLine(y * width, 1, width);
  for (let x = 0; x < width; x++) blurLine(x, width, height);
}

/** Adds Gaussian noise of deviation `sigma` to each colour. */
export function addNoise(data: Uint8ClampedArray, sigma: number, random: () => number): void {
  // Drawing from a table is many times faster than drawing afresh.
  const normal = randomNormal.source(random)(0, sigma);
  const table = Float32Array.from({ length: 1 << 16 }, () => normal());
  for (let at = 0; at < data.length; at++) {
    if ((at & 3) !== 3) data[at] += table[(random() * table.length) | 0];
  }
}

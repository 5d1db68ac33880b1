import type { Picture } from "./picture.js";

/** Writes the RGBA colour at a point into `out`, interpolating between pixels and repeating the picture's edge. */
export function sample({ width, height, data }: Picture, x: number, y: number, out: Float64Array): void {
  const u = Math.min(Math.max(x - 0.5, 0), width - 1);
  const v = Math.min(Math.max(y - 0.5, 0), height - 1);
  const col = u | 0;
  const row = v | 0;
  const across = u - col;
  const down = v - row;
  const at = 4 * (row * width + col);
  const right = col + 1 < width ? 4 : 0;
  const below = row + 1 < height ? 4 * width : 0;
  for (let channel = 0; channel < 4; channel++) {
    const p = at + channel;
    const upper = data[p] + across * (data[p + right] - data[p]);
    const lower = data[p + below] + across * (data[p + below + right] - data[p + below]);
    out[channel] = upper + down * (lower - upper);
  }
}

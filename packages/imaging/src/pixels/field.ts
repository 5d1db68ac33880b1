import type { Picture, Size } from "./picture.js";

/** Four real numbers for each pixel, by rows: three of colour, and one that the user of the field defines. */
export interface Field extends Size {
  readonly values: Float32Array;
}

export const blankField = ({ width, height }: Size): Field => ({
  width,
  height,
  values: new Float32Array(4 * width * height),
});

/** The means of square cells of pixels. */
export function shrink({ width, height }: Size, data: Picture["data"] | Float32Array, cell: number): Field {
  const field = blankField({ width: Math.ceil(width / cell), height: Math.ceil(height / cell) });
  const { values } = field;
  for (let y = 0; y < height; y++) {
    const row = Math.floor(y / cell);
    const tall = Math.min(cell, height - row * cell);
    for (let col = 0, at = 4 * y * width; col < field.width; col++) {
      const wide = Math.min(cell, width - col * cell);
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (const end = at + 4 * wide; at < end; at += 4) {
        first += data[at];
        second += data[at + 1];
        third += data[at + 2];
        fourth += data[at + 3];
      }
      const to = 4 * (row * field.width + col);
      const share = 1 / (wide * tall);
      values[to] += share * first;
      values[to + 1] += share * second;
      values[to + 2] += share * third;
      values[to + 3] += share * fourth;
    }
  }
  return field;
}

/** A Gaussian blur that repeats the field's edge. */
export function blurField(field: Field, sigma: number): Field {
  if (sigma < 0.3) return field;
  const { width, height } = field;
  const reach = Math.round(2.1 * sigma);
  const bell = Float64Array.from({ length: 2 * reach + 1 }, (_, k) => Math.exp(-(((k - reach) / sigma) ** 2) / 2));
  const total = bell.reduce((sum, weight) => sum + weight);
  const weights = bell.map((weight) => weight / total);
  const stride = 4 * width;
  const values = new Float32Array(field.values.length);
  const line = new Float32Array(stride + 8 * reach);
  // Down into a line with a margin, then along it.
  for (let y = 0; y < height; y++) {
    line.fill(0);
    for (let k = -reach; k <= reach; k++) {
      const row = Math.min(Math.max(y + k, 0), height - 1);
      addScaled(line, 4 * reach, field.values, row * stride, stride, weights[k + reach]);
    }
    for (let at = 0; at < 4 * reach; at++) {
      line[at] = line[4 * reach + (at & 3)];
      line[stride + 4 * reach + at] = line[stride + 4 * reach - 4 + (at & 3)];
    }
    for (let k = 0; k <= 2 * reach; k++) addScaled(values, y * stride, line, 4 * k, stride, weights[k]);
  }
  return { width, height, values };
}

function addScaled(
  to: Float32Array,
  at: number,
  from: Float32Array,
  start: number,
  count: number,
  weight: number,
): void {
  for (let k = 0; k < count; k += 4) {
    to[at + k] += weight * from[start + k];
    to[at + k + 1] += weight * from[start + k + 1];
    to[at + k + 2] += weight * from[start + k + 2];
    to[at + k + 3] += weight * from[start + k + 3];
  }
}

/** As `sample` does for a picture. */
export function sampleField({ width, height, values }: Field, x: number, y: number, out: Float64Array): void {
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
    const upper = values[p] + across * (values[p + right] - values[p]);
    const lower = values[p + below] + across * (values[p + below + right] - values[p + below]);
    out[channel] = upper + down * (lower - upper);
  }
}

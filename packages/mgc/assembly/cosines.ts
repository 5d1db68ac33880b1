// In an orthonormal basis along the edge, a score is a sum of one non-negative term for each basis vector, so any
// few terms bound it from below. The mean colour gives the first; the next eight cosines carry most of the rest.
//
//   | plane 0: cosines 1-4, 5-8 | plane 1: cosines 1-4, 5-8 | plane 2: cosines 1-4, 5-8 |
import { take } from "./arena";
import { length, MEAN, PLANES, planeBytes } from "./edges";
import { add, mul, splatAt, sub } from "./vectors";

const FREQUENCIES = 8;
export const COEFFICIENTS_BYTES: usize = 96;

let cosines: usize = 0;

export function layOutCosines(): void {
  cosines = take(<usize>length * FREQUENCIES * 4);
}

export function fillCosines(): void {
  const scale = sqrt(2 / <f64>length);
  for (let p = 0; p < length; p++) {
    for (let frequency = 1; frequency <= FREQUENCIES; frequency++) {
      const value = frequency < length ? scale * Math.cos((Math.PI * frequency * (p + 0.5)) / length) : 0;
      store<f32>(cosines + <usize>(p * FREQUENCIES + frequency - 1) * 4, <f32>value);
    }
  }
}

/** Reading an edge backwards negates its odd cosines. */
export function storeCoefficients(edge: usize, to: usize, backwards: bool): void {
  const signs = backwards ? f32x4(-1, 1, -1, 1) : f32x4.splat(1);
  const mean0 = splatAt(edge + MEAN);
  const mean1 = splatAt(edge + MEAN + 4);
  const mean2 = splatAt(edge + MEAN + 8);
  const plane = planeBytes;
  let low0 = f32x4.splat(0);
  let low1 = low0;
  let low2 = low0;
  let high0 = low0;
  let high1 = low0;
  let high2 = low0;
  const end = edge + PLANES + <usize>length * 4;
  for (let pixel = edge + PLANES, at = cosines; pixel < end; pixel += 4, at += 32) {
    const low = v128.load(at);
    const high = v128.load(at, 16);
    const value0 = sub(splatAt(pixel), mean0);
    low0 = add(low0, mul(value0, low));
    high0 = add(high0, mul(value0, high));
    const value1 = sub(splatAt(pixel + plane), mean1);
    low1 = add(low1, mul(value1, low));
    high1 = add(high1, mul(value1, high));
    const value2 = sub(splatAt(pixel + 2 * plane), mean2);
    low2 = add(low2, mul(value2, low));
    high2 = add(high2, mul(value2, high));
  }
  v128.store(to, mul(low0, signs));
  v128.store(to, mul(high0, signs), 16);
  v128.store(to, mul(low1, signs), 32);
  v128.store(to, mul(high1, signs), 48);
  v128.store(to, mul(low2, signs), 64);
  v128.store(to, mul(high2, signs), 80);
}

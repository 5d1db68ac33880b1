// Each edge is one record of 32-bit words:
//
//   | mean colour (3) | group | mean gradient (3) | 0 | whitener (6) | shears (3) | weights (3) | planes (3) |
//
// The planes hold the outermost pixels, padded with zeros to whole vectors. The whitener is the lower triangle
// L, by rows, for which |L d|² = d S⁻¹ dᵀ. Shears and weights are L again, as the entries below the diagonal
// divided by it and as its squares, a form that takes fewer products for each pixel.
//
// Colours are kept as (r + g + b, r - b, r - 2g + b). No score changes under a linear map of colour, this one is
// exact for whole numbers, and it parts brightness from hue, whose weights can differ a millionfold.
import { storeThree } from "./vectors";

export const MEAN: usize = 0;
export const GROUP: usize = 12;
export const GRADIENT: usize = 16;
export const WHITENER: usize = 32;
export const SHEARS: usize = 56;
export const WEIGHTS: usize = 68;
export const PLANES: usize = 80;

export let length: i32 = 0;
export let planeBytes: usize = 0;
export let recordBytes: usize = 0;
export let records: usize = 0;
/** The largest magnitude of any value read, or NaN. It scales the allowance for rounding. */
export let magnitude: f32 = 0;

export function edgeAt(edge: i32): usize {
  return records + <usize>edge * recordBytes;
}

/** Lays out the records, and returns the first address after them. */
export function layOut(count: i32, pixels: i32): usize {
  length = pixels;
  planeBytes = <usize>((pixels + 3) & ~3) * 4;
  recordBytes = PLANES + 3 * planeBytes;
  records = (__heap_base + 63) & ~63;
  return edgeAt(count);
}

/** Fills the records of `count` edges from interleaved RGB lines, and returns the largest magnitude so far. */
export function prepare(first: i32, count: i32, outer: usize, inner: usize, groups: usize): f32 {
  const lineBytes = <usize>length * 12;
  for (let i = 0; i < count; i++) {
    const edge = edgeAt(first + i);
    prepareEdge(edge, outer + <usize>i * lineBytes, inner + <usize>i * lineBytes);
    store<i32>(edge, load<i32>(groups + <usize>i * 4), GROUP);
  }
  return magnitude;
}

function prepareEdge(edge: usize, outer: usize, inner: usize): void {
  // Copy the outer line into planes, and sum its colours and its gradients' moments.
  let sum0: f64 = 0;
  let sum1: f64 = 0;
  let sum2: f64 = 0;
  // The products start from those of the nine dummy gradients: 0, ±(1,1,1), ±(1,0,0), ±(0,1,0) and ±(0,0,1).
  let s00: f64 = 24;
  let s11: f64 = 4;
  let s22: f64 = 12;
  let s10: f64 = 0;
  let s20: f64 = 0;
  let s21: f64 = 0;
  let red: f64 = 0;
  let green: f64 = 0;
  let blue: f64 = 0;
  let largest = f32x4.splat(0);
  for (let p: usize = 0; p < <usize>length; p++) {
    const from = outer + p * 12;
    const behind = inner + p * 12;
    const r = load<f32>(from);
    const g = load<f32>(from, 4);
    const b = load<f32>(from, 8);
    const to = edge + PLANES + p * 4;
    store<f32>(to, r + g + b);
    store<f32>(to + planeBytes, r - b);
    store<f32>(to + 2 * planeBytes, r - g + (b - g));
    red += r;
    green += g;
    blue += b;
    const dr = <f64>r - <f64>load<f32>(behind);
    const dg = <f64>g - <f64>load<f32>(behind, 4);
    const db = <f64>b - <f64>load<f32>(behind, 8);
    const g0 = dr + dg + db;
    const g1 = dr - db;
    const g2 = dr - dg + (db - dg);
    sum0 += g0;
    sum1 += g1;
    sum2 += g2;
    s00 += g0 * g0;
    s11 += g1 * g1;
    s22 += g2 * g2;
    s10 += g1 * g0;
    s20 += g2 * g0;
    s21 += g2 * g1;
    // Compared as integers, the bits of magnitudes keep their order, and NaN comes out on top.
    largest = i32x4.max_s(largest, i32x4.max_s(f32x4.abs(v128.load(from)), f32x4.abs(v128.load(behind))));
  }
  largest = i32x4.max_s(largest, v128.shuffle<i32>(largest, largest, 1, 1, 1, 1));
  largest = i32x4.max_s(largest, v128.shuffle<i32>(largest, largest, 2, 2, 2, 2));
  magnitude = max(magnitude, f32x4.extract_lane(largest, 0));

  // Turn the sums into means and a covariance.
  const pixels = <f64>length;
  storeThree(edge + MEAN, 4, (red + green + blue) / pixels, (red - blue) / pixels, (red - 2 * green + blue) / pixels);
  storeThree(edge + GRADIENT, 4, sum0 / pixels, sum1 / pixels, sum2 / pixels);
  const share = 1 / (pixels + 9);
  const scale = 1 / (pixels + 8);
  storeWhitener(
    edge,
    (s00 - sum0 * sum0 * share) * scale,
    (s10 - sum1 * sum0 * share) * scale,
    (s11 - sum1 * sum1 * share) * scale,
    (s20 - sum2 * sum0 * share) * scale,
    (s21 - sum2 * sum1 * share) * scale,
    (s22 - sum2 * sum2 * share) * scale,
  );
}

/** Stores the inverse of the covariance's Cholesky factor. The dummy gradients keep every pivot positive. */
function storeWhitener(edge: usize, s00: f64, s10: f64, s11: f64, s20: f64, s21: f64, s22: f64): void {
  const l00 = 1 / sqrt(s00);
  const c10 = s10 * l00;
  const c20 = s20 * l00;
  const l11 = 1 / sqrt(s11 - c10 * c10);
  const c21 = (s21 - c20 * c10) * l11;
  const l22 = 1 / sqrt(s22 - c20 * c20 - c21 * c21);
  const shear10 = -c10 * l00;
  const shear21 = -c21 * l11;
  const shear20 = shear21 * shear10 - c20 * l00;
  store<f32>(edge, <f32>l00, WHITENER);
  store<f32>(edge, <f32>(shear10 * l11), WHITENER + 4);
  store<f32>(edge, <f32>l11, WHITENER + 8);
  store<f32>(edge, <f32>(shear20 * l22), WHITENER + 12);
  store<f32>(edge, <f32>(shear21 * l22), WHITENER + 16);
  store<f32>(edge, <f32>l22, WHITENER + 20);
  storeThree(edge + SHEARS, 4, shear10, shear20, shear21);
  storeThree(edge + WEIGHTS, 4, l00 * l00, l11 * l11, l22 * l22);
}

// The two operands of the matrix product in product.ts. A step is a pair of 16-bit factors, in one word.
//
//   a row panel      | steps, 4 queries each | the terms of each query |
//   a column panel   | steps, 8 targets each |
//   targets' terms   | a vector for each term, 4 targets at a time |
//
// Each edge's factors are scaled to a set norm, so that no dot product leaves 32 bits.
import { edgeAt, GRADIENT, length, MEAN, PLANES, planeBytes, WHITENER } from "./edges";
import { add, mul, reversed, splatAt, sub, sumOfLanes } from "./vectors";

// Terms, by number. A query has all of them, and a target those below OWN.
/** What one unit of a factor is worth. */
export const UNIT: usize = 0;
/** A target's mean colour, or the one that a query predicts. */
export const COLOUR: usize = 1;
/** The six entries of Σ bᵀb, or of W. */
export const SCATTER: usize = 4;
export const OWN: usize = 10;
export const MEAN_WHITENER: usize = 11;
export const QUERY_BYTES: usize = 17 * 4;
export const TARGET_BYTES: usize = OWN * 4;

/** Their product is below 2³¹, even after the rounding of the longest edge. */
const QUERY_NORM: f32 = 128000;
const TARGET_NORM: f32 = 15800;
const LARGEST_FACTOR: f32 = 32767;
/** Hue varies less than brightness and weighs more. Stretched, it shares a scale with brightness at less loss. */
const HUE_STRETCH: f32 = 4;

export function stepCount(): usize {
  return 3 * (planeBytes >> 3);
}

export function rowPanelBytes(): usize {
  return stepCount() * 16 + 4 * QUERY_BYTES;
}

export function columnPanelBytes(): usize {
  return stepCount() * 32;
}

export function panelTermBytes(): usize {
  return 8 * TARGET_BYTES;
}

/** Clears the lanes of four pixels from `p` on that lie beyond the edge. */
function within(p: i32, values: v128): v128 {
  return v128.and(values, i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(length - p)));
}

function stretchOf(plane: usize): f32 {
  return plane === 0 ? 1 : HUE_STRETCH;
}

function centred(edge: usize, plane: usize, p: i32): v128 {
  const offsets = sub(v128.load(edge + plane * planeBytes + p * 4, PLANES), splatAt(edge + MEAN + plane * 4));
  return within(p, mul(offsets, f32x4.splat(stretchOf(plane))));
}

/** Stores the whole numbers of four pixels from `p` on as two steps, which lie `stride` apart. */
function storeSteps(first: usize, stride: usize, plane: usize, p: i32, factors: v128): void {
  const to = first + (plane * (planeBytes >> 3) + (p >> 1)) * stride;
  const whole = i32x4.trunc_sat_f32x4_s(factors);
  const narrow = i16x8.narrow_i32x4_s(whole, whole);
  v128.store32_lane(to, narrow, 0);
  v128.store32_lane(to + stride, narrow, 1);
}

function normOf(squares: v128): f32 {
  return max<f32>(1e-3, sqrt(sumOfLanes(squares)));
}

function largestLane(a: v128): f32 {
  const halves = f32x4.pmax(a, reversed(a));
  return max(f32x4.extract_lane(halves, 0), f32x4.extract_lane(halves, 1));
}

/** Stores a target's factors for four pixels, in the order that a query meets them, and returns what they stand for. */
function packPixels(edge: usize, plane: usize, p: i32, scale: f32, first: usize): v128 {
  const gain = f32x4.splat(scale * stretchOf(plane));
  const pixels = reversed(v128.load(edge + PLANES + plane * planeBytes + (length - 4 - p) * 4));
  const whole = f32x4.nearest(mul(pixels, gain));
  const mean = mul(splatAt(edge + MEAN + plane * 4), gain);
  inline.always(storeSteps(first, 32, plane, p, within(p, sub(whole, f32x4.nearest(mean)))));
  return within(p, sub(whole, mean));
}

/** Puts an edge at a position among the column panels. */
export function packColumn(index: i32, panels: usize, targets: usize, position: usize): void {
  const edge = edgeAt(index);
  const first = panels + (position >> 3) * columnPanelBytes() + (position & 7) * 4;
  let squares = f32x4.splat(0);
  for (let plane: usize = 0; plane < 3; plane++) {
    for (let p = 0; p < length; p += 4) {
      const b = inline.always(centred(edge, plane, p));
      squares = add(squares, mul(b, b));
    }
  }
  // Rounded down to a power of two, it keeps whole numbers exact.
  const scale = reinterpret<f32>(reinterpret<i32>(TARGET_NORM / normOf(squares)) & 0x7f800000);

  let s00 = f32x4.splat(0);
  let s10 = s00;
  let s11 = s00;
  let s20 = s00;
  let s21 = s00;
  let s22 = s00;
  for (let p = 0; p < length; p += 4) {
    const b0 = inline.always(packPixels(edge, 0, p, scale, first));
    const b1 = inline.always(packPixels(edge, 1, p, scale, first));
    const b2 = inline.always(packPixels(edge, 2, p, scale, first));
    s00 = add(s00, mul(b0, b0));
    s10 = add(s10, mul(b1, b0));
    s11 = add(s11, mul(b1, b1));
    s20 = add(s20, mul(b2, b0));
    s21 = add(s21, mul(b2, b1));
    s22 = add(s22, mul(b2, b2));
  }

  const terms = targets + (position & ~3) * TARGET_BYTES + (position & 3) * 4;
  const unit: f32 = 1 / scale;
  store<f32>(terms, unit, UNIT * 16);
  for (let i: usize = 0; i < 3; i++) store<f32>(terms + i * 16, load<f32>(edge + i * 4, MEAN), COLOUR * 16);
  store<f32>(terms, sumOfLanes(s00) * unit * unit, SCATTER * 16);
  store<f32>(terms, sumOfLanes(s10) * unit * unit, (SCATTER + 1) * 16);
  store<f32>(terms, sumOfLanes(s11) * unit * unit, (SCATTER + 2) * 16);
  store<f32>(terms, sumOfLanes(s20) * unit * unit, (SCATTER + 3) * 16);
  store<f32>(terms, sumOfLanes(s21) * unit * unit, (SCATTER + 4) * 16);
  store<f32>(terms, sumOfLanes(s22) * unit * unit, (SCATTER + 5) * 16);
}

/** Puts an edge at a position among the row panels. `scratch` has room for three planes. */
export function packRow(index: i32, panels: usize, position: usize, scratch: usize): void {
  const edge = edgeAt(index);
  const panel = panels + (position >> 2) * rowPanelBytes();
  const l00 = splatAt(edge + WHITENER);
  const l10 = splatAt(edge + WHITENER + 4);
  const l11 = f32x4.splat(load<f32>(edge, WHITENER + 8) / HUE_STRETCH);
  const l20 = splatAt(edge + WHITENER + 12);
  const l21 = f32x4.splat(load<f32>(edge, WHITENER + 16) / HUE_STRETCH);
  const l22 = f32x4.splat(load<f32>(edge, WHITENER + 20) / HUE_STRETCH);
  let own = f32x4.splat(0);
  let squares = own;
  let largest = own;
  for (let p = 0; p < length; p += 4) {
    const a0 = inline.always(centred(edge, 0, p));
    const a1 = inline.always(centred(edge, 1, p));
    const w0 = mul(l00, a0);
    const w1 = add(mul(l10, a0), mul(l11, a1));
    const w2 = add(add(mul(l20, a0), mul(l21, a1)), mul(l22, inline.always(centred(edge, 2, p))));
    const q0 = add(add(mul(l00, w0), mul(l10, w1)), mul(l20, w2));
    const q1 = add(mul(l11, w1), mul(l21, w2));
    const q2 = mul(l22, w2);
    own = add(own, add(add(mul(w0, w0), mul(w1, w1)), mul(w2, w2)));
    squares = add(squares, add(add(mul(q0, q0), mul(q1, q1)), mul(q2, q2)));
    largest = f32x4.pmax(f32x4.pmax(largest, f32x4.abs(q0)), f32x4.pmax(f32x4.abs(q1), f32x4.abs(q2)));
    v128.store(scratch + p * 4, q0);
    v128.store(scratch + planeBytes + p * 4, q1);
    v128.store(scratch + 2 * planeBytes + p * 4, q2);
  }

  const scale = min(QUERY_NORM / normOf(squares), LARGEST_FACTOR / largestLane(largest));
  let withItself = f32x4.splat(0);
  for (let plane: usize = 0; plane < 3; plane++) {
    for (let p = 0; p < length; p += 4) {
      const whole = f32x4.nearest(mul(v128.load(scratch + plane * planeBytes + p * 4), f32x4.splat(scale)));
      inline.always(storeSteps(panel + (position & 3) * 4, 16, plane, p, whole));
      withItself = add(withItself, mul(whole, inline.always(centred(edge, plane, p))));
    }
  }

  const terms = panel + stepCount() * 16 + (position & 3) * QUERY_BYTES;
  store<f32>(terms, -2 / scale, UNIT * 4);
  // Σ a W aᵀ, in the form that cancels the factors' rounding where a target is like the query.
  store<f32>(terms, (2 * sumOfLanes(withItself)) / scale - sumOfLanes(own), OWN * 4);
  storeWeights(edge, terms);
}

/** The terms of a query that need only its mean, its gradient and its whitener L, where W = LᵀL. */
function storeWeights(edge: usize, terms: usize): void {
  for (let at: usize = 0; at < 12; at += 4) {
    store<f32>(terms + at, load<f32>(edge + at, MEAN) + load<f32>(edge + at, GRADIENT), COLOUR * 4);
  }
  let to = terms + SCATTER * 4;
  for (let row: usize = 0; row < 3; row++) {
    for (let col: usize = 0; col <= row; col++, to += 4) {
      let weight: f64 = 0;
      for (let k = row; k < 3; k++) {
        const line = edge + WHITENER + 2 * k * (k + 1);
        weight += <f64>load<f32>(line + row * 4) * <f64>load<f32>(line + col * 4);
      }
      store<f32>(to, <f32>(row === col ? weight : 2 * weight) / (stretchOf(row) * stretchOf(col)));
    }
  }
  for (let at: usize = 0; at < 24; at += 4) {
    store<f32>(terms + at, sqrt(<f32>length) * load<f32>(edge + at, WHITENER), MEAN_WHITENER * 4);
  }
}

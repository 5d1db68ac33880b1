// A k-d tree over the targets' mean colours. It splits at powers of two, so that a leaf is any aligned run of 16
// points, a branch is any aligned run of 16 leaves, and `index ^ 1`, `index ^ 2`, ... walk outwards from a node.
import { take } from "./arena";
import { edgeAt, MEAN, WHITENER } from "./edges";
import { add, mul, sub } from "./vectors";

export const FAN_BITS = 4;
export const FAN = 1 << FAN_BITS;
/** Four boxes side by side: | centre 0 | centre 1 | centre 2 | half-width 0 | half-width 1 | half-width 2 | */
export const BOXES_BYTES: usize = 96;

/** Each point is | mean colour (3) | edge |, in the tree's order. */
let points: usize = 0;
/** For the split just before each leaf: | value | byte offset of the axis |. */
let splits: usize = 0;
export let leafBoxes: usize = 0;
export let branchBoxes: usize = 0;
export let pointCount: i32 = 0;
export let branchCount: i32 = 0;

export function runsOf(count: i32, bits: i32): i32 {
  return (count + (1 << bits) - 1) >> bits;
}

export function layOutTree(count: i32): void {
  const branches = runsOf(count, 2 * FAN_BITS);
  points = take(<usize>count * 16);
  splits = take(<usize>branches * FAN * 8);
  leafBoxes = take(<usize>branches * (FAN / 4) * BOXES_BYTES);
  branchBoxes = take(<usize>runsOf(branches, 2) * BOXES_BYTES);
}

function pointAt(index: i32): usize {
  return points + <usize>index * 16;
}

export function edgeOfPoint(index: i32): i32 {
  return load<i32>(pointAt(index), 12);
}

export function buildTree(list: usize, count: i32): void {
  pointCount = count;
  branchCount = runsOf(count, 2 * FAN_BITS);
  for (let i = 0; i < count; i++) {
    const edge = load<i32>(list + <usize>i * 4);
    v128.store(pointAt(i), i32x4.replace_lane(v128.load(edgeAt(edge), MEAN), 3, edge));
  }
  split(0, count);
  storeBoxes(leafBoxes, branchCount * FAN, FAN);
  storeBoxes(branchBoxes, runsOf(branchCount, 2) * 4, FAN * FAN);
}

/** The leaf that a colour falls in. */
export function leafOf(colour: usize): i32 {
  const leaves = runsOf(pointCount, FAN_BITS);
  let leaf = 0;
  for (let step = leaves > 1 ? 1 << (31 - clz(leaves - 1)) : 0; step > 0; step >>= 1) {
    if (leaf + step >= leaves) continue;
    const cut = splits + <usize>(leaf + step) * 8;
    leaf += select(step, 0, load<f32>(colour + load<usize>(cut, 4)) >= load<f32>(cut));
  }
  return leaf;
}

function split(start: i32, end: i32): void {
  if (end - start <= FAN) return;
  const middle = start + (1 << (31 - clz(end - start - 1)));
  const axis = widestAxis(start, end);
  partition(start, end - 1, middle, axis);
  const cut = splits + <usize>(middle >> FAN_BITS) * 8;
  store<f32>(cut, load<f32>(pointAt(middle) + axis));
  store<usize>(cut, axis, 4);
  split(start, middle);
  split(middle, end);
}

/** Without the edge's index, whose bits as a float are denormal and slow. */
function colourOf(index: i32): v128 {
  return v128.and(v128.load(pointAt(index)), i32x4(-1, -1, -1, 0));
}

/** The axis along which a sample of the points differs most, as their own whiteners weigh it. */
function widestAxis(start: i32, end: i32): usize {
  const step = max(1, (end - start) >> 5);
  let variances = f32x4.splat(0);
  let weight0: f32 = 0;
  let weight1: f32 = 0;
  let weight2: f32 = 0;
  for (let i = start + step; i < end; i += step) {
    const difference = sub(colourOf(i), colourOf(start + end - 1 - i));
    variances = add(variances, mul(difference, difference));
    const l = edgeAt(edgeOfPoint(i)) + WHITENER;
    weight0 += load<f32>(l) + abs(load<f32>(l, 4)) + abs(load<f32>(l, 12));
    weight1 += load<f32>(l, 8) + abs(load<f32>(l, 16));
    weight2 += load<f32>(l, 20);
  }
  const width0 = f32x4.extract_lane(variances, 0) * weight0 * weight0;
  const width1 = f32x4.extract_lane(variances, 1) * weight1 * weight1;
  const width2 = f32x4.extract_lane(variances, 2) * weight2 * weight2;
  return width0 >= max(width1, width2) ? 0 : width1 >= width2 ? 4 : 8;
}

/** Hoare's selection: puts the point of a given rank in its place, the lower before it and the higher after. */
function partition(first: i32, last: i32, rank: i32, axis: usize): void {
  let low = pointAt(first);
  let high = pointAt(last);
  const place = pointAt(rank);
  while (low < high) {
    const pivot = load<f32>(low + (((high - low) >> 5) << 4) + axis);
    let left = low;
    let right = high;
    while (left <= right) {
      while (load<f32>(left + axis) < pivot) left += 16;
      while (load<f32>(right + axis) > pivot) right -= 16;
      if (left > right) break;
      const point = v128.load(left);
      v128.store(left, v128.load(right));
      v128.store(right, point);
      left += 16;
      right -= 16;
    }
    if (right < place) low = left;
    if (left > place) high = right;
  }
}

/** A box with no points gets NaN for its centre, which fails every comparison. */
function storeBoxes(boxes: usize, count: i32, size: i32): void {
  const half = f32x4.splat(0.5);
  for (let box = 0; box < count; box++) {
    let low = f32x4.splat(Infinity);
    let high = f32x4.splat(-Infinity);
    for (let i = box * size; i < min((box + 1) * size, pointCount); i++) {
      low = f32x4.pmin(low, colourOf(i));
      high = f32x4.pmax(high, colourOf(i));
    }
    const lane = boxes + <usize>(box >> 2) * BOXES_BYTES + <usize>(box & 3) * 4;
    storeInLane(lane, mul(add(high, low), half));
    storeInLane(lane + 48, mul(sub(high, low), half));
  }
}

/** Stores a colour down one lane of three vectors. */
export function storeInLane(lane: usize, colour: v128): void {
  store<f32>(lane, f32x4.extract_lane(colour, 0));
  store<f32>(lane, f32x4.extract_lane(colour, 1), 16);
  store<f32>(lane, f32x4.extract_lane(colour, 2), 32);
}

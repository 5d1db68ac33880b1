// What the search reads of each target, in the tree's order.
//
//   a quad, four targets side by side   | mean colour (3) | predicted colour (3) | whitener × √length (6) |
//   a sketch, one target                | cosines, read backwards | whitener (6) | edge | group |
import { restart, take } from "./arena";
import { dropSpareCopies, layOutCopies } from "./copies";
import { COEFFICIENTS_BYTES, fillCosines, layOutCosines, storeCoefficients } from "./cosines";
import { edgeAt, GRADIENT, GROUP, length, MEAN, WHITENER } from "./edges";
import { depth, layOutShortlist } from "./shortlist";
import { buildTree, edgeOfPoint, FAN, FAN_BITS, layOutTree, runsOf, storeInLane } from "./tree";
import { add } from "./vectors";

export const QUAD_PREDICTED: usize = 48;
export const QUAD_WHITENER: usize = 96;
export const QUAD_BYTES: usize = 192;
export const SKETCH_WHITENER: usize = COEFFICIENTS_BYTES;
export const SKETCH_EDGE: usize = 120;
export const SKETCH_GROUP: usize = 124;
export const SKETCH_BYTES: usize = 128;

export let quads: usize = 0;
export let sketches: usize = 0;

/** Lays out an index after the list of its targets, and returns the first address after it. */
export function layOutIndex(list: usize, count: i32, size: i32): usize {
  restart(list + <usize>count * 4);
  layOutShortlist(size);
  layOutCosines();
  layOutCopies(count);
  layOutTree(count);
  quads = take(<usize>runsOf(count, FAN_BITS) * (FAN / 4) * QUAD_BYTES);
  sketches = take(<usize>count * SKETCH_BYTES);
  return take(0);
}

/** Indexes a rising list of edges. */
export function buildIndex(list: usize, listed: i32): void {
  const count = dropSpareCopies(list, listed, depth);
  buildTree(list, count);
  fillCosines();
  for (let i = 0; i < count; i++) {
    const edge = edgeAt(edgeOfPoint(i));
    storeMeans(edge, laneOf(i));
    const sketch = sketches + <usize>i * SKETCH_BYTES;
    storeCoefficients(edge, sketch, true);
    v128.store(sketch, v128.load(edge, WHITENER), SKETCH_WHITENER);
    store<u64>(sketch, load<u64>(edge, WHITENER + 16), SKETCH_WHITENER + 16);
    store<i32>(sketch, edgeOfPoint(i), SKETCH_EDGE);
    store<i32>(sketch, load<i32>(edge, GROUP), SKETCH_GROUP);
  }
  // NaN fails every comparison, so the last leaf's spare lanes are never chosen.
  for (let i = count; i % FAN !== 0; i++) store<f32>(laneOf(i), NaN);
}

function laneOf(index: i32): usize {
  return quads + <usize>(index >> 2) * QUAD_BYTES + <usize>(index & 3) * 4;
}

/** Fills one lane of a quad. */
export function storeMeans(edge: usize, lane: usize): void {
  const mean = f32x4.replace_lane(v128.load(edge, MEAN), 3, 0);
  storeInLane(lane, mean);
  storeInLane(lane + QUAD_PREDICTED, add(mean, v128.load(edge, GRADIENT)));
  const scale = sqrt(<f32>length);
  for (let i: usize = 0; i < 6; i++) {
    store<f32>(lane + i * 16, scale * load<f32>(edge + i * 4, WHITENER), QUAD_WHITENER);
  }
}

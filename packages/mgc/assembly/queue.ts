// Targets whose mean colours pass wait here, so that each further bound runs over a batch with no branch to
// mispredict. The survivors are scored best first, which tightens the limit early and spares most of them.

import { storeCoefficients } from "./cosines";
import { edgeAt, GROUP, length, magnitude, WHITENER } from "./edges";
import { score } from "./pair";
import { clearShortlist, offer, worstScore } from "./shortlist";
import { SKETCH_BYTES, SKETCH_EDGE, SKETCH_GROUP, SKETCH_WHITENER } from "./targets";
import { add, distance, distanceByLanes, splatAt, sub, sumOfLanes } from "./vectors";

const BATCH: usize = 32;
/** Room for a batch and one more leaf, at four bytes a target. */
const LIST_BYTES = 256;
const POSITION_MASK: u32 = LIST_BYTES - 1;

const waitingBounds = memory.data(LIST_BYTES, 16);
const waitingSketches = memory.data(LIST_BYTES, 16);
const waitingRanks = memory.data(LIST_BYTES, 16);
const ranked = memory.data(LIST_BYTES, 16);
const queryWhitener = memory.data(96, 16);
const queryCoefficients = memory.data(96, 16);

let query: i32 = 0;
let waitingCount: usize = 0;
let rootSlack: f32 = 0;
let rootFactor: f32 = 0;
let limitShare: f32 = 1;
/** The shortlist's worst score, widened by all that rounding can add to a bound or take from a score. */
export let limit: f32 = 0;
export let scored: i32 = 0;

export function openQueue(edge: i32, epsilon: f32): void {
  const record = edgeAt(edge);
  query = edge;
  for (let i: usize = 0; i < 6; i++) v128.store(queryWhitener + i * 16, splatAt(record + WHITENER + i * 4));
  storeCoefficients(record, queryCoefficients, false);
  clearShortlist();
  waitingCount = 0;
  limit = Infinity;
  limitShare = 1 / (1 + epsilon);
  scored = 0;
  // The root of a score is a norm, so errors add to it: those of the colours, a few ulps of their magnitude and more
  // in a long sum, times the most that a whitener can stretch them. The dummy gradients cap that at √(length + 8) / 2.
  const pixels = <f32>length;
  rootSlack = 1e-6 * magnitude * sqrt(pixels * (pixels + 8)) * (1 + sqrt(pixels) / 8);
  rootFactor = 1.0001 + 1e-7 * pixels;
}

/** Adds the targets of one leaf that have a bit in `chosen`, with their bounds so far. */
export function enqueue(sketches: usize, bounds: usize, chosen: i32): void {
  let end = waitingCount * 4;
  for (let bits = chosen; bits !== 0; bits &= bits - 1) {
    const lane = <usize>ctz(bits);
    store<f32>(end, load<f32>(bounds + lane * 4), waitingBounds);
    store<usize>(end, sketches + lane * SKETCH_BYTES, waitingSketches);
    end += 4;
  }
  waitingCount = end / 4;
  if (waitingCount >= BATCH) scoreWaiting();
}

/** The parts of a symmetric score that four cosines make. */
function cosineTerms(sketch: usize, offset: usize): v128 {
  const d0 = sub(v128.load(sketch + offset), v128.load(queryCoefficients + offset));
  const d1 = sub(v128.load(sketch + offset, 32), v128.load(queryCoefficients + offset, 32));
  const d2 = sub(v128.load(sketch + offset, 64), v128.load(queryCoefficients + offset, 64));
  return add(
    inline.always(distanceByLanes(queryWhitener, d0, d1, d2)),
    inline.always(distance(sketch + SKETCH_WHITENER, d0, d1, d2)),
  );
}

/** Adds four cosines to the bound of each waiting target, and keeps those still within the limit. */
function sieve(offset: usize): void {
  const last = waitingCount * 4;
  const most = limit;
  let kept: usize = 0;
  for (let at: usize = 0; at < last; at += 4) {
    const sketch = load<usize>(at, waitingSketches);
    const bound = load<f32>(at, waitingBounds) + sumOfLanes(inline.always(cosineTerms(sketch, offset)));
    store<f32>(kept, bound, waitingBounds);
    store<usize>(kept, sketch, waitingSketches);
    kept += <usize>(bound <= most) * 4;
  }
  waitingCount = kept / 4;
}

/** Orders the waiting targets by counting, for each, those with a lower bound. That takes no unpredictable branch. */
function rankWaiting(): void {
  const last = waitingCount * 4;
  // A bound gives its lowest bits up for its position, which makes it unique and can only lower what is left.
  for (let at: usize = 0; at < last; at += 4) {
    store<u32>(at, (load<u32>(at, waitingBounds) & ~POSITION_MASK) | <u32>at, waitingBounds);
  }
  for (let at: usize = 0; at < last; at += 16) {
    const keys = v128.load(at, waitingBounds);
    let ranks = i32x4.splat(0);
    for (let other: usize = 0; other < last; other += 4) {
      ranks = i32x4.sub(ranks, i32x4.lt_s(v128.load32_splat(other, waitingBounds), keys));
    }
    v128.store(at, i32x4.shl(ranks, 2), waitingRanks);
  }
  for (let at: usize = 0; at < last; at += 4) {
    store<u32>(load<usize>(at, waitingRanks), load<u32>(at, waitingBounds), ranked);
  }
}

export function scoreWaiting(): void {
  inline.always(sieve(0));
  inline.always(sieve(16));
  rankWaiting();
  const group = load<i32>(edgeAt(query), GROUP);
  for (let at: usize = 0; at < waitingCount * 4; at += 4) {
    const key = load<u32>(at, ranked);
    if (reinterpret<f32>(key & ~POSITION_MASK) > limit) break;
    const sketch = load<usize>(key & POSITION_MASK, waitingSketches);
    if (load<i32>(sketch, SKETCH_GROUP) === group) continue;
    const edge = load<i32>(sketch, SKETCH_EDGE);
    offer(edge, score(query, edge));
    scored++;
    const root = sqrt(worstScore()) * rootFactor + rootSlack;
    limit = root * root * limitShare;
  }
  waitingCount = 0;
}

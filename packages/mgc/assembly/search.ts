// The exact best targets of one query. Ever tighter lower bounds stand between a target and its full score:
// its branch's box, its leaf's box, the mean colours seen from both sides, and (in queue.ts) eight cosines.
import { edgeAt, GRADIENT, MEAN } from "./edges";
import { enqueue, limit, openQueue, scored, scoreWaiting } from "./queue";
import { storeRow } from "./shortlist";
import { QUAD_BYTES, QUAD_PREDICTED, QUAD_WHITENER, quads, SKETCH_BYTES, sketches, storeMeans } from "./targets";
import { BOXES_BYTES, branchBoxes, branchCount, FAN, FAN_BITS, leafBoxes, leafOf, runsOf } from "./tree";
import { add, distanceByLanes, mul, splatAt, sub } from "./vectors";

/** The query as a quad with four equal lanes, then the magnitudes of its whitener. */
const queryQuad = memory.data(288, 16);
const QUERY_MAGNITUDES: usize = QUAD_BYTES;
const leafBounds = memory.data(FAN * 4, 16);

/** Where a query's search begins. Queries taken in this order find their targets in the cache. */
export function homeOf(edge: i32): i32 {
  const record = edgeAt(edge);
  const mean = f32x4.replace_lane(v128.load(record, MEAN), 3, 0);
  v128.store(leafBounds, add(mean, v128.load(record, GRADIENT)));
  return leafOf(leafBounds);
}

/** Writes the query's row, and returns the number of pairs that were scored in full. */
export function search(edge: i32, home: i32, epsilon: f32): i32 {
  begin(edge);
  openQueue(edge, epsilon);
  const homeBranch = home >> FAN_BITS;
  const fours = runsOf(branchCount, 2);
  for (let step = 0, seen = 0; seen < fours; step++) {
    const four = (homeBranch >> 2) ^ step;
    if (four >= fours) continue;
    seen++;
    const near = nearBoxes(branchBoxes + <usize>four * BOXES_BYTES);
    for (let i = 0; near !== 0 && i < 4; i++) {
      const lane = (homeBranch ^ i) & 3;
      if (near & (1 << lane)) searchBranch(four * 4 + lane, home);
    }
  }
  scoreWaiting();
  storeRow();
  return scored;
}

function begin(edge: i32): void {
  const record = edgeAt(edge);
  storeMeans(record, queryQuad);
  for (let at = queryQuad; at < queryQuad + QUAD_BYTES; at += 16) v128.store(at, splatAt(at));
  for (let i: usize = 0; i < 6; i++) {
    v128.store(queryQuad + i * 16, f32x4.abs(v128.load(queryQuad + i * 16, QUAD_WHITENER)), QUERY_MAGNITUDES);
  }
}

/** A bit for each of four boxes that may hold a candidate, by interval arithmetic on the query's whitener. */
function nearBoxes(boxes: usize): i32 {
  const l = queryQuad + QUAD_WHITENER;
  const size = queryQuad + QUERY_MAGNITUDES;
  const d0 = sub(v128.load(boxes), v128.load(queryQuad, QUAD_PREDICTED));
  const d1 = sub(v128.load(boxes, 16), v128.load(queryQuad, QUAD_PREDICTED + 16));
  const d2 = sub(v128.load(boxes, 32), v128.load(queryQuad, QUAD_PREDICTED + 32));
  const h0 = v128.load(boxes, 48);
  const h1 = v128.load(boxes, 64);
  const h2 = v128.load(boxes, 80);
  const gap0 = gapSquared(mul(v128.load(l), d0), mul(v128.load(size), h0));
  const gap1 = gapSquared(
    add(mul(v128.load(l, 16), d0), mul(v128.load(l, 32), d1)),
    add(mul(v128.load(size, 16), h0), mul(v128.load(size, 32), h1)),
  );
  const gap2 = gapSquared(
    add(add(mul(v128.load(l, 48), d0), mul(v128.load(l, 64), d1)), mul(v128.load(l, 80), d2)),
    add(add(mul(v128.load(size, 48), h0), mul(v128.load(size, 64), h1)), mul(v128.load(size, 80), h2)),
  );
  return i32x4.bitmask(f32x4.le(add(add(gap0, gap1), gap2), f32x4.splat(limit)));
}

/** The squared distance from zero to an interval. NaN stays NaN. */
function gapSquared(centre: v128, halfWidth: v128): v128 {
  const gap = f32x4.pmax(sub(f32x4.abs(centre), halfWidth), f32x4.splat(0));
  return mul(gap, gap);
}

function searchBranch(branch: i32, home: i32): void {
  const boxes = leafBoxes + <usize>branch * (FAN / 4) * BOXES_BYTES;
  let near = 0;
  for (let i = 0; i < FAN / 4; i++) near |= inline.always(nearBoxes(boxes + <usize>i * BOXES_BYTES)) << (4 * i);
  // Moves the bit of leaf i to place i ^ turn, so that the home branch is walked outwards from the home leaf.
  const turn = branch === home >> FAN_BITS ? home & (FAN - 1) : 0;
  if (turn & 1) near = ((near & 0x5555) << 1) | ((near >> 1) & 0x5555);
  if (turn & 2) near = ((near & 0x3333) << 2) | ((near >> 2) & 0x3333);
  if (turn & 4) near = ((near & 0x0f0f) << 4) | ((near >> 4) & 0x0f0f);
  if (turn & 8) near = ((near & 0x00ff) << 8) | ((near >> 8) & 0x00ff);
  for (; near !== 0; near &= near - 1) {
    inline.always(searchLeaf(branch * FAN + (ctz(near) ^ turn)));
  }
}

/** Queues the leaf's targets whose mean colours are near enough. */
function searchLeaf(leaf: i32): void {
  let near = 0;
  for (let i = 0; i < FAN / 4; i++) {
    const quad = quads + <usize>(leaf * (FAN / 4) + i) * QUAD_BYTES;
    // Storing the first half makes V8 finish it before it loads the second, and so keep all in registers.
    const half = inline.always(meanTerm(queryQuad, quad));
    v128.store(leafBounds + <usize>i * 16, half);
    const bounds = add(half, inline.always(meanTerm(quad, queryQuad)));
    v128.store(leafBounds + <usize>i * 16, bounds);
    near |= i32x4.bitmask(f32x4.le(bounds, f32x4.splat(limit))) << (4 * i);
  }
  inline.always(enqueue(sketches + <usize>leaf * FAN * SKETCH_BYTES, leafBounds, near));
}

/** The part of a one-way score that the mean colours make. */
function meanTerm(from: usize, to: usize): v128 {
  const d0 = sub(v128.load(to), v128.load(from, QUAD_PREDICTED));
  const d1 = sub(v128.load(to, 16), v128.load(from, QUAD_PREDICTED + 16));
  const d2 = sub(v128.load(to, 32), v128.load(from, QUAD_PREDICTED + 32));
  return inline.always(distanceByLanes(from + QUAD_WHITENER, d0, d1, d2));
}

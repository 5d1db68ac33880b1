// Lists the pairs worth scoring, by MGC. In a photo most sides have a plain best partner, which a loop of like seams
// confirms. So a shallow pass over all sides settles those, and a deep one follows among the few that remain.
import { EdgeSet } from "@puzzlewerk/mgc";
import { axisOf, directionOf, NONE, opposite, pieceOf, sideCount, trustedSeams } from "@puzzlewerk/placement";
import { sharedBuffer } from "@puzzlewerk/pool";
import type { Tiles } from "../../model/tiles.js";
import { brightnessAt, readSides } from "../edges.js";
import type { TileFacts } from "../measure.js";
import { familiesOf, gather, type Rows, type Share, sidesIn } from "../share.js";
import { clockwiseWalks } from "../walk.js";
import { depthWithin, type Plan } from "./plan.js";

/** The darker and the brighter half of turned sides are also searched this far into each other: a share, and a count. */
const OVERLAP = 0.03;
const LEAST_OVERLAP = 400;
const BRIGHTNESS_SAMPLES = 7;
/** The records of so many sides stay in the processor's cache in any order. */
const CACHED_SIDES = 10_000;

/** The best partners of a share of the sides. */
export function firstPass(facts: TileFacts, { half, part, parts }: Share, { depth, epsilon }: Plan): Rows {
  const { tiles, orientations } = facts;
  const families = familiesOf(orientations);
  // Sides of like brightness list each other, so in this order a worker scores mostly its own, and from its cache.
  let targets = sidesIn(tiles.count, families[half % families.length]);
  if (families.length === 1 || parts > 1 || targets.length > CACHED_SIDES) targets = byBrightness(tiles, targets);
  let own = targets;
  if (families.length === 1) {
    const middle = targets.length / 2;
    const reach = epsilon > 0 ? Math.min(middle, LEAST_OVERLAP + Math.ceil(OVERLAP * targets.length)) : middle;
    own = targets.subarray(half * middle, (half + 1) * middle);
    targets = half === 0 ? targets.subarray(0, middle + reach) : targets.subarray(middle - reach);
  }
  const boundOf = (index: number): number => Math.floor((index * own.length) / parts);
  return search(facts, own.subarray(boundOf(part), boundOf(part + 1)), targets.toSorted(), depth, epsilon);
}

/** For the sides of one share of the first pass that it left unsettled, their best partners among all such sides. */
export function secondPass(facts: TileFacts, first: readonly Rows[], share: number, plan: Plan): Rows {
  const { tiles, orientations } = facts;
  const isSettled = new Uint8Array(sideCount(tiles.count));
  const settled = trustedSeams(gather(tiles.count, first, 1));
  for (const side of settled) isSettled[side] = 1;
  const queries = first[share].sides.filter((side) => !isSettled[side]);
  const families = familiesOf(orientations);
  const family = families[axisOf(queries[0]) % families.length];
  const targets = sidesIn(tiles.count, family).filter((side) => !isSettled[side]);
  return search(
    facts,
    queries,
    targets,
    depthWithin(plan.secondDepth, isSettled.length - settled.length),
    plan.epsilon,
  );
}

/** The targets are sides of one family in rising order, and the queries are among them. */
function search(facts: TileFacts, queries: Int32Array, targets: Int32Array, depth: number, epsilon: number): Rows {
  const { tiles, orientations, bleed } = facts;
  const sides = new Int32Array(sharedBuffer(queries.byteLength));
  const candidates = new Int32Array(sharedBuffer(queries.byteLength * depth));
  if (queries.length === 0) return { sides, depth, candidates };
  const edges = new EdgeSet(readSides(tiles, targets, bleed));
  const edgeOf = new Int32Array(sideCount(tiles.count));
  for (let edge = 0; edge < targets.length; edge++) edgeOf[targets[edge]] = edge;

  // Upright sides meet only the opposite direction; turned ones meet all of their family, and share one search.
  const inDirection = (list: Int32Array, direction: number | undefined): Int32Array =>
    direction === undefined ? list : list.filter((side) => directionOf(side) === direction);
  const edgesOf = (list: Int32Array): Int32Array => list.map((side) => edgeOf[side]);
  let row = 0;
  for (const direction of orientations === 1 ? familiesOf(1)[axisOf(queries[0])] : [undefined]) {
    const asking = inDirection(queries, direction);
    const meeting = inDirection(targets, direction === undefined ? direction : opposite(direction));
    const found = edges.best({ queries: edgesOf(asking), targets: edgesOf(meeting), depth, epsilon }).candidates;
    sides.set(asking, row);
    for (let at = 0; at < found.length; at++) candidates[row * depth + at] = found[at] < 0 ? NONE : targets[found[at]];
    row += asking.length;
  }
  edges.dispose();
  return { sides, depth, candidates };
}

/** Sides from dark to bright, by a counting sort. */
function byBrightness(tiles: Tiles, sides: Int32Array): Int32Array {
  const walks = clockwiseWalks(tiles);
  const levels = new Uint8Array(sides.length);
  const starts = new Int32Array(257);
  for (let at = 0; at < sides.length; at++) {
    const { corner, along, length } = walks[directionOf(sides[at])];
    const first = pieceOf(sides[at]) * tiles.width * tiles.height * 4 + corner;
    let sum = 0;
    for (let sample = 0.5; sample < BRIGHTNESS_SAMPLES; sample++) {
      sum += brightnessAt(tiles.data, first + along * Math.floor((sample * length) / BRIGHTNESS_SAMPLES));
    }
    levels[at] = sum / BRIGHTNESS_SAMPLES;
    starts[levels[at] + 1]++;
  }
  for (let level = 1; level < starts.length; level++) starts[level] += starts[level - 1];
  const sorted = new Int32Array(sides.length);
  for (let at = 0; at < sides.length; at++) sorted[starts[levels[at]]++] = sides[at];
  return sorted;
}

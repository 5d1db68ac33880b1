import { areaOf, type Motion, motionBetween, type Sighting } from "@puzzlewerk/imaging";
import type { Arrangement } from "./arrangement.js";
import { Board } from "./assemble/board.js";
import { inPixels } from "./assemble/conclude.js";
import { extend } from "./assemble/extend.js";
import { contactsOf, sizeOf } from "./contacts.js";
import type { Found } from "./find.js";
import type { Rim } from "./rim/rim.js";
import { firstModel } from "./seam/model.js";
import { compose, relative, STILL } from "./seam/pose.js";
import { Seams } from "./seam/seams.js";

/** A sighting is taken if it has this chance among those that are still free. */
const LEAST_CHANCE = 0.8;
/** Fragments clash if this share of either's rim lies well inside the other, that is by `DEPTH` steps. */
const CLASH = 0.1;
const DEPTH = 3;

/**
 * Lays fragments where they were sighted on the reference, the surest first, so that none lies on another. Those too
 * plain to be sighted are then joined by their edges.
 */
export function layOnReference(
  fragments: Found[],
  sightings: Sighting[][],
  { rims, step, seed }: { rims: Rim[]; step: number; seed: number },
): Arrangement {
  const outlines = fragments.map(({ outline }) => outline);
  const board = new Board(new Seams(rims, firstModel(false)));
  const poseOf = (fragment: number, motion: Motion): Motion => {
    const { cos, sin, dx, dy } = compose(motion, motionBetween({ x: 0, y: 0 }, rims[fragment].centre, 0));
    return { cos, sin, dx: dx / step, dy: dy / step };
  };
  const placed: number[] = [];
  const motions = fragments.map(() => STILL);
  const confidences = fragments.map(() => 0);
  const merit = (fragment: number): number => (sightings[fragment][0]?.chance ?? 0) + 1e-9 * areaOf(outlines[fragment]);
  for (const fragment of [...fragments.keys()].sort((a, b) => merit(b) - merit(a))) {
    const isFree = ({ motion }: Sighting): boolean => {
      const pose = poseOf(fragment, motion);
      return !placed.some((other) => board.isNear(other, fragment, pose) && clash(board, other, fragment, pose));
    };
    const free = sightings[fragment].filter(isFree);
    const ruledOut = sightings[fragment].reduce((sum, each) => sum + (free.includes(each) ? 0 : each.chance), 0);
    const chance = Math.min(1, (free[0]?.chance ?? 0) / Math.max(1 - ruledOut, 0.01));
    if (chance < LEAST_CHANCE) continue;
    placed.push(fragment);
    board.poses[fragment] = poseOf(fragment, free[0].motion);
    motions[fragment] = free[0].motion;
    confidences[fragment] = chance;
  }
  if (placed.length > 0 && placed.length < fragments.length) {
    for (const [fragment, confidence] of extend(board, placed, seed)) {
      placed.push(fragment);
      motions[fragment] = inPixels(board.poses[fragment], rims[fragment], step);
      confidences[fragment] = confidence;
    }
  }
  const laid = outlines.map((outline, k) => (confidences[k] ? { outline, group: 0, motion: motions[k] } : undefined));
  return {
    groups: placed.length > 0 ? [placed] : [],
    motions,
    confidences,
    joins: contactsOf(laid, sizeOf(outlines)).map(({ a, b }) => ({
      pieces: [a, b],
      confidence: confidences[a] * confidences[b],
    })),
    decisions: placed.map((fragment) => confidences[fragment]),
    onReference: true,
  };
}

function clash({ seams, poses }: Board, a: number, b: number, pose: Motion): boolean {
  const sinks = (fixed: number, moving: number, seen: Motion): boolean => {
    const { gaps, nearest } = seams.trace(fixed, seams.rims[moving], seen);
    const { count } = seams.rims[moving];
    let inside = 0;
    for (let k = 0; k < count; k++) if (nearest[k] >= 0 && gaps[k] < -DEPTH) inside++;
    return inside > CLASH * count;
  };
  return sinks(a, b, relative(poses[a], pose)) || sinks(b, a, relative(pose, poses[a]));
}

import {
  type Curve,
  distance,
  lengthOf,
  type Point,
  pointAt,
  resampleOutline,
  smoothOutline,
} from "@puzzlewerk/imaging";

/** A knob is this many steps round, each of this share of a piece's width. */
const STEPS = 16;
const STEP = 0.04;

/** The tip of a tab or blank, and the direction of the side that it is on. */
export interface Knob extends Point {
  heading: number;
}

/** The tabs and blanks that an outline shows: stretches that curl nearly shut around a disc of the right size. */
export function findKnobs(outline: Curve, size: number): Knob[] {
  const count = Math.max(STEPS, Math.round(lengthOf(outline) / (STEP * size)));
  const even = smoothOutline(resampleOutline(outline, count), 1);
  const knobs: Knob[] = [];
  const curls = (start: number): boolean => {
    const [from, first, middle, second, to] = [0, 0.25, 0.5, 0.75, 1].map((share) =>
      pointAt(even, start + share * STEPS),
    );
    const isRound =
      distance(first, second) > 0.19 * size && Math.min(distance(from, middle), distance(middle, to)) > 0.19 * size;
    return isRound && distance(from, to) < 0.27 * size;
  };
  for (let start = 0; start < count; start++) {
    if (!curls(start)) continue;
    // The tip lies midway along the run of stretches that curl.
    let end = start;
    while (end < start + STEPS && curls(end + 1)) end++;
    const [from, tip, to] = [0, STEPS / 2, STEPS].map((steps) => pointAt(even, Math.round((start + end) / 2) + steps));
    knobs.push({ ...tip, heading: Math.atan2(to.y - from.y, to.x - from.x) });
    start = end + STEPS / 2;
  }
  return knobs;
}

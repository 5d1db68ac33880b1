import type { CostCache } from "../model/cost-cache.js";
import { DOWN, NONE, opposite, RIGHT, STEP_X, STEP_Y, sideCount, sideFacing } from "../model/pose.js";
import type { Segment } from "../model/segment.js";

/** Seams that growth should keep where it can. */
export interface Bonds {
  /** By side: the side that it was joined to, or `NONE`. */
  readonly partners: Int32Array;
  /** By side: the nats taken off that seam's cost. */
  readonly strengths: Float32Array;
}

/** A bond this strong is followed without looking at other pieces. */
export const FIRM = 30;
/** A bond that gives way only to a far better piece. */
const LOOSE = 8;
/** The margin, in nats, that makes a seam firm. */
export const FIRM_MARGIN = 3;

export function noBonds(pieces: number): Bonds {
  return { partners: new Int32Array(sideCount(pieces)).fill(NONE), strengths: new Float32Array(sideCount(pieces)) };
}

/** Bonds for all seams within segments: firm where a seam has no close rival, and otherwise loose. */
export function bondsOf(cache: CostCache, segments: readonly Segment[]): Bonds {
  const { pieces } = cache.matches;
  const bonds = noBonds(pieces);
  const keyOf = (x: number, y: number): number => y * (2 * pieces + 1) + x;
  for (const { poses, xs, ys } of segments) {
    if (poses.length < 2) continue;
    const byCell = new Map<number, number>();
    for (let at = 0; at < poses.length; at++) byCell.set(keyOf(xs[at], ys[at]), poses[at]);
    for (let at = 0; at < poses.length; at++) {
      for (let direction = RIGHT; direction <= DOWN; direction++) {
        const neighbour = byCell.get(keyOf(xs[at] + STEP_X[direction], ys[at] + STEP_Y[direction]));
        if (neighbour === undefined) continue;
        const side = sideFacing(poses[at], direction);
        const other = sideFacing(neighbour, opposite(direction));
        bonds.partners[side] = other;
        bonds.partners[other] = side;
        bonds.strengths[side] = bonds.strengths[other] = cache.margin(side, other) > FIRM_MARGIN ? FIRM : LOOSE;
      }
    }
  }
  return bonds;
}

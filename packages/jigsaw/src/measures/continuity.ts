// One plain yardstick for seams, the same for every cut and measure: the step across a seam beside the steps inside its tiles.

import { clamp } from "@puzzlewerk/imaging";
import { DOWN, type Grid, mix, opposite, RIGHT, sideOf } from "@puzzlewerk/placement";
import { lineStep } from "../model/colour.js";
import type { Sides } from "./sides.js";
import { backwards, inset, type Walk } from "./walk.js";

/** Steps of about this many levels are not seen. */
const UNSEEN = 3;
/** The log ratio that true seams mostly stay within, and the most that one seam can count. */
const SLACK = 0.15;
const WORST = 1.5;
/** A long side is sampled. */
const MOST_SAMPLES = 64;
const TILES_SAMPLED = 100;

export interface SeamLook {
  /** From 0, where the picture goes on as smoothly as within the tiles, to 1.5. */
  readonly brokenness: number;
  /** Above 0 where detail runs across the seam: the sides fit better as they lie than shifted. Plain sides give 0. */
  readonly detail: number;
  /** How far the plainer side departs from a smooth gradient, in levels. */
  readonly texture: number;
  /** Whether the two sides are exactly alike, as only in a drawing. */
  readonly isFlush: boolean;
  readonly length: number;
}

export class Continuity {
  /** `gap` is the pixels lost between neighbours. */
  constructor(
    private readonly sides: Sides,
    private readonly gap: number,
  ) {}

  look(side: number, other: number): SeamLook {
    return this.compare(this.sides.walkOf(side), backwards(this.sides.walkOf(other)));
  }

  /** The mean brokenness of the tiles as they lie in a grid, or with no grid, of strangers. */
  brokennessIn(grid: Grid | undefined): number {
    const { count } = this.sides;
    return this.meanBrokenness((piece, direction) => {
      const next = grid ? piece + (direction === RIGHT ? 1 : grid.cols) : (mix(2 * piece + direction) >>> 0) % count;
      if (next >= count || (grid && direction === RIGHT && next % grid.cols === 0)) return undefined;
      return this.look(sideOf(piece, direction), sideOf(next, opposite(direction)));
    });
  }

  /** The mean brokenness of cuts through the tiles themselves: what true seams have in this picture. */
  brokennessWithin(grid: Grid | undefined): number {
    return this.meanBrokenness((piece, direction) => {
      const [near, far] = [
        this.sides.walkOf(sideOf(piece, direction)),
        backwards(this.sides.walkOf(sideOf(piece, opposite(direction)))),
      ];
      // Off the middle, where a finer cut would have its seams.
      const lines = Math.floor((0.29 + 0.1 * (piece % 2)) * (near.depth - this.gap));
      if (lines < 1 || (direction === RIGHT ? grid?.cols : grid?.rows) === 1) return undefined;
      return this.compare(inset(near, lines + this.gap), inset(far, near.depth - lines));
    });
  }

  private meanBrokenness(lookAt: (piece: number, direction: number) => SeamLook | undefined): number {
    const { count } = this.sides;
    let [sum, length] = [0, 0];
    for (
      let piece = 0;
      piece < count;
      piece += count <= TILES_SAMPLED ? 1 : 1 + ((mix(piece) >>> 0) % Math.ceil((2 * count) / TILES_SAMPLED))
    ) {
      for (const direction of [RIGHT, DOWN]) {
        const look = lookAt(piece, direction);
        sum += look ? look.brokenness * look.length : 0;
        length += look?.length ?? 0;
      }
    }
    return sum / Math.max(length, 1);
  }

  /** Two lines that run the same way. */
  private compare(ours: Walk, theirs: Walk): SeamLook {
    const { data } = this.sides;
    const spacing = Math.ceil(ours.length / MOST_SAMPLES);
    const count = Math.floor(Math.min(ours.length, theirs.length) / spacing);
    const a = ours.corner;
    const b = theirs.corner;
    const aStride = spacing * ours.along;
    const bStride = spacing * theirs.along;
    const depth = Math.min(1 + this.gap, ours.depth - 1, theirs.depth - 1);
    const half = count >> 1;
    const across = lineStep(data, a, aStride, b, bStride, count);
    const inside =
      lineStep(data, a, aStride, a + depth * ours.inward, aStride, count) +
      lineStep(data, b, bStride, b + depth * theirs.inward, bStride, count);
    const shifted =
      lineStep(data, a, aStride, b + half * bStride, bStride, half) +
      lineStep(data, a + half * aStride, aStride, b, bStride, half);
    return {
      brokenness: clamp(Math.log((across + UNSEEN) / (inside / 2 + UNSEEN)) - SLACK, 0, WORST),
      detail: Math.min(WORST, Math.log((shifted / 2 + UNSEEN) / (across + UNSEEN))),
      texture: Math.min(bendOf(data, a, aStride, count), bendOf(data, b, bStride, count)),
      isFlush: across === 0,
      length: ours.length,
    };
  }
}

/** The mean second difference of a line's green, over a sixth of its length. */
function bendOf(data: Sides["data"], start: number, stride: number, count: number): number {
  const reach = Math.ceil(count / 6);
  let sum = 0;
  for (let at = reach; at < count - reach; at++) {
    const middle = start + at * stride + 1;
    sum += Math.abs(data[middle] - (data[middle - reach * stride] + data[middle + reach * stride]) / 2);
  }
  return sum / Math.max(1, count - 2 * reach);
}

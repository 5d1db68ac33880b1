import type { Matches } from "../../model/matches.js";
import {
  firstSideOf,
  NONE,
  opposite,
  pieceOf,
  poseOf,
  poseShowing,
  sideCount,
  sideFacing,
  turnStep,
} from "../../model/pose.js";
import type { Grid } from "../../model/puzzle.js";
import type { Random } from "../../model/random.js";
import { SegmentSet } from "../../model/segment-set.js";
import { Ratios } from "../ratios.js";

/** A whole layout, as the side that each side touches, or `NONE`. It is the same wherever and however the layout lies. */
export type Chromosome = Int32Array;

/** The ways to choose a neighbour, in order. One is used only when those before it have nothing left to place. */
const [AGREED, BUDDY, BEST_FREE] = [0, 1, 2];
/** The chance that a placement ignores the parents' agreement, or takes any piece instead of the best. */
const MUTATION_RATE = 0.001;
/** How many of a side's free candidates are tried against all the neighbours of a cell. */
const CANDIDATES_TRIED = 3;
/** How many free poses are sampled when all of a side's candidates have been used. */
const POSES_SAMPLED = 32;

/** The kernel-growing crossover: a child starts as one piece, and gains a neighbour at a time. */
export class Crossover {
  private readonly matches: Matches;
  private readonly random: Random;
  private readonly kernel: SegmentSet;
  /** By side: its mutual best match, or `NONE`. */
  private readonly buddies: Int32Array;
  /** The kernel's open sides, by the way of choosing that each is waiting for. */
  private readonly waiting: number[][] = [[], [], []];
  /** All pieces, with the first `freeCount` not yet in the kernel, and where each piece stands in that list. */
  private readonly free: Int32Array;
  private readonly freeIndex: Int32Array;
  private freeCount = 0;

  constructor(matches: Matches, grid: Grid | undefined, random: Random) {
    this.matches = matches;
    this.random = random;
    this.kernel = new SegmentSet(matches.pieces, matches.orientations, grid);
    this.buddies = new Int32Array(sideCount(matches.pieces)).fill(NONE);
    for (const { side, other, ratio } of new Ratios(matches).bestMatches()) {
      if (ratio >= 1) break;
      this.buddies[side] = other;
      this.buddies[other] = side;
    }
    this.free = new Int32Array(matches.pieces).map((_, piece) => piece);
    this.freeIndex = this.free.slice();
  }

  breed(mother: Chromosome, father: Chromosome): Chromosome {
    const { kernel, waiting } = this;
    const child = new Int32Array(mother.length).fill(NONE);
    kernel.reset();
    this.freeCount = this.matches.pieces;
    for (const sides of waiting) sides.length = 0;
    this.admit(this.anyFreePiece(), child);
    while (this.freeCount > 0) {
      const way = waiting[AGREED].length > 0 ? AGREED : waiting[BUDDY].length > 0 ? BUDDY : BEST_FREE;
      if (waiting[way].length === 0) break;
      const side = this.takeAny(waiting[way]);
      if (child[side] !== NONE) continue;
      const other = this.choose(way, side, mother[side], father[side]);
      if (other !== NONE && this.isFree(other)) {
        if (kernel.join(side, other)) this.admit(pieceOf(other), child);
      } else if (way !== BEST_FREE) {
        waiting[way + 1].push(side);
      }
    }
    return child;
  }

  private choose(way: number, side: number, mothers: number, fathers: number): number {
    if (way === AGREED) return mothers === fathers && this.random() >= MUTATION_RATE ? mothers : NONE;
    if (way === BEST_FREE) return this.bestFree(side);
    const buddy = this.buddies[side];
    return mothers === buddy || fathers === buddy ? buddy : NONE;
  }

  /** The free side that best fills the cell beyond `side`, or `NONE` if that cell lies outside the frame. */
  private bestFree(side: number): number {
    const { kernel, matches } = this;
    const { candidates, depth, orientations } = matches;
    const facing = opposite(kernel.directionOf(side));
    let best = sideFacing(poseOf(this.anyFreePiece(), 0), facing);
    const neighbours: number[] = [];
    if (!kernel.forEachSeam(side, best, (_, neighbour) => neighbours.push(neighbour))) return NONE;
    if (this.random() < MUTATION_RATE) return best;

    let least = Infinity;
    const consider = (other: number): void => {
      const pose = poseShowing(other, facing);
      let cost = 0;
      for (const neighbour of neighbours)
        cost += matches.cost(neighbour, sideFacing(pose, opposite(kernel.directionOf(neighbour))));
      if (cost >= least) return;
      least = cost;
      best = other;
    };
    let tried = 0;
    for (let slot = side * depth; slot < (side + 1) * depth && tried < CANDIDATES_TRIED; slot++) {
      if (candidates[slot] === NONE || !this.isFree(candidates[slot])) continue;
      consider(candidates[slot]);
      tried++;
    }
    if (tried > 0) return best;
    const start = this.freeIndex[pieceOf(best)];
    for (let k = 0; k < Math.min(this.freeCount, POSES_SAMPLED / orientations) && least > 0; k++) {
      const piece = this.free[(start + k) % this.freeCount];
      for (let turns = 0; turns < 4; turns += turnStep(orientations))
        consider(sideFacing(poseOf(piece, turns), facing));
    }
    return best;
  }

  /** Notes the seams and open sides of a piece that has joined the kernel. */
  private admit(piece: number, child: Chromosome): void {
    const { free, freeIndex } = this;
    const last = free[--this.freeCount];
    free[freeIndex[piece]] = last;
    freeIndex[last] = freeIndex[piece];
    free[this.freeCount] = piece;
    freeIndex[piece] = this.freeCount;
    for (let side = firstSideOf(piece); side < firstSideOf(piece + 1); side++) {
      const other = this.kernel.partnerOf(side);
      child[side] = other;
      if (other === NONE) this.waiting[AGREED].push(side);
      else child[other] = side;
    }
  }

  private takeAny(sides: number[]): number {
    const index = Math.floor(this.random() * sides.length);
    const side = sides[index];
    sides[index] = sides[sides.length - 1];
    sides.pop();
    return side;
  }

  private isFree(side: number): boolean {
    return this.freeIndex[pieceOf(side)] < this.freeCount;
  }

  private anyFreePiece(): number {
    return this.free[Math.floor(this.random() * this.freeCount)];
  }
}

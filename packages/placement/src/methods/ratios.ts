import type { Matches } from "../model/matches.js";
import { NONE, sideCount } from "../model/pose.js";

/** Two sides that may be neighbours. */
export interface Match {
  readonly side: number;
  readonly other: number;
  /** The match's cost over its best rival's, on either side. Below 1, each side is the other's best. */
  readonly ratio: number;
}

/** Tells whether a candidate, given also by its index in `Matches.candidates`, is still in the running. */
export type CandidateFilter = (side: number, other: number, slot: number) => boolean;

/** Each side's two best candidates, from which any match's ratio follows. */
export class Ratios {
  /** By side: the index in `Matches.candidates` of its best candidate, or `NONE`. */
  readonly bestSlots: Int32Array;
  private readonly matches: Matches;
  private readonly runnerUpCosts: Float32Array;
  /** Added to both terms of a ratio, so that 0 against 0 is a tie. */
  private readonly slack: number;

  constructor(matches: Matches, allows: CandidateFilter = () => true) {
    const { pieces, depth, candidates, costs } = matches;
    this.matches = matches;
    this.bestSlots = new Int32Array(sideCount(pieces)).fill(NONE);
    this.runnerUpCosts = new Float32Array(sideCount(pieces)).fill(Infinity);
    let total = 0;
    for (let side = 0; side < sideCount(pieces) && depth > 0; side++) {
      const end = (side + 1) * depth;
      if (candidates[side * depth] !== NONE) total += costs[side * depth];
      // Whatever a full row leaves out costs at least as much as its last entry.
      this.runnerUpCosts[side] = costs[end - 1];
      for (let slot = side * depth; slot < end && candidates[slot] !== NONE; slot++) {
        if (!allows(side, candidates[slot], slot)) continue;
        if (this.bestSlots[side] !== NONE) {
          this.runnerUpCosts[side] = costs[slot];
          break;
        }
        this.bestSlots[side] = slot;
      }
    }
    this.slack = (1e-6 * total) / sideCount(pieces) || Number.MIN_VALUE;
  }

  /** A side's best partner, or `NONE`. */
  bestOf(side: number): number {
    const slot = this.bestSlots[side];
    return slot === NONE ? NONE : this.matches.candidates[slot];
  }

  match(side: number, other: number, cost: number): Match {
    const rival = Math.min(this.rivalCost(side, other), this.rivalCost(other, side));
    return { side, other, ratio: (cost + this.slack) / (rival + this.slack) };
  }

  /** Every side's best match, a mutual one only once, the lowest ratio first. */
  bestMatches(): Match[] {
    const found: Match[] = [];
    this.bestSlots.forEach((slot, side) => {
      if (slot === NONE) return;
      const other = this.matches.candidates[slot];
      if (side < other || this.bestOf(other) !== side) found.push(this.match(side, other, this.matches.costs[slot]));
    });
    return found.sort(byRatio);
  }

  private rivalCost(side: number, other: number): number {
    const slot = this.bestSlots[side];
    return slot === NONE || this.matches.candidates[slot] === other
      ? this.runnerUpCosts[side]
      : this.matches.costs[slot];
  }
}

export const byRatio = (a: Match, b: Match): number => a.ratio - b.ratio;

/** The index in `Matches.candidates` of `other` among a side's candidates, or `NONE`. */
export function slotOf({ candidates, depth }: Matches, side: number, other: number): number {
  for (let slot = side * depth; slot < (side + 1) * depth; slot++) if (candidates[slot] === other) return slot;
  return NONE;
}

import type { Matches } from "../../model/matches.js";
import { NONE, sideCount } from "../../model/pose.js";
import type { SegmentSet } from "../../model/segment-set.js";
import { type Match, Ratios, slotOf } from "../ratios.js";

/** The candidate matches that have not been rejected. */
export class Universe {
  private readonly matches: Matches;
  private readonly rejected: Uint8Array;

  constructor(matches: Matches) {
    this.matches = matches;
    this.rejected = new Uint8Array(matches.candidates.length);
  }

  reject({ side, other }: Match): void {
    for (const slot of [slotOf(this.matches, side, other), slotOf(this.matches, other, side)]) {
      if (slot !== NONE) this.rejected[slot] = 1;
    }
  }

  /** Each open side's best match of those that could join two components, with ratios among those alone. */
  bestMatches(components: SegmentSet): Match[] {
    const open = new Uint8Array(sideCount(this.matches.pieces)).map((_, side) =>
      Number(components.partnerOf(side) === NONE),
    );
    const allows = (side: number, other: number, slot: number): boolean =>
      open[side] === 1 && open[other] === 1 && this.rejected[slot] === 0 && components.canJoin(side, other);
    return new Ratios(this.matches, allows).bestMatches();
  }
}

import { median } from "@puzzlewerk/imaging";
import { type Candidate, DECOY_WEIGHT } from "../match/search.js";
import { mirrored, type Rim } from "../rim/rim.js";
import { compose, relative } from "../seam/pose.js";
import type { Board } from "./board.js";

/** The tail is placed by the best few decoys. */
const TAIL = 7;
/** Chance fits become e times rarer with this much more evidence. */
const TAIL_SCALE = 1.4;
const LOWEST = 4;
/** Only so many of the best decoys that are still open are weighed again. */
const WEIGHED = 150;
/** In square steps. */
const COLLISION = 20;

/**
 * The evidence that chance reaches about once among the rims that are still open. Mirror images never truly fit, so
 * the best fits of mirrored fragments show it, whatever the kind of edge and picture (Elias and Gygi's decoy search).
 */
export class Bar {
  private readonly mirrors: Rim[] = [];
  private decoys: Candidate[] = [];

  constructor(private readonly board: Board) {}

  use(decoys: Candidate[]): void {
    this.decoys = decoys.toSorted((a, b) => b.evidence - a.evidence);
  }

  height(): number {
    const { seams } = this.board;
    const open: Candidate[] = [];
    for (const decoy of this.decoys) {
      const { a, b, pose } = decoy;
      if (!this.board.isOpen(decoy)) continue;
      this.mirrors[b] ??= mirrored(seams.rims[b]);
      if (this.collides(decoy)) continue;
      if (open.push({ ...decoy, evidence: seams.weighContact(seams.trace(a, this.mirrors[b], pose)) }) === WEIGHED)
        break;
    }
    open.sort((a, b) => b.evidence - a.evidence);
    // In an exponential tail, each decoy's rank tells how far it lies below the best of all. A few may be no chance,
    // as where the picture is symmetric or a fragment is there twice, so the median counts.
    const heights = open
      .slice(0, TAIL)
      .map(({ evidence }, k) => evidence + TAIL_SCALE * Math.log(DECOY_WEIGHT * (k + 1)));
    return heights.length > 0 ? Math.max(LOWEST, median(heights)) : LOWEST;
  }

  /** Whether a decoy overlaps a neighbour of the fragment that it fits, which would rule out a real match too. */
  private collides({ a, b, pose }: Candidate): boolean {
    const { seams, poses, groupOf } = this.board;
    const laid = compose(poses[a], pose);
    return groupOf[a].members.some(
      (other) =>
        other !== a &&
        this.board.isNear(other, b, laid) &&
        seams.trace(other, this.mirrors[b], relative(poses[other], laid)).overlap > COLLISION,
    );
  }
}

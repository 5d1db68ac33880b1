import { pieceOf, turned } from "@puzzlewerk/placement";
import type { Findings } from "../find/pieces.js";
import { fitSides, type Profile, profileOf, type Tolerances } from "./fit.js";
import type { SeamFit } from "./model.js";
import { sketchDistance, sketchesOf } from "./sketch.js";

/** The sides of a puzzle, made ready for fitting. A side is `piece * 4 + direction`. */
export class SideSet {
  private readonly profiles: Profile[];
  readonly sketches: Float32Array;
  readonly tabs: number[];
  readonly blanks: number[];
  /** 1 for a tab, -1 for a blank, 0 for a flat side. */
  readonly signs: Int8Array;
  /** Whether the piece's previous and next sides are flat. */
  private readonly flatBefore: Int8Array;
  private readonly flatAfter: Int8Array;

  constructor(readonly findings: Findings) {
    const sides = findings.pieces.flatMap((piece) => piece.sides);
    this.profiles = sides.map(profileOf);
    this.sketches = sketchesOf(this.profiles);
    this.signs = Int8Array.from(sides, ({ kind }) => ({ tab: 1, blank: -1, flat: 0 })[kind]);
    const flatAt = (turns: number): Int8Array =>
      this.signs.map((_, side) => Number(this.signs[turned(side, turns)] === 0));
    this.flatBefore = flatAt(3);
    this.flatAfter = flatAt(1);
    this.tabs = [...sides.keys()].filter((side) => this.signs[side] > 0);
    this.blanks = [...sides.keys()].filter((side) => this.signs[side] < 0);
  }

  /** At how many of a seam's two ends only one of the pieces meets the frame. */
  frameBreaks(side: number, other: number): number {
    const { flatBefore, flatAfter } = this;
    return (flatAfter[side] ^ flatBefore[other]) + (flatBefore[side] ^ flatAfter[other]);
  }

  /** The `count` sides of the other kind whose sketches are most like this one's. */
  shortlist(side: number, count: number): number[] {
    const best: number[] = [];
    const distances: number[] = [];
    for (const other of this.signs[side] > 0 ? this.blanks : this.tabs) {
      if (pieceOf(other) === pieceOf(side)) continue;
      const distance = sketchDistance(this.sketches, side, other) + this.frameBreaks(side, other);
      if (best.length === count && distance >= distances[count - 1]) continue;
      let at = Math.min(best.length, count - 1);
      for (; at > 0 && distances[at - 1] > distance; at--) {
        best[at] = best[at - 1];
        distances[at] = distances[at - 1];
      }
      best[at] = other;
      distances[at] = distance;
    }
    return best;
  }

  try(tab: number, blank: number, tolerances: Tolerances): SeamFit {
    const { pieces } = this.findings;
    const fit = fitSides(this.profiles[tab], this.profiles[blank], tolerances) as SeamFit;
    fit.apart = pieces[pieceOf(tab)].picture !== pieces[pieceOf(blank)].picture;
    return fit;
  }
}

import { norm } from "@puzzlewerk/imaging";
import { NONE, opposite, pieceOf, poseOf, STEP_X, STEP_Y, sideCount, sideFacing, turned } from "@puzzlewerk/placement";
import { axesOf, type Findings, type FoundPiece } from "../find/pieces.js";
import { fitSides, type Profile, profileOf, type Tolerances } from "./fit.js";
import type { SeamFit } from "./model.js";
import { sketchDistance, sketchesOf } from "./sketch.js";

/** The sides of a puzzle, made ready for fitting. */
export class SideSet {
  private readonly profiles: Profile[];
  readonly sketches: Float32Array;
  /** The logarithm of the piece's width along each side. */
  private readonly spans: number[];
  readonly tabs: number[];
  readonly blanks: number[];
  /** 1 for a tab, -1 for a blank, 0 for a side that is flat or inside a section. */
  readonly signs: Int8Array;
  readonly flats: Int8Array;
  readonly guessed: Int8Array;
  /** The side to which each is already joined in a section, or `NONE`. */
  readonly joined: Int32Array;
  private readonly crowds = new Map<number, number>();
  /** Whether the piece's previous and next sides are flat. */
  private readonly flatBefore: Int8Array;
  private readonly flatAfter: Int8Array;

  constructor(readonly findings: Findings) {
    const sides = findings.pieces.flatMap((piece) => piece.sides);
    this.profiles = sides.map((side, at) => profileOf(side, findings.pieces[pieceOf(at)].flat));
    this.spans = findings.pieces
      .map(axesOf)
      .flatMap((axes) => [...axes, ...axes].map(({ x, y }) => Math.log(norm(x, y))));
    this.sketches = sketchesOf(this.profiles);
    this.signs = Int8Array.from(sides, ({ kind, hidden }) => (hidden ? 0 : { tab: 1, blank: -1, flat: 0 }[kind]));
    this.flats = Int8Array.from(sides, ({ kind }) => Number(kind === "flat"));
    this.guessed = Int8Array.from(sides, ({ guessed }) => Number(Boolean(guessed)));
    const flatAt = (turns: number): Int8Array => this.flats.map((_, side) => this.flats[turned(side, turns)]);
    this.flatBefore = flatAt(3);
    this.flatAfter = flatAt(1);
    for (const [side, sign] of this.signs.entries()) {
      const own = this.classOf(sign, this.flatBefore[side], this.flatAfter[side]);
      this.crowds.set(own, (this.crowds.get(own) ?? 0) + 1);
    }
    this.joined = joinsWithinSections(findings.pieces);
    this.tabs = [...sides.keys()].filter((side) => this.signs[side] > 0);
    this.blanks = [...sides.keys()].filter((side) => this.signs[side] < 0);
  }

  /** At how many of a seam's two ends only one of the pieces meets the frame. */
  frameBreaks(side: number, other: number): number {
    const { flatBefore, flatAfter } = this;
    return (flatAfter[side] ^ flatBefore[other]) + (flatBefore[side] ^ flatAfter[other]);
  }

  /** How many sides this one could meet without breaking the frame. */
  crowdOf(side: number): number {
    return this.crowds.get(this.classOf(-this.signs[side], this.flatAfter[side], this.flatBefore[side])) ?? 0;
  }

  private classOf(sign: number, flatBefore: number, flatAfter: number): number {
    return 4 * sign + 2 * flatBefore + flatAfter;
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

  /** Fits a tab and a blank, given in either order. */
  try(side: number, other: number, tolerances: Tolerances): SeamFit {
    const [tab, blank] = this.signs[side] > 0 ? [side, other] : [other, side];
    const { pieces } = this.findings;
    const fit = fitSides(this.profiles[tab], this.profiles[blank], tolerances) as SeamFit;
    fit.apart = pieces[pieceOf(tab)].picture !== pieces[pieceOf(blank)].picture;
    fit.span = this.spans[tab] - this.spans[blank];
    return fit;
  }
}

function joinsWithinSections(pieces: FoundPiece[]): Int32Array {
  const joined = new Int32Array(sideCount(pieces.length)).fill(NONE);
  const cells = pieces.flatMap(({ section }, piece) =>
    section ? { ...section, pose: poseOf(piece, section.turns) } : [],
  );
  const poses = new Map(cells.map(({ index, col, row, pose }) => [`${index},${col},${row}`, pose]));
  for (const { index, col, row, pose } of cells) {
    for (let direction = 0; direction < 4; direction++) {
      const next = poses.get(`${index},${col + STEP_X[direction]},${row + STEP_Y[direction]}`);
      if (next !== undefined) joined[sideFacing(pose, direction)] = sideFacing(next, opposite(direction));
    }
  }
  return joined;
}

import { mixOf } from "../damage.js";
import { TERM_WEIGHTS } from "../fitted.js";
import type { TileFacts } from "../measure.js";

/** The coefficients in one filter: see assembly/model.ts. */
export const TERMS = 13;

/** A value for the detail bands, and one for the level band. */
export type ByBand<Value> = readonly [detail: Value, level: Value];

/** The terms of the cost. Those of the seam have a weight for each band, and the planes' for brightness and colour. */
export const SEAM_TERMS = ["colourMisfit", "brightnessMisfit", "colourTexture", "brightnessTexture"] as const;
export const PLANE_TERMS = ["planeMean", "planeStep", "planeSlope", "planeTexture"] as const;
export type Term = (typeof SEAM_TERMS)[number] | (typeof PLANE_TERMS)[number];

/** What each term weighs, in nats for each doubling. */
export type Weights = Readonly<Record<Term, ByBand<number>>>;

/** How true seams look in one puzzle. It is plain data, so that one worker can fit it for all. */
export interface SeamModel {
  /** Three rows that turn RGB into brightness and two colour channels. */
  readonly colours: readonly (readonly number[])[];
  /** The variance that even a flat side has. */
  readonly floor: ByBand<number>;
  /** What the steps at a JPEG's block edges add to the floor: a factor, and the most. */
  readonly blockGain: ByBand<number>;
  readonly blockLimit: ByBand<number>;
  /** The activity at which a place counts as half busy. */
  readonly pivot: ByBand<number>;
  /** By channel. */
  readonly filters: readonly ByBand<readonly number[]>[];
  readonly weights: Weights;
}

/** Orthonormal, so that noise stays independent between the channels. */
const OPPONENT_COLOURS = [
  [0.57735, 0.57735, 0.57735],
  [Math.SQRT1_2, 0, -Math.SQRT1_2],
  [0.40825, -0.8165, 0.40825],
];

/** JPEG's own channels (ITU-R BT.601) at the same scale: its brightness is free of the colours' bleeding. */
const JPEG_COLOURS = [
  [0.5083, 0.9979, 0.1938],
  [-0.2868, -0.5632, 0.85],
  [0.85, -0.7118, -0.1382],
];

/** Longer sides tell more, but not in proportion: their pixels are not independent. It is 1 at 28 pixels. */
export const evidenceOf = ({ width, height }: TileFacts["tiles"]): number => (Math.sqrt(width * height) / 28) ** 0.6;

function weightsFor(facts: TileFacts): Weights {
  const weightOf = (term: Term, scale: number): [Term, number[]] => [
    term,
    [0, 1].map((band) => scale * mixOf(facts, (kind) => TERM_WEIGHTS[kind][term][band])),
  ];
  return Object.fromEntries([
    ...SEAM_TERMS.map((term) => weightOf(term, evidenceOf(facts.tiles))),
    ...PLANE_TERMS.map((term) => weightOf(term, 1)),
  ]) as never;
}

/** The model before fitting: each side predicts its own outermost line. */
export function plainModel(facts: TileFacts): SeamModel {
  const { gap, bleed } = facts;
  const outermost = Array.from({ length: TERMS }, (_, term) => (term === 0 ? 1 : 0));
  // Blocks laid on after shuffling, or seen across a gap, say nothing of the seam.
  const hasOwnBlocks = bleed === 0 && gap === 0;
  return {
    colours: bleed > 0 ? JPEG_COLOURS : OPPONENT_COLOURS,
    floor: hasOwnBlocks ? [0.7, 0.15] : [2, 2],
    blockGain: [1.5, 3],
    blockLimit: hasOwnBlocks ? [5, 20] : [0, 0],
    pivot: [1, 1],
    filters: [0, 1, 2].map(() => [outermost, outermost]),
    weights: weightsFor(facts),
  };
}

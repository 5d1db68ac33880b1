import type { TileFacts } from "../measure.js";

/** The coefficients in one filter: see assembly/model.ts. */
export const TERMS = 13;

/** A value for the detail bands, and one for the level band. */
export type ByBand<Value> = readonly [detail: Value, level: Value];

/** What each term of the cost weighs, in nats for each doubling. */
export interface Weights {
  readonly colourMisfit: ByBand<number>;
  readonly brightnessMisfit: ByBand<number>;
  readonly colourTexture: ByBand<number>;
  readonly brightnessTexture: ByBand<number>;
}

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

// Each set was fitted once, by logistic regression of true seams against their closest rivals, for sides of 28 pixels.
const CLEAN: Weights = {
  colourMisfit: [0.52, 1.2],
  brightnessMisfit: [-0.24, 0.15],
  colourTexture: [0.4, 0.6],
  brightnessTexture: [-0.3, 0.35],
};
const NOISY: Weights = {
  colourMisfit: [0, 0.8],
  brightnessMisfit: [0.3, 0.82],
  colourTexture: [0, 0.5],
  brightnessTexture: [1.85, 0.36],
};
const BLEEDING: Weights = {
  colourMisfit: [0.04, 0.21],
  brightnessMisfit: [0.35, 1.27],
  colourTexture: [0, 0.07],
  brightnessTexture: [0.15, 1.24],
};
const ERODED: Weights = {
  colourMisfit: [0, 1],
  brightnessMisfit: [0.25, -0.18],
  colourTexture: [0.3, 0.8],
  brightnessTexture: [0.1, -0.38],
};

function combined(a: Weights, aShare: number, b: Weights, bShare: number): Weights {
  const term = (name: keyof Weights): ByBand<number> => [
    aShare * a[name][0] + bShare * b[name][0],
    aShare * a[name][1] + bShare * b[name][1],
  ];
  return {
    colourMisfit: term("colourMisfit"),
    brightnessMisfit: term("brightnessMisfit"),
    colourTexture: term("colourTexture"),
    brightnessTexture: term("brightnessTexture"),
  };
}

/** The model before fitting: each side predicts its own outermost line. */
export function plainModel({ tiles, gap, bleed, grain }: TileFacts): SeamModel {
  const outermost = Array.from({ length: TERMS }, (_, term) => (term === 0 ? 1 : 0));
  // Longer sides tell more, but not in proportion: their pixels are not independent.
  const evidence = (Math.sqrt(tiles.width * tiles.height) / 28) ** 0.6;
  // Blocks laid on after shuffling, or seen across a gap, say nothing of the seam.
  const hasOwnBlocks = bleed === 0 && gap === 0;
  return {
    colours: bleed > 0 ? JPEG_COLOURS : OPPONENT_COLOURS,
    floor: hasOwnBlocks ? [0.7, 0.15] : [2, 2],
    blockGain: [1.5, 3],
    blockLimit: hasOwnBlocks ? [1.5, 7] : [0, 0],
    pivot: [1, 1],
    filters: [0, 1, 2].map(() => [outermost, outermost]),
    weights: combined(bleed > 0 ? BLEEDING : gap > 0 ? ERODED : CLEAN, evidence * (1 - grain), NOISY, evidence * grain),
  };
}

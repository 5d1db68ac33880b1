// Evidence is the natural logarithm of how much likelier a seam's looks are if it is true than if it is a chance fit.
import type { Palette } from "../rim/palette.js";
import { COLOUR, describeRun, FEATURES, SHAPE } from "./features.js";
import { NETWORK } from "./fitted.js";
import type { Model } from "./model.js";
import type { Trace } from "./trace.js";

/** For each square step of overlap. */
export const OVERLAP_COST = 0.5;

/**
 * The network has seen only generated breaks, and the plain sum knows nothing of a seam's ends and width. Together
 * they do better on real breaks than either does alone.
 */
const BLEND = 0.6;

const features = /* @__PURE__ */ new Float64Array(FEATURES);
const weights = /* @__PURE__ */ Float64Array.from(NETWORK);

/** A unit of the network is a weight for each feature, a bias, and the weight of its output. */
export const UNIT = FEATURES + 2;

/** The first unit is linear, so that evidence grows with a seam's length. The others are bounded, and correct it. */
export function runEvidence(network: Float64Array, run: Float64Array): number {
  let evidence = 0;
  for (let at = 0; at < network.length; at += UNIT) {
    let sum = network[at + FEATURES];
    for (let k = 0; k < FEATURES; k++) sum += network[at + k] * run[k];
    evidence += at === 0 ? sum : (network[at + FEATURES + 1] * sum) / (1 + Math.abs(sum));
  }
  return evidence;
}

/** The calibrated odds alone. Details overlap by half, and colours also move together, so each counts for a share. */
export const plainEvidence = (run: Float64Array): number =>
  (run[SHAPE] + run[SHAPE + 1]) / 2 + (run[COLOUR] + run[COLOUR + 1] + run[COLOUR + 2] + run[COLOUR + 3]) / 4;

/** The evidence that a traced seam is true. */
export function evidenceOf(trace: Trace, model: Model, palette: Palette): number {
  let evidence = -OVERLAP_COST * trace.overlap;
  for (const run of trace.runs) {
    describeRun(trace, run, model, palette, features);
    evidence += BLEND * (runEvidence(weights, features) + plainEvidence(features));
  }
  return evidence;
}

import type { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { firstSideOf, NONE, pieceOf } from "../model/pose.js";
import { CONFIDENCE_WEIGHTS } from "./confidence-weights.js";

/** Leads and gains are capped here, in nats: beyond it they tell nothing more. */
const MOST_LEAD = 5;
const MOST_GAIN = 10;
/** A lead this small is a tie, as between equal tiles. */
const TIE = 0.05;

/** By piece: the mean of a value over its seams. */
function overSeams(board: Board, valueAt: (side: number, other: number) => number): Float32Array {
  const means = new Float32Array(board.cells.length);
  for (let piece = 0; piece < means.length; piece++) {
    let sum = 0;
    let count = 0;
    for (let side = firstSideOf(piece); side < firstSideOf(piece + 1); side++) {
      const other = board.partnerOf(side);
      if (other === NONE) continue;
      sum += valueAt(side, other);
      count++;
    }
    means[piece] = count === 0 ? 0 : sum / count;
  }
  return means;
}

/**
 * Gives what a seam's chance of being true is regressed on, in an array that the next call overwrites: 1, its lead over
 * its rivals, whether it ties with them, the lead of the seams round it, and its gain over strangers.
 */
export function seamFeatures(cache: CostCache, board: Board): (side: number, other: number) => Float64Array {
  const spread = (values: Float32Array): Float32Array => overSeams(board, (_, other) => values[pieceOf(other)]);
  const leadOf = (side: number, other: number): number =>
    Math.max(-MOST_LEAD, Math.min(MOST_LEAD, cache.margin(side, other)));
  // Among many pieces that are much alike, a search finds some false seams that lead, but not a whole region of them.
  const nearby = spread(spread(overSeams(board, leadOf)));
  const features = new Float64Array(5).fill(1);
  return (side, other) => {
    features[1] = leadOf(side, other);
    features[2] = Number(Math.abs(features[1]) < TIE);
    features[3] = Math.min(nearby[pieceOf(side)], nearby[pieceOf(other)]);
    features[4] = Math.min(MOST_GAIN, cache.openCosts[side] + cache.openCosts[other] - cache.cost(side, other));
    return features;
  };
}

/** By piece: the estimated share of its neighbours on the board that are its true ones. */
export function confidences(cache: CostCache, board: Board): Float32Array {
  const featuresOf = seamFeatures(cache, board);
  const chances = overSeams(board, (side, other) => {
    const features = featuresOf(side, other);
    let logit = 0;
    for (let at = 0; at < features.length; at++) logit += CONFIDENCE_WEIGHTS[at] * features[at];
    return 1 / (1 + Math.exp(-logit));
  });
  return chances.length === 1 ? chances.fill(1) : chances;
}

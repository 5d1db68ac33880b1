import type { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { firstSideOf, NONE, pieceOf, sideCount } from "../model/pose.js";

/** Leads and gains are capped here, in nats: beyond it they tell nothing more. */
const MOST_LEAD = 5;
const MOST_GAIN = 10;
/** A lead this small is a tie, as between equal tiles. */
const TIE = 0.05;

// A logistic regression, fitted once on solved benchmark pictures, clean and damaged.
const BASE = 1.94;
const PER_LEAD = 0.07;
const IF_TIED = -3.36;
const PER_LEAD_NEARBY = 2.28;
const PER_GAIN = 0.47;

/** By piece: the estimated share of its neighbours on the board that are its true ones. */
export function confidences(cache: CostCache, board: Board): Float32Array {
  const pieces = board.cells.length;
  const partners = new Int32Array(sideCount(pieces)).map((_, side) => board.partnerOf(side));
  /** By piece: the mean of a value over its seams. */
  const overSeams = (valueAt: (side: number, other: number) => number): Float32Array =>
    new Float32Array(pieces).map((_, piece) => {
      let sum = 0;
      let count = 0;
      for (let side = firstSideOf(piece); side < firstSideOf(piece + 1); side++) {
        if (partners[side] === NONE) continue;
        sum += valueAt(side, partners[side]);
        count++;
      }
      return count === 0 ? 0 : sum / count;
    });
  const spread = (values: Float32Array): Float32Array => overSeams((_, other) => values[pieceOf(other)]);
  const leadOf = (side: number, other: number): number =>
    Math.max(-MOST_LEAD, Math.min(MOST_LEAD, cache.margin(side, other)));

  // Among many pieces that are much alike, a search finds some false seams that lead, but not a whole region of them.
  const nearby = spread(spread(overSeams(leadOf)));
  const chances = overSeams((side, other) => {
    const lead = leadOf(side, other);
    const logit =
      BASE +
      (Math.abs(lead) < TIE ? IF_TIED : PER_LEAD * lead) +
      PER_LEAD_NEARBY * Math.min(nearby[pieceOf(side)], nearby[pieceOf(other)]) +
      PER_GAIN * Math.min(MOST_GAIN, -cache.energyOf(side, other));
    return 1 / (1 + Math.exp(-logit));
  });
  return pieces === 1 ? chances.fill(1) : chances;
}

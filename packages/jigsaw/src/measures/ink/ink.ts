import { NONE, type Ranking, rankAll } from "@puzzlewerk/placement";
import type { MeasureDefinition, TileFacts } from "../measure.js";
import { balancingPrices } from "./balance.js";
import { gatherEvidence } from "./evidence.js";
import { looksLikeText } from "./tones.js";

/** Each side's likeliest partners by evidence, negated, with the prices that turn evidence into costs. */
interface InkModel extends Ranking {
  readonly prices: Float64Array;
  readonly frameCosts: Float32Array;
}

/** The partners remembered for each side. A blank side has many that are equally good. */
const DEPTH = 96;
/** Every pair is weighed, so the measure is not chosen unasked beyond this many pixels of seam: some ten seconds. */
const MOST_SEAM_PIXELS = 1e9;

/** Whether the tiles are text, and few enough. */
export function suitsInk({ tiles, orientations }: TileFacts): boolean {
  const seamPixels = (tiles.count * orientations) ** 2 * (tiles.width + tiles.height);
  return seamPixels <= MOST_SEAM_PIXELS && looksLikeText(tiles);
}

/** For black-on-white text. A cost is minus the log of the chance that the two sides are partners. */
export const inkMeasure: MeasureDefinition<InkModel> = {
  unit: "nats",
  shortlisted: false,
  closesLoops: false,
  noteOn: () => ({
    code: "document",
    level: "info",
    message: "The tiles look like printed text, and were matched by their ink.",
  }),

  learn(facts) {
    const { seam, frames } = gatherEvidence(facts);
    const ranking = rankAll(facts.tiles.count, facts.orientations, (side, other) => -seam(side, other), DEPTH);
    const prices = balancingPrices(ranking, frames);
    return { ...ranking, prices, frameCosts: frames.map((frame, side) => Math.max(0, prices[side] - frame)) };
  },

  scorer(_facts, { depth, candidates, costs, prices, frameCosts }) {
    /** What a side's row says of a partner. One that is not there is worse than the last that is. */
    const listed = (side: number, other: number): number => {
      let at = side * depth;
      for (; at < (side + 1) * depth && candidates[at] !== NONE; at++) if (candidates[at] === other) return costs[at];
      return at > side * depth ? costs[at - 1] : 0;
    };
    return {
      frameCosts,
      cost: (side, other) =>
        Math.fround(Math.max(0, prices[side] + prices[other] + Math.max(listed(side, other), listed(other, side)))),
    };
  },
};

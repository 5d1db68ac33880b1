import { DOWN, LEFT, type Note, RIGHT, type Shortlist, trustedSeams, UP } from "@puzzlewerk/placement";
import type { Tiles } from "../../model/tiles.js";
import type { MeasureDefinition } from "../measure.js";
import { rankFamily } from "../rank/rank-family.js";
import { adaptiveScorer } from "./cost.js";
import { fitModel, innerExamples, seamExamples } from "./fit.js";
import { plainModel, type SeamModel } from "./model.js";

/** With fewer trusted seams than this for each tile, they are only the easiest, and no fair sample. */
const FAIR_SAMPLE = 0.7;
const FEWEST_SEAMS = 24;

const BLEED_NOTE: Note = {
  code: "colour-bleed",
  level: "info",
  message: "Colours bleed across the tiles' edges, as in a JPEG, and were matched with that in mind.",
};

/** A likelihood of the seam under a model that is fitted to the puzzle itself. */
export const adaptiveMeasure: MeasureDefinition<SeamModel> = {
  unit: "nats",
  shortlisted: true,
  closesLoops: true,
  noteOn: ({ bleed }) => (bleed > 0 ? BLEED_NOTE : undefined),
  learn(facts, shortlist) {
    const { tiles, gap, bleed } = facts;
    const start = plainModel(facts);
    const fromInside = (): SeamModel => fitModel(tiles, innerExamples(tiles, gap), start);
    if (!shortlist) return fromInside();
    const fromSeams = (sides: number[], otherwise: () => SeamModel): SeamModel =>
      sides.length / 2 < FEWEST_SEAMS ? otherwise() : fitModel(tiles, seamExamples(tiles, sides), start);
    const trusted = trustedSeams(shortlist);
    if (bleed === 0)
      return trusted.length / 2 < FAIR_SAMPLE * tiles.count ? fromInside() : fromSeams(trusted, fromInside);
    // Bleeding shows only at real seams, so a first model serves to find more of them.
    const first = fromSeams(trusted, fromInside);
    return fromSeams(trustedSeams(reranked(tiles, shortlist, first)), () => first);
  },
  scorer: ({ tiles }, model) => adaptiveScorer(tiles, model),
};

function reranked(tiles: Tiles, { depth, candidates }: Shortlist, model: SeamModel): Shortlist {
  const all = { directions: [UP, RIGHT, DOWN, LEFT], from: 0, to: tiles.count };
  const { costRows, dispose } = adaptiveScorer(tiles, model);
  const costs = costRows(all, candidates);
  dispose();
  return rankFamily(tiles.count, { depth, shares: [all], candidates: [candidates] }, [costs], 4);
}

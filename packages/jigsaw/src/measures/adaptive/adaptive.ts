import { type Shortlist, sideCount, trustedSeams } from "@puzzlewerk/placement";
import type { Note } from "../../model/notes.js";
import type { Tiles } from "../../model/tiles.js";
import type { MeasureDefinition } from "../measure.js";
import { rankRows } from "../rank/rank.js";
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
export const adaptiveMeasure = {
  unit: "nats",
  shortlisted: true,
  closesLoops: true,
  noteOn: ({ bleed }) => (bleed > 0 ? BLEED_NOTE : undefined),
  learn(facts, shortlist): SeamModel {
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
} satisfies MeasureDefinition<SeamModel>;

function reranked(tiles: Tiles, { depth, candidates }: Shortlist, model: SeamModel): Shortlist {
  const sides = new Int32Array(sideCount(tiles.count)).map((_, side) => side);
  const { costRows, dispose } = adaptiveScorer(tiles, model);
  const costs = costRows({ sides, depth, candidates });
  dispose();
  return rankRows([{ sides, depth, candidates, costs }], 0, sides.length, 4);
}

import { adaptiveMeasure } from "../adaptive/adaptive.js";
import type { SeamModel } from "../adaptive/model.js";
import { mixOf } from "../damage.js";
import { BLENDS } from "../fitted.js";
import type { MeasureDefinition, TileFacts } from "../measure.js";
import { networkScorer } from "./cost.js";
import type { Weights } from "./network.js";

/** The network reads this many lines of a tile. */
const SMALLEST_TILE = 8;

/** Whether the tiles are damaged, so that the network is worth its time. */
export const suitsLearned = ({ tiles, bleed, gap, grain, isNoise }: TileFacts): boolean =>
  (bleed > 0 || gap > 0 || grain > 0.5) && !isNoise && Math.min(tiles.width, tiles.height) >= SMALLEST_TILE;

/**
 * A small network, trained on photos after JPEG, wear, scaling and noise, together with the adaptive measure, which
 * knows less of damage but more of the puzzle in hand.
 */
export const learnedMeasure: MeasureDefinition<{ adaptive: SeamModel; network: Weights }> = {
  ...adaptiveMeasure,
  load: async () => (await import("./fitted.js")).WEIGHTS,
  learn: (facts, shortlist, loaded) => ({
    adaptive: adaptiveMeasure.learn(facts, shortlist),
    network: loaded as Weights,
  }),
  scorer(facts, model) {
    const adaptive = adaptiveMeasure.scorer(facts, model.adaptive);
    const network = networkScorer(facts, model.network);
    const adaptiveShare = mixOf(facts, (kind) => BLENDS[kind].adaptive);
    const networkShare = mixOf(facts, (kind) => BLENDS[kind].network);
    return {
      cost: (side, other) => adaptiveShare * adaptive.cost(side, other) + networkShare * network.cost(side, other),
      dispose() {
        adaptive.dispose();
        network.dispose();
      },
    };
  },
};

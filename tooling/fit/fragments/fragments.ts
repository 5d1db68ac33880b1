// The network that weighs a seam between two free-form fragments.

import { seededRandom } from "../../../packages/placement/src/model/random.js";
import type { Part } from "../part.js";
import { lossOf, train } from "./network.js";
import { anyPuzzle } from "./puzzles.js";
import { samplesOf } from "./samples.js";

const PUZZLES = 140;
/** One puzzle in so many is kept out of the fit, to show whether it generalises. */
const HELD_OUT = 8;

export const fragmentsPart: Part = {
  file: "packages/fragments/src/seam/fitted.ts",
  async fit({ photos, share, log }) {
    const random = seededRandom(1);
    const puzzles = Array.from({ length: Math.max(2, Math.round(share * PUZZLES)) }, (_, index) =>
      samplesOf(anyPuzzle(photos[index % photos.length], random), random),
    );
    const [fitted, held] = [false, true].map((out) => puzzles.filter((_, k) => (k % HELD_OUT === 1) === out).flat());
    const network = train(fitted, random);
    for (const [name, samples] of Object.entries({ fitted, "held out": held })) {
      const [colour, shape] = [false, true].map((blank) => lossOf(network, samples, blank).toFixed(3));
      log(`${samples.length} samples ${name}: ${colour} nats lost for each true seam, and ${shape} by shape alone`);
    }
    return { NETWORK: Array.from(network, (weight) => Number(weight.toFixed(3))) };
  },
};

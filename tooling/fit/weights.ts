// For each kind of damage: the weights of the adaptive measure's terms, and the shares of that measure and the network
// in the learned one. Each side's true partner is to be likely among its rivals, which puts every cost in nats.
import { adaptiveMeasure } from "../../packages/jigsaw/src/measures/adaptive/adaptive.js";
import {
  evidenceOf,
  PLANE_TERMS,
  SEAM_TERMS,
  type Weights,
} from "../../packages/jigsaw/src/measures/adaptive/model.js";
import type { DamageKind } from "../../packages/jigsaw/src/measures/damage.js";
import { networkScorer } from "../../packages/jigsaw/src/measures/learned/cost.js";
import { WEIGHTS } from "../../packages/jigsaw/src/measures/learned/fitted.js";
import { costRowsOneByOne, gather, sharesOf } from "../../packages/jigsaw/src/measures/share.js";
import { firstPass } from "../../packages/jigsaw/src/measures/shortlist/shortlist.js";
import { type Random, seededRandom } from "../../packages/placement/src/model/random.js";
import type { Part } from "./part.js";
import { anyScale, makePuzzle, type Puzzle, RECIPES } from "./puzzles.js";
import { type Choice, dot, fitChoices } from "./regression.js";

const PUZZLES = 30;
const SPAN = 20;
const RIVALS = 24;
const SEAMS_A_PUZZLE = 200;
const TERMS = [...SEAM_TERMS, ...PLANE_TERMS];

const weightsOf = (values: readonly number[]): Weights =>
  Object.fromEntries(TERMS.map((term, at) => [term, values.slice(2 * at, 2 * at + 2)])) as never;

/** For some sides whose true partner MGC lists: each listed partner's terms, and then its cost by the network. */
function choicesIn({ facts, seams }: Puzzle, random: Random): Choice[] {
  const lists = sharesOf(1).map((share) => firstPass(facts, share, { depth: RIVALS, secondDepth: 0, epsilon: 0 }));
  const shortlist = gather(facts.tiles.count, lists);
  const partnersOf = (side: number): Int32Array => shortlist.candidates.subarray(side * RIVALS, (side + 1) * RIVALS);
  const asked = seams
    .filter(() => random() * seams.length < SEAMS_A_PUZZLE)
    .flatMap(([side, other]) => [
      [side, other],
      [other, side],
    ])
    .filter(([side, other]) => partnersOf(side).includes(other) && !partnersOf(side).includes(-1));
  const sides = Int32Array.from(asked, ([side]) => side);
  const rows = { sides, depth: RIVALS, candidates: Int32Array.from(asked.flatMap(([side]) => [...partnersOf(side)])) };

  // The cost is linear in its weights, so with one of them alone it is that term.
  const model = adaptiveMeasure.learn(facts, shortlist);
  const columns = Array.from({ length: 2 * TERMS.length }, (_, alone) => {
    const scale = alone < 2 * SEAM_TERMS.length ? evidenceOf(facts.tiles) : 1;
    const weights = weightsOf(Array.from({ length: 2 * TERMS.length }, (_, at) => (at === alone ? scale : 0)));
    const { costRows, dispose } = adaptiveMeasure.scorer(facts, { ...model, weights });
    const costs = costRows(rows);
    dispose();
    return costs;
  });
  columns.push(costRowsOneByOne(rows, networkScorer(facts, WEIGHTS).cost));
  return asked.map(([side, other], row) => ({
    rows: Array.from({ length: RIVALS }, (_, rank) => columns.map((costs) => costs[row * RIVALS + rank])),
    chosen: partnersOf(side).indexOf(other),
  }));
}

export const weightsPart: Part = {
  file: "packages/jigsaw/src/measures/fitted.ts",
  async fit({ photos, share, log }) {
    const random = seededRandom(2);
    const [terms, blends]: Record<string, unknown>[] = [{}, {}];
    for (const kind of Object.keys(RECIPES) as DamageKind[]) {
      const choices: Choice[] = [];
      for (let index = 0; index < PUZZLES * share; index++) {
        const photo = await anyScale(photos[index % photos.length], random);
        choices.push(...choicesIn(await makePuzzle(photo, { ...RECIPES[kind](random), span: SPAN }, random), random));
      }
      const fitOf = (features: (row: readonly number[]) => number[]): ReturnType<typeof fitChoices> =>
        fitChoices(choices.map(({ rows, chosen }) => ({ rows: rows.map(features), chosen })));
      const adaptive = fitOf((row) => row.slice(0, -1));
      const blend = fitOf((row) => [dot(adaptive.weights, row), row[row.length - 1]]);
      terms[kind] = weightsOf(adaptive.weights);
      blends[kind] = { adaptive: blend.weights[0], network: blend.weights[1] };
      log(`${kind}: a loss of ${adaptive.loss} nats on ${choices.length} sides, and ${blend.loss} with the network`);
    }
    return { TERM_WEIGHTS: terms, BLENDS: blends };
  },
};

// The logistic regression behind each cell's confidence: which seams of solved boards are true.
import { WEIGHTS } from "../../packages/jigsaw/src/measures/learned/fitted.js";
import { chooseMeasure, MEASURE_DEFINITIONS } from "../../packages/jigsaw/src/measures/measures.js";
import { rankRows } from "../../packages/jigsaw/src/measures/rank/rank.js";
import { costRowsOneByOne, gather, sharesOf } from "../../packages/jigsaw/src/measures/share.js";
import { planOf } from "../../packages/jigsaw/src/measures/shortlist/plan.js";
import { firstPass, secondPass } from "../../packages/jigsaw/src/measures/shortlist/shortlist.js";
import { Board } from "../../packages/placement/src/model/board.js";
import { costCacheOf } from "../../packages/placement/src/model/cost-cache.js";
import type { Matches } from "../../packages/placement/src/model/matches.js";
import { sideCount } from "../../packages/placement/src/model/pose.js";
import { type Random, seededRandom } from "../../packages/placement/src/model/random.js";
import { place } from "../../packages/placement/src/pipeline/board-tasks.js";
import { settingsOf } from "../../packages/placement/src/pipeline/settings.js";
import { PLANS } from "../../packages/placement/src/refine/plans.js";
import { refine } from "../../packages/placement/src/refine/refine.js";
import { seamFeatures } from "../../packages/placement/src/verdict/confidence.js";
import type { Part } from "./part.js";
import { anyScale, makePuzzle, type Puzzle, RECIPES } from "./puzzles.js";
import { type Choice, fitChoices } from "./regression.js";

const PUZZLES = 120;
/** False seams that look true lie mostly in skies, which small photos have few of. */
const HAZES = 1 / 3;
const SPAN = 18;

function matchesOf({ facts }: Puzzle): Matches {
  const { count } = facts.tiles;
  const definition = MEASURE_DEFINITIONS[chooseMeasure(facts.tiles, { gap: facts.gap, measure: "auto" }).measure];
  const plan = planOf(facts, "normal", false);
  const first = sharesOf(1).map((share) => firstPass(facts, share, plan));
  const lists = [...first, ...first.map((_, share) => secondPass(facts, first, share, plan))];
  const { cost } = definition.scorer(facts, definition.learn?.(facts, gather(count, first), WEIGHTS));
  const scored = lists.map((rows) => ({ ...rows, costs: costRowsOneByOne(rows, cost) }));
  return { pieces: count, orientations: 1, cost, ...rankRows(scored, 0, sideCount(count), 16) };
}

/** Each seam of the solved board is a choice between being false and being true. */
async function choicesIn(puzzle: Puzzle, random: Random): Promise<Choice[]> {
  const matches = matchesOf(puzzle);
  const cache = costCacheOf(matches);
  const settings = settingsOf({ grid: { cols: puzzle.cols, rows: puzzle.rows } }, matches.pieces, 1);
  const board = Board.from(
    await place(matches, { ...settings, aspect: 1, watched: false }, { progress() {}, transfer() {} }),
  );
  const { work, patience } = PLANS.normal;
  refine(cache, board, { budget: work, patience, isHard: false, locked: new Uint8Array(board.poses.length), random });

  const partners = new Map(puzzle.seams.flatMap(([side, other]) => [[side, other] as const, [other, side] as const]));
  const featuresOf = seamFeatures(cache, board);
  return Array.from({ length: sideCount(matches.pieces) }, (_, side) => [side, board.partnerOf(side)])
    .filter(([side, other]) => other > side)
    .map(([side, other]) => {
      const features = Array.from(featuresOf(side, other));
      return { rows: [features, features.map(() => 0)], chosen: Number(partners.get(side) === other) };
    });
}

export const confidencePart: Part = {
  file: "packages/placement/src/verdict/confidence-weights.ts",
  async fit({ photos, share, log }) {
    const random = seededRandom(3);
    const recipes = Object.values(RECIPES);
    const choices: Choice[] = [];
    for (let index = 0; index < PUZZLES * share; index++) {
      const recipe = { ...recipes[index % recipes.length](random), isHaze: random() < HAZES, span: SPAN };
      const photo = await anyScale(photos[index % photos.length], random);
      choices.push(...(await choicesIn(await makePuzzle(photo, recipe, random), random)));
    }
    const { weights, loss } = fitChoices(choices);
    log(
      `a loss of ${loss} nats on ${choices.length} seams, ${choices.filter(({ chosen }) => !chosen).length} of them false`,
    );
    return { CONFIDENCE_WEIGHTS: weights };
  },
};

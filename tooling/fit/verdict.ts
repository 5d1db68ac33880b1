// The logistic regressions behind a layout's verdict: whether nine tenths of the solved picture look right.
import { factsOf } from "../../packages/jigsaw/src/model/hypothesis.js";
import { search } from "../../packages/jigsaw/src/pipeline/search.js";
import { withPool } from "../../packages/jigsaw/src/pipeline/workers.js";
import { render } from "../../packages/jigsaw/src/render/render.js";
import { seededRandom } from "../../packages/placement/src/model/random.js";
import { likeness } from "../testing/scrambles.js";
import { calibration } from "./calibration.js";
import type { Part } from "./part.js";
import { fitChoices, rounded } from "./regression.js";
import { type Case, Dice, lineCase, TILE_CASES } from "./verdict-puzzles.js";

const RIGHT = 0.9;
/** Evidence mostly varies by less than 1, so it is magnified, or the regression's ridge would flatten its weights. */
const MAGNIFIED = 3;

interface Example {
  evidence: Record<string, number>;
  isRight: boolean;
}

/** Only the result that a user would get is an example. Its beaten rivals, mostly wrong, would make the verdict timid. */
async function examplesIn(puzzle: Case, isOfLines: boolean): Promise<Example[]> {
  const [{ input }, options] = [puzzle, { ...puzzle.options, workers: 0 }];
  const { best } = await withPool(options, (pool) => search({ pool, input, options, facts: factsOf(options) }));
  if (!best || Array.isArray(best.evidence) !== isOfLines) return [];
  const isRight = (await likeness(render(input, best.layout), puzzle)) >= RIGHT;
  return [{ evidence: Array.isArray(best.evidence) ? best.evidence[0] : best.evidence, isRight }];
}

function weightsFor(examples: readonly Example[], log: (line: string) => void): Record<string, number> {
  const choices = examples.map(({ evidence, isRight }) => {
    const features = [1, ...Object.values(evidence)].map((value) => MAGNIFIED * value);
    return { rows: [features, features.map(() => 0)], chosen: Number(isRight) };
  });
  const { weights, loss } = fitChoices(choices);
  log(
    `a loss of ${loss} nats on ${examples.length} results, ${examples.filter(({ isRight }) => isRight).length} of them right`,
  );
  for (const { floor, count, cameTrue } of calibration(choices))
    log(`held out, a chance from ${floor}: ${cameTrue} right of ${count}`);
  const names = ["bias", ...Object.keys(examples[0].evidence)];
  return Object.fromEntries(names.map((name, at) => [name, rounded(MAGNIFIED * weights[at])]));
}

function partFor(kind: "tile" | "line", puzzles: number, cases: readonly ((dice: Dice) => Promise<Case>)[]): Part {
  return {
    file: `packages/jigsaw/src/verdict/${kind}-weights.ts`,
    async fit({ photos, share, log }) {
      const dice = new Dice(photos, seededRandom(14));
      const examples: Example[] = [];
      for (let index = 0; index < puzzles * share; index++)
        examples.push(...(await examplesIn(await cases[index % cases.length](dice), kind === "line")));
      return { [`${kind.toUpperCase()}_WEIGHTS`]: weightsFor(examples, log) };
    },
  };
}

export const verdictPart = partFor("tile", 1200, TILE_CASES);
export const linesPart = partFor("line", 1200, [lineCase]);

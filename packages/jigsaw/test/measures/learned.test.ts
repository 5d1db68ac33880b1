import { rankAll, seededRandom } from "@puzzlewerk/placement";
import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import fc from "fast-check";
import { expect, test } from "vitest";
import { makePuzzle } from "../../../../tooling/fit/puzzles.js";
import { adaptiveMeasure } from "../../src/measures/adaptive/adaptive.js";
import { networkScorer } from "../../src/measures/learned/cost.js";
import { WEIGHTS } from "../../src/measures/learned/fitted.js";
import { learnedMeasure } from "../../src/measures/learned/learned.js";
import { chooseMeasure } from "../../src/measures/measures.js";
import { cutTiles } from "../input/cut-as-told.js";
import { crop, paint } from "../input/pictures.js";
import { plainNetworkCost } from "./learned-twin.js";

const coffee = await loadPhoto("coffee.png");
const puzzleOf = (recipe) => makePuzzle(coffee, { tile: 20, span: 12, ...recipe }, seededRandom(1));

function firstChoicesRight({ facts, seams }, { cost }) {
  const { candidates } = rankAll(facts.tiles.count, 1, cost, 1);
  return (
    seams.filter(([side, other]) => candidates[side] === other && candidates[other] === side).length / seams.length
  );
}

test("the kernel agrees with its plain twin, for any size of tile and pair of sides", () => {
  const picture = crop(coffee, 200, 100, 200, 200);
  const size = fc.integer({ min: 5, max: 45 });
  fc.assert(
    fc.property(size, size, fc.nat(), fc.nat(), fc.nat(8), (width, height, first, second, gap) => {
      const { tiles } = cutTiles(picture, { tile: { width, height } });
      const facts = { tiles, orientations: 2, gap, bleed: 2 * (first % 2), grain: (second % 3) / 2 };
      const side = first % (tiles.count * 4);
      const other = ((second % (tiles.count * 4)) & ~1) | (side & 1);
      const { cost } = networkScorer(facts, WEIGHTS);
      expect(cost(side, other)).toBe(cost(other, side));
      expect(Math.abs(cost(side, other) - plainNetworkCost(facts, WEIGHTS, side, other))).toBeLessThan(0.03);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([{ jpeg: 60 }, { wear: 2 }, { noise: 12 }])(
  "is chosen after %o, and beats the adaptive measure",
  async (damage) => {
    const puzzle = await puzzleOf(damage);
    const { facts } = puzzle;
    const rightBy = (measure) =>
      firstChoicesRight(puzzle, measure.scorer(facts, measure.learn(facts, undefined, WEIGHTS)));
    expect(chooseMeasure(facts.tiles, { measure: "auto", gap: facts.gap }).measure).toBe("learned");
    expect(rightBy(learnedMeasure)).toBeGreaterThan(rightBy(adaptiveMeasure) + 0.02);
  },
);

test("clean tiles do without it", async () => {
  expect(chooseMeasure((await puzzleOf({})).facts.tiles, { measure: "auto" }).measure).toBe("adaptive");
});

test("flat and saturated tiles give finite costs, along whole strips too", () => {
  const patterns = [() => [0, 0, 0], () => [255, 255, 255], (x, y) => [((x + y) & 1) * 255, 0, 255]];
  const picture = paint(48, 900, (x, y) => patterns[x >> 4](x, y));
  const { tiles } = cutTiles(picture, { tile: { width: 16, height: 900 } });
  const { cost } = networkScorer({ tiles, orientations: 2, gap: 0, bleed: 2, grain: 0, sheetCols: 3 }, WEIGHTS);
  for (let side = 0; side < 12; side++) {
    for (let other = side % 2; other < 12; other += 2) expect(cost(side, other)).toBeLessThan(1e5);
  }
});

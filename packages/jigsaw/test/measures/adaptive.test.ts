import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import fc from "fast-check";
import { expect, test } from "vitest";
import { adaptiveScorer } from "../../src/measures/adaptive/cost.js";
import { fitModel, innerExamples } from "../../src/measures/adaptive/fit.js";
import { plainModel } from "../../src/measures/adaptive/model.js";
import { findDamage, UNDAMAGED } from "../../src/measures/damage.js";
import { costRowsOneByOne, sidesIn } from "../../src/measures/share.js";
import { shuffle } from "../../src/shuffle.js";
import { cutTiles } from "../input/cut-as-told.js";
import { crop, paint } from "../input/pictures.js";
import { plainAdaptiveCost } from "./adaptive-twin.js";

const coffee = await loadPhoto("coffee.png");
const startFor = (tiles) => plainModel({ tiles, orientations: 1, gap: 0, ...UNDAMAGED });
const fitted = (tiles) => fitModel(tiles, innerExamples(tiles, 0), startFor(tiles));

test("the kernel agrees with its plain twin, for any size of tile and pair of sides", () => {
  const picture = crop(coffee, 200, 100, 200, 200);
  const size = fc.integer({ min: 2, max: 45 });
  fc.assert(
    fc.property(size, size, fc.boolean(), fc.nat(), fc.nat(), (width, otherHeight, square, first, second) => {
      const { tiles } = cutTiles(picture, { tile: { width, height: square ? width : otherHeight } });
      const model = fitted(tiles);
      const side = first % (tiles.count * 4);
      const any = second % (tiles.count * 4);
      const other = tiles.width === tiles.height ? any : (any & ~1) | (side & 1);
      const { cost } = adaptiveScorer(tiles, model);
      expect(cost(side, other)).toBe(cost(other, side));
      expect(Math.abs(cost(side, other) - plainAdaptiveCost(tiles, model, side, other))).toBeLessThan(0.06);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("scoring rows at once gives the costs of scoring one by one", () => {
  const { tiles } = cutTiles(crop(coffee, 200, 100, 200, 200), { tile: 12 });
  const { cost, costRows } = adaptiveScorer(tiles, fitted(tiles));
  const sides = sidesIn(tiles.count, [1, 3]);
  const partners = [...sides].flatMap((side) => [(side ^ 2) % 40, ((side ^ 2) + 44) % (4 * tiles.count), -1]);
  const rows = { sides, depth: 3, candidates: Int32Array.from(partners) };
  expect(costRows(rows)).toEqual(costRowsOneByOne(rows, cost));
});

test("flat, saturated and one-hued tiles give finite costs", () => {
  const patterns = [
    () => [0, 0, 0],
    () => [255, 255, 255],
    (x, y) => [((x + y) & 1) * 255, 0, 0],
    (x) => Array(3).fill((x & 1) * 255),
  ];
  const { tiles } = cutTiles(
    paint(64, 16, (x, y) => patterns[x >> 4](x, y)),
    { tile: 16 },
  );
  const { cost } = adaptiveScorer(tiles, fitted(tiles));
  for (let side = 0; side < 16; side++) {
    for (let other = 0; other < 16; other++) expect(Number.isFinite(cost(side, other))).toBe(true);
  }
  expect(cost(1, 3)).toBeLessThan(0.05);
});

test("fitting finds the filter that two halves of a tile agree on", () => {
  // On a ramp, only a filter that extrapolates half a pixel predicts the same from both sides.
  const { tiles } = cutTiles(
    paint(160, 160, (x, y) => Array(3).fill(20 + (x % 16) * (1 + (y >> 4)))),
    { tile: 16 },
  );
  const halves = cutTiles(
    paint(16, 16, (x) => Array(3).fill(40 + 8 * x)),
    { tile: { width: 8, height: 16 } },
  ).tiles;
  const seam = (model) => adaptiveScorer(halves, model).cost(1, 7);
  expect(seam(fitted(tiles))).toBeLessThan(0.2 * seam(startFor(tiles)));
});

test("noise is told from a clean photo", () => {
  const damageAt = (noise) => findDamage(cutTiles(shuffle(coffee, { tile: 28, noise }).picture, { tile: 28 }).tiles);
  expect(damageAt(0).bleed).toBe(0);
  expect(damageAt(0).grain).toBeLessThan(0.3);
  expect(damageAt(10)).toEqual({ bleed: 0, grain: 1 });
});

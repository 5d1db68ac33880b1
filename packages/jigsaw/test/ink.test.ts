// These run on the built package: under Vite's transforms, the learning is several times slower.

import { score, shuffle, solve } from "@puzzlewerk/jigsaw";
import { DOWN, LEFT, permutation, RIGHT, seededRandom, UP } from "@puzzlewerk/placement";
import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import { blankPage, PITCH, printedPage, shredded } from "@puzzlewerk/tooling/testing/printed-page";
import { describe, expect, test } from "vitest";
import { frayingOf } from "../src/measures/ink/fraying.js";
import { inkMeasure, suitsInk } from "../src/measures/ink/ink.js";
import { InkMaps } from "../src/measures/ink/ink-maps.js";
import { Lines } from "../src/measures/ink/lines.js";
import { tonesOf } from "../src/measures/ink/tones.js";
import { cutTiles } from "./input/cut-as-told.js";

const page = printedPage(480, 400, 1);
const tile = { width: 48, height: 80 };
const tilesOf = (picture, size) => cutTiles(picture, { tile: size }).tiles;
const factsOf = (tiles, orientations = 1) => ({ tiles, orientations, gap: 0, bleed: 0 });
const inkMapsOf = (tiles) => new InkMaps(tiles, [0], tonesOf(tiles), 2);
const scorerOf = (facts) => inkMeasure.scorer(facts, structuredClone(inkMeasure.learn(facts)));

describe("telling text from other pictures", () => {
  test("takes print, also grey on yellowed paper", () => {
    const faded = {
      ...page,
      data: page.data.map((level, at) => (at % 4 === 3 ? 255 : 90 + level * [0.55, 0.53, 0.45][at % 4])),
    };
    expect([page, faded].map((picture) => suitsInk(factsOf(tilesOf(picture, tile))))).toEqual([true, true]);
  });

  test.each(["chelsea.png", "coffee.png", "ihc.png", "rocket.jpg"])("passes over %s", async (name) => {
    expect(suitsInk(factsOf(tilesOf(await loadPhoto(name), 28)))).toBe(false);
  });

  test("passes over blank paper and solid shapes", () => {
    const blot = blankPage(200, 200);
    for (let y = 40; y < 120; y++)
      for (let x = 40; x < 120; x++) blot.data.fill(0, 4 * (y * 200 + x), 4 * (y * 200 + x) + 3);
    expect([blankPage(200, 200), blot].map((picture) => suitsInk(factsOf(tilesOf(picture, 50))))).toEqual([
      false,
      false,
    ]);
  });
});

describe("the ink measure", () => {
  test("finds the rhythm of the lines, within a row and from one row to the next", () => {
    const lines = Lines.find(inkMapsOf(tilesOf(page, tile)));
    expect(lines.evidence(13, 17, 0)).toBeGreaterThan(1);
    expect(lines.evidence(13, 23, tile.height)).toBeGreaterThan(1);
    expect(lines.evidence(13, 23, tile.height + PITCH / 2)).toBeLessThan(-2);
  });

  test("tells clean seams from a shredder's", () => {
    expect(frayingOf(inkMapsOf(tilesOf(page, tile)), 0).jitter).toBe(0);
    expect(frayingOf(inkMapsOf(cutTiles(shredded(page, 48, 1)).tiles), 0).jitter).toBeGreaterThan(0);
  });

  test("makes the frame cheap at the margins and dear through the text", () => {
    const { frameCosts } = scorerOf(factsOf(tilesOf(page, tile)));
    const at = (piece, direction) => frameCosts[piece * 4 + direction];
    expect(Math.max(at(20, LEFT), at(29, RIGHT), at(4, UP), at(44, DOWN))).toBeLessThan(2);
    expect(Math.min(at(24, LEFT), at(24, RIGHT))).toBeGreaterThan(4);
  });

  test.each([
    ["text", page, { width: 160, height: 200 }, 2],
    ["blank tiles", blankPage(60, 60), 20, 4],
    ["tiles of two pixels", { width: 8, height: 6, data: page.data.map((_, at) => at * 37).subarray(0, 192) }, 2, 4],
  ])("gives finite costs, the same both ways, for %s", (_, picture, size, orientations) => {
    const tiles = tilesOf(picture, size);
    const { cost, frameCosts } = scorerOf(factsOf(tiles, orientations));
    const costs = [...frameCosts];
    for (let side = 0; side < tiles.count * 4; side++) {
      for (let other = (side | 3) + 1 + (side & 1); other < tiles.count * 4; other += 2) {
        expect(cost(side, other)).toBe(cost(other, side));
        costs.push(cost(side, other));
      }
    }
    expect(costs.filter((value) => !(value >= 0 && value < Infinity))).toEqual([]);
  });
});

describe("solving a document", () => {
  test.each([
    ["cross-cut", { tile }, {}],
    ["cross-cut, with noise", { tile, noise: 10 }, {}],
    ["in strips, some upside down", { tile: { width: 40, height: 400 }, rotate: true }, { rotate: true }],
    ["in strips with known losses", { tile: { width: 60, height: 200 }, erode: 1 }, { gap: 2 }],
  ])("%s", async (_, cutting, options) => {
    const { picture, truth } = shuffle(page, { ...cutting, seed: 2 });
    const layout = await solve(picture, { tile: truth.tile, workers: 0, ...options });
    expect(layout.notes.map(({ code }) => code)).toContain("document");
    expect(score(layout, truth).neighbor).toBeGreaterThan(0.95);
  });

  test("from a shredder, whose strips are frayed and have slipped", async () => {
    const strips = shredded(printedPage(576, 1100, 3), 48, 4);
    const order = permutation(strips.length, seededRandom(5));
    const { puzzles } = await solve(
      Array.from(order, (strip) => strips[strip]),
      { workers: 0 },
    );
    expect(puzzles[0].cells.map(({ piece }) => order[piece])).toEqual([...strips.keys()]);
  });
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseLayout, parseTruth, render, score } from "../src/index.js";
import { numbered } from "./input/pictures.js";

// Released formats: these files must open in every later release, so never edit them.
const [layoutV1, truthV1] = ["layout", "truth"].map((kind) =>
  readFileSync(new URL(`fixtures/${kind}-v1.json`, import.meta.url), "utf8"),
);

test("version 1 opens whole, and can be used", () => {
  const [layout, truth] = [parseLayout(layoutV1), parseTruth(`\uFEFF${truthV1}`)];
  expect([layout, truth]).toEqual([JSON.parse(layoutV1), JSON.parse(truthV1)]);
  expect(score(layout, truth)).toMatchObject({ direct: 5 / 6, neighbor: 5 / 7 });
  expect(render(numbered(18, 10), layout, { puzzle: 0 })).toMatchObject({ width: 12, height: 8 });
});

test.each([
  ["", /not JSON: it is empty/],
  [layoutV1.slice(0, 99), /not JSON/],
  ["[]", /must be an object/],
  [truthV1, /this is a truth, not a layout/],
  [layoutV1.replace('"version": 1', '"version": 3'), /version 3 .* upgrade/],
  [layoutV1.replace('"turns": 3', '"turns": 4'), /puzzles\[0\]\.cells\[3\]\.turns must be .* but is 4/],
  [layoutV1.replace("[3]", "[4]"), /piece 4 appears twice/],
  [layoutV1.replace("[3]", "[9]"), /piece 9 is out of range/],
  [layoutV1.replace("null", "null, null"), /cells must be a list of 6, but is a list of 7/],
])("a bad layout names its fault (%#)", (json, message) => {
  expect(() => parseLayout(json)).toThrow(
    expect.objectContaining({ code: "bad-layout", message: expect.stringMatching(message) }),
  );
});

test("a bad truth names its fault", () => {
  expect(() => parseTruth(layoutV1)).toThrow(/this is a layout/);
  expect(() => parseTruth(truthV1.replace('"turns"', '"spins"'))).toThrow(/turns is missing/);
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseLayout, parseTruth, render, score } from "../dist/index.js";

const sample = (name: string) => readFileSync(new URL(`fixtures/${name}-v1.json`, import.meta.url), "utf8");
const edited = (edit: (layout: ReturnType<typeof JSON.parse>) => unknown) => {
  const layout = JSON.parse(sample("layout"));
  edit(layout);
  return JSON.stringify(layout);
};

test("a version 1 layout and truth open whole, score and draw", () => {
  const [layout, truth] = [parseLayout(`\uFEFF${sample("layout")}`), parseTruth(sample("truth"))];
  expect(layout).toEqual(JSON.parse(sample("layout")));
  expect(truth).toEqual(JSON.parse(sample("truth")));
  expect(score(layout, truth)).toEqual({ direct: 1, neighbor: 1, largestComponent: 1, perfect: true });
  const [{ width, height }] = layout.pictures;
  const drawing = render({ width, height, data: new Uint8Array(4 * width * height).fill(255) }, layout);
  expect([drawing.width, drawing.height]).toEqual([layout.puzzles[0].width, layout.puzzles[0].height]);
});

test("a turned piece loses its place and its two seams", () => {
  const layout = parseLayout(edited(({ puzzles }) => (puzzles[0].cells[0].turns ^= 1)));
  expect(score(layout, parseTruth(sample("truth")))).toMatchObject({ direct: 3 / 4, neighbor: 2 / 4, perfect: false });
});

test("the truth of another puzzle is refused", () => {
  const truth = parseTruth(sample("truth"));
  for (const cell of truth.cells) cell.x += 1000;
  expect(() => score(parseLayout(sample("layout")), truth)).toThrow(/different puzzles/);
});

test.each([
  ["", /it is empty/],
  ["null", /top level must be an object/],
  [sample("truth"), /this is not a layout/],
  [edited((layout) => (layout.version = 2)), /version 2.*upgrade/],
  [edited((layout) => (layout.tile = {})), /rectangular tiles/],
  [edited(({ pieces }) => (pieces[1].outline = [1])), /pieces\[1\].outline must be/],
  [edited(({ pieces }) => (pieces[1].picture = 1)), /pieces\[1\].picture must be/],
  [edited(({ pieces }) => delete pieces[1].pose), /must have a pose/],
  [edited(({ unplaced }) => unplaced.push(0)), /piece 0 appears twice/],
  [edited(({ puzzles }) => puzzles[0].cells.push(null)), /cells must be a list of 4/],
])("a damaged layout is refused (%#)", (json, message) => {
  expect(() => parseLayout(json)).toThrow(
    expect.objectContaining({ code: "bad-layout", message: expect.stringMatching(message) }),
  );
});

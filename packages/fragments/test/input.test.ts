import { readFileSync } from "node:fs";
import { blankPicture } from "@puzzlewerk/imaging";
import { describe, expect, test } from "vitest";
import { cut, type Layout, parseLayout, parseTruth, render, score, solve } from "../dist/index.js";
import { INLINE, torn } from "./scenes.js";

const blank = blankPicture({ width: 60, height: 40 }, [255, 255, 255]);
const { picture, truth } = await torn("coffee.png", { pieces: 6 });
const right: Layout = {
  version: 1,
  pictures: [{ width: picture.width, height: picture.height }],
  pieces: truth.pieces.map((piece) => ({ ...piece, confidence: 1 })),
  groups: [{ width: 192, height: 128 }],
  joins: [],
  verdict: { level: "sure", chance: 1 },
  notes: [],
};
const changed = (change: object): Layout => ({
  ...right,
  pieces: right.pieces.with(0, { ...right.pieces[0], ...change }),
});

test.each([
  ["no-pieces", /no fragments/, () => solve(blank, INLINE)],
  ["bad-picture", /empty/, () => solve([])],
  ["bad-picture", /picture 1 is 60x40/, () => solve([blank, { ...blank, data: new Uint8Array(3) }])],
  ["bad-picture", /the reference must be/, () => solve(blank, { reference: "box.jpg" as never })],
  ["bad-option", /shape alone/, () => solve(blank, { reference: blank, shapeOnly: true })],
  ["bad-option", /turns/, () => solve(blank, { turns: 4 })],
  ["too-large", /limit/, () => solve({ ...blank, width: 20_000, height: 20_000 })],
  ["bad-option", /pieces/, () => cut(blank, { pieces: 1 })],
  ["bad-option", /erode .* 0 to 8/, () => cut(blank, { erode: 9 })],
  ["too-large", /3,000/, () => cut(blank, { pieces: 3001 })],
  ["bad-picture", /too narrow/, () => cut(blankPicture({ width: 900, height: 2 }))],
  ["bad-layout", /other pictures/, async () => render(blank, right)],
  ["bad-layout", /not JSON/, async () => parseLayout("{")],
  ["bad-layout", /version 2/, async () => parseLayout(JSON.stringify({ ...right, version: 2 }))],
  ["bad-layout", /pieces\[0\]\.matrix/, async () => parseLayout(JSON.stringify(changed({ matrix: [1] })))],
  ["bad-layout", /or neither/, async () => parseLayout(JSON.stringify(changed({ group: null })))],
  ["bad-layout", /pieces is missing/, async () => parseTruth("{}")],
  ["bad-layout", /none of the layout's/, async () => score(right, { version: 1, pieces: {} })],
])("refuses with %s: %s", async (code, message, call) => {
  await expect(call()).rejects.toMatchObject({ name: "FragmentsError", code, message: expect.stringMatching(message) });
});

describe("score", () => {
  test("counts a fragment left out against recall alone, and a misplaced one against both", () => {
    expect(score(right, truth)).toEqual({ recall: 1, precision: 1, perfect: true });
    const without = score(changed({ group: null, matrix: null }), truth);
    expect(without.recall).toBeLessThan(0.9);
    expect(without.precision).toBe(1);
    const { matrix } = truth.pieces[0];
    const shifted = score(changed({ matrix: matrix.with(2, matrix[2] + 7) }), truth);
    expect(shifted.recall).toBe(without.recall);
    expect(shifted.precision).toBeLessThan(0.9);
  });

  test("reads a key with a matrix for each file", () => {
    const pictures = truth.pieces.map((_, k) => ({ ...right.pictures[0], file: `scans/${k}.png` }));
    const layout = { ...right, pictures, pieces: right.pieces.map((piece, k) => ({ ...piece, picture: k })) };
    const pieces = Object.fromEntries(truth.pieces.map(({ matrix }, k) => [`${k}.png`, matrix]));
    expect(score(layout, parseTruth(JSON.stringify({ pieces }))).perfect).toBe(true);
  });
});

test("a layout and a truth of version 1 open unchanged, and agree", () => {
  const stored = (name: string) => readFileSync(new URL(`stored/${name}-1.json`, import.meta.url), "utf8");
  const [layout, key] = [parseLayout(stored("layout")), parseTruth(stored("truth"))];
  expect([layout, key]).toEqual([JSON.parse(stored("layout")), JSON.parse(stored("truth"))]);
  expect(layout.joins).toHaveLength(1);
  expect(score(layout, key).perfect).toBe(true);
});

import { assemble, rankMatches } from "@puzzlewerk/placement/solvers";
import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import { describe, expect, test } from "vitest";
import { shuffle } from "../src/shuffle.js";
import { solve } from "../src/solve.js";
import { crop } from "./input/pictures.js";

const coffee = await loadPhoto("coffee.png");
const warningsOf = ({ notes }) => notes.filter(({ level }) => level === "warning").map(({ code }) => code);
const piecesOf = ({ puzzles }) => puzzles[0].cells.map((cell) => cell?.piece);
const blank = (side) => ({ width: side, height: side, data: new Uint8Array(side * side * 4).fill(255) });

/** Tiles of 50 pixels, last first. */
const tilesOf = (cols, rows) =>
  Array.from({ length: cols * rows }, (_, at) =>
    crop(coffee, 100 + 50 * (at % cols), 100 + 50 * Math.floor(at / cols), 50, 50),
  ).reverse();

describe("a short list", () => {
  test("of one tile has nothing to remark on", async () => {
    expect((await solve([crop(coffee, 0, 0, 50, 50)])).notes).toEqual([]);
  });

  test.each([
    [2, 1],
    [1, 2],
  ])("of two tiles comes out as %ix%i, in either order", async (cols, rows) => {
    const layout = await solve(tilesOf(cols, rows));
    expect(layout.puzzles[0]).toMatchObject({ cols, rows });
    expect(piecesOf(layout)).toEqual([1, 0]);
    expect(warningsOf(layout)).toEqual([]);
    expect(piecesOf(await solve(tilesOf(cols, rows).reverse()))).toEqual([0, 1]);
  });

  test("that lacks a tile keeps its grid, although the rest would fill another", async () => {
    const layout = await solve(tilesOf(5, 5).toSpliced(12, 1));
    expect(layout.puzzles[0]).toMatchObject({ cols: 5, rows: 5 });
    expect(layout.puzzles[0].cells[12]).toBeNull();
  });
});

describe("a list of strips", () => {
  const stripsOf = (width, rows) =>
    Array.from({ length: (600 / width) * rows }, (_, at) =>
      crop(coffee, (width * at) % 600, (400 / rows) * Math.floor((width * at) / 600), width, 400 / rows),
    ).reverse();

  test.each([{}, { rotate: true }, { grid: "unknown" }])("makes one row, under %j", async (options) => {
    const layout = await solve(stripsOf(20, 1), options);
    expect(layout.puzzles).toMatchObject([{ cols: 30, rows: 1 }]);
    expect([[...Array(30).keys()], [...Array(30).keys()].reverse()]).toContainEqual(piecesOf(layout));
    expect(warningsOf(layout)).toEqual([]);
  });

  test("that were also cut across makes two", async () => {
    expect(piecesOf(await solve(stripsOf(20, 2)))).toEqual([...Array(60).keys()].reverse());
  });
});

test("a short list of turned tiles is not doubted for the mirror images on its frame", async () => {
  const tiles = Array.from({ length: 24 }, (_, at) => crop(coffee, 100 * (at % 6), 100 * Math.floor(at / 6), 100, 100));
  expect(warningsOf(await solve(tiles, { rotate: true }))).toEqual([]);
});

describe("a given grid", () => {
  const { picture } = shuffle(coffee, { tile: 50 });

  test("is doubted if it is the wrong way round, and only then", async () => {
    expect(warningsOf(await solve(picture, { grid: { cols: 8, rows: 12 } }))).toEqual(["grid-mismatch"]);
    expect(warningsOf(await solve(tilesOf(8, 5), { grid: { cols: 8, rows: 5 } }))).toEqual([]);
  });

  test("is blamed if it has too few cells", async () => {
    const layout = await solve(picture, { grid: { cols: 5, rows: 5 } });
    expect(warningsOf(layout)).toEqual(["unplaced"]);
    expect(layout.notes.at(-1).message).toContain("room for only 25");
  });
});

test.each(["ssd", "ink"])("%s refuses more tiles than it can pair", async (measure) => {
  await expect(solve(blank(404), { tile: 4, measure })).rejects.toMatchObject({ code: "too-large" });
});

test("evolution ends once no seam costs anything", async () => {
  let generations = 0;
  const onProgress = ({ phase, done }) => (generations += phase === "assemble" && done > 0 ? 1 : 0);
  await solve(blank(40), { tile: 8, method: "genetic", onProgress });
  expect(generations).toBe(0);
});

test.each([
  [null, "`options`"],
  [{ rotate: "no" }, "`rotate`"],
  [{ locks: [null] }, "`locks`"],
  [{ signal: new AbortController() }, "`signal`"],
  [{ onProgress: true }, "`onProgress`"],
  [{ tile: "8" }, 'not "8"'],
  [{ tile: 8, rotate: false, locks: [{ piece: 0, turns: 1, col: 0, row: 0 }] }, "set `rotate`"],
  [{ tile: 8, locks: [0, 1].map((col) => ({ piece: 3, turns: 0, col, row: 0 })) }, "piece 3 is locked twice"],
])("the options %j are refused by name", async (options, words) => {
  const refusal = { code: "bad-option", message: expect.stringContaining(words) };
  await expect(solve(blank(16), options)).rejects.toMatchObject(refusal);
});

describe("bad matches", () => {
  const source = { pieces: 4, orientations: 1, cost: (side, other) => side + other };
  const matches = rankMatches(source);

  test.each([
    ["pieces", undefined],
    ["depth", source],
    ["orientations", { ...matches, orientations: 3 }],
    ["candidates", { ...matches, pieces: 9 }],
    ["candidates[0]", { ...matches, candidates: matches.candidates.map(() => 999) }],
    ["frameCosts", { ...matches, frameCosts: new Float32Array(4) }],
    ["cost(", { ...rankMatches(source, { depth: 1 }), cost: () => Number.NaN }],
  ])("are refused by their field %s", async (field, bad) => {
    await expect(assemble(bad)).rejects.toMatchObject({ code: "bad-matches", message: expect.stringContaining(field) });
  });

  test.each([Number.NaN, Infinity, -1, undefined])("include a cost of %s", (cost) => {
    expect(() => rankMatches({ ...source, cost: () => cost })).toThrow("finite and at least 0");
  });
});

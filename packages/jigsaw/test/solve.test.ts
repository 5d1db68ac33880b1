import { createRequire } from "node:module";
import { JigsawError } from "@puzzlewerk/placement";
import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { render } from "../src/render/render.js";
import { score } from "../src/score.js";
import { shuffle } from "../src/shuffle.js";
import { solve } from "../src/solve.js";
import { crop, paint } from "./input/pictures.js";

const sharp = createRequire(new URL("../../../tooling/", import.meta.url))("sharp");
const [coffee, chelsea, rocket] = await Promise.all(["coffee.png", "chelsea.png", "rocket.jpg"].map(loadPhoto));

const codesOf = (layout) => layout.notes.map(({ code }) => code);
const piecesOf = ({ puzzles, unplaced }) =>
  [...puzzles.flatMap(({ cells }) => cells.filter(Boolean).map(({ piece }) => piece)), ...unplaced].sort(
    (a, b) => a - b,
  );

/** A photo's tiles in scrambled order, each with its true place. */
function looseTiles(photo, tile, name) {
  const { truth, picture } = shuffle(photo, { tile });
  return truth.order
    .map((piece, at) => ({
      ...crop(picture, (piece % truth.cols) * tile, Math.floor(piece / truth.cols) * tile, tile, tile),
      piece,
      name,
      x: at % truth.cols,
      y: Math.floor(at / truth.cols),
    }))
    .sort((a, b) => a.piece - b.piece);
}

describe("a scrambled photo comes back", () => {
  test("pixel for pixel, with no options", async () => {
    const { picture } = shuffle(coffee, { tile: 40 });
    const solved = render(picture, await solve(picture));
    expect(Buffer.from(solved.data).equals(coffee.data)).toBe(true);
  });

  test.each([
    ["turned", { tile: 28, rotate: true }, {}],
    ["in turned rectangles", { tile: { width: 40, height: 25 }, rotate: true }, {}],
    ["in strips", { tile: { width: 15, height: 300 } }, {}],
    ["in six tiles", { tile: 150 }, {}],
    ["with noise", { tile: 28, noise: 8 }, {}],
    ["with worn edges", { tile: 50, erode: 2 }, { tile: 46, gap: 4 }],
  ])("%s", async (_, how, options) => {
    const { picture, truth } = shuffle(chelsea, how);
    const layout = await solve(picture, { tile: how.tile, rotate: how.rotate, ...options });
    expect(score(layout, truth).neighbor).toBeGreaterThan(0.95);
    expect(layout.puzzles).toMatchObject([{ cols: truth.cols, rows: truth.rows }]);
  });

  test("after it was saved as a JPEG", async () => {
    const { picture, truth } = shuffle(coffee, { tile: 28 });
    const jpeg = await sharp(picture.data, { raw: { ...picture, channels: 4 } })
      .jpeg({ quality: 85 })
      .toBuffer();
    const layout = await solve({ ...picture, data: await sharp(jpeg).ensureAlpha().raw().toBuffer() }, { tile: 28 });
    expect(score(layout, truth).neighbor).toBeGreaterThan(0.9);
    expect(codesOf(layout)).toContain("colour-bleed");
  });

  for (const method of ["lp", "mst", "loop", "genetic", "greedy"]) {
    test.each([false, true])(`by ${method}, rotate %s`, async (rotate) => {
      const { picture, truth } = shuffle(chelsea, { tile: 40, rotate });
      expect(score(await solve(picture, { tile: 40, rotate, method, effort: "fast" }), truth).perfect).toBe(true);
    });
  }

  test.each(["mgc", "ssd"])("under the %s measure", async (measure) => {
    const { picture, truth } = shuffle(chelsea, { tile: 40 });
    expect(score(await solve(picture, { tile: 40, measure }), truth).perfect).toBe(true);
  });
});

describe("a list of tiles", () => {
  test("has its grid worked out", async () => {
    const layout = await solve(looseTiles(coffee, 50, "coffee"));
    expect(layout.puzzles).toMatchObject([{ cols: 12, rows: 8 }]);
  });

  test("of two photos, some missing and one a stranger, comes out as two puzzles with holes", async () => {
    const stranger = looseTiles(rocket, 28, "rocket").find(({ x, y }) => x === 11 && y === 8);
    const tiles = [
      ...looseTiles(coffee, 28, "coffee").slice(20),
      stranger,
      ...looseTiles(chelsea, 28, "chelsea").slice(10),
    ];
    const layout = await solve(tiles, { grid: "unknown" });
    expect(layout.puzzles).toMatchObject([
      { cols: 21, rows: 14 },
      { cols: 16, rows: 10 },
    ]);
    expect(layout.unplaced).toContain(tiles.indexOf(stranger));
    for (const [index, { cols, cells }] of layout.puzzles.entries()) {
      const home = cells.filter((cell, at) => {
        const tile = tiles[cell?.piece];
        return tile?.name === ["coffee", "chelsea"][index] && tile.y * cols + tile.x === at;
      });
      expect(home.length).toBeGreaterThanOrEqual([272, 149][index]);
    }
  });
});

describe("a solve", () => {
  const hard = shuffle(rocket, { tile: 28, rotate: true, noise: 6 });
  const options = { tile: 28, rotate: true };

  test.each(["auto", "lp"])("by %s is the same on 0, 1, 2 and 4 workers, even all at once", async (method) => {
    const { picture } = method === "lp" ? shuffle(coffee, options) : hard;
    const [first, ...others] = await Promise.all(
      [0, 1, 2, 2, 4].map((workers) => solve(picture, { ...options, method, workers })),
    );
    for (const layout of others) expect(layout).toEqual(first);
  });

  test("is more confident of the cells that are right", async () => {
    // One shuffle has only about twenty cells with no true neighbour.
    const byNeighboursKept = [[], [], [], [], []];
    for (const seed of [undefined, 2, 3, 4, 5, 6]) {
      const { picture, truth } = shuffle(rocket, { tile: 28, noise: 6, seed });
      const { cells, cols } = (await solve(picture, { tile: 28 })).puzzles[0];
      const home = new Map(truth.order.map((piece, at) => [piece, at]));
      for (const [at, { piece, confidence }] of cells.entries()) {
        const kept = [1, -1, cols, -cols].filter(
          (step) => home.get(cells[at + step]?.piece) === home.get(piece) + step,
        );
        byNeighboursKept[kept.length].push(confidence);
      }
    }
    const mean = (list) => list.reduce((total, confidence) => total + confidence, 0) / list.length;
    expect(mean(byNeighboursKept[4])).toBeGreaterThan(0.85);
    expect(mean(byNeighboursKept[0])).toBeLessThan(0.55);
  });

  test("leaves a solved picture as it is, and does not doubt it", async () => {
    const layout = await solve(coffee, { tile: 40, rotate: true });
    expect(layout.puzzles[0].cells).toMatchObject(Array.from({ length: 150 }, (_, piece) => ({ piece, turns: 0 })));
    expect(codesOf(layout)).not.toContain("probably-wrong");
  });

  test("keeps locked pieces, even wrong ones, and solves the rest round them", async () => {
    const { picture, truth } = shuffle(chelsea, { tile: 40 });
    const locks = [
      { piece: truth.order[12], turns: 0, col: 1, row: 1 },
      { piece: truth.order[0], turns: 0, col: 10, row: 6 },
    ];
    const layout = await solve(picture, { tile: 40, locks });
    expect([12, 76].map((at) => layout.puzzles[0].cells[at].piece)).toEqual(locks.map(({ piece }) => piece));
    expect(score(layout, truth).direct).toBeGreaterThan(0.9);
  });

  test("reports its phases in order, with valid layouts", async () => {
    const events = [];
    await solve(hard.picture, { ...options, onProgress: (event) => events.push(event) });
    expect([...new Set(events.map(({ phase }) => phase))]).toEqual(["cut", "match", "assemble", "refine"]);
    const layouts = events.filter(({ layout }) => layout).map(({ layout }) => piecesOf(layout));
    expect(layouts.length).toBeGreaterThan(2);
    for (const pieces of layouts) expect(pieces).toEqual([...hard.truth.order.keys()]);
  });

  test.each([
    ["auto", "cut"],
    ["auto", "match"],
    ["auto", "refine"],
    ["lp", "assemble"],
  ])("by %s can be aborted in %s, and the next one works", async (method, when) => {
    const controller = new AbortController();
    const onProgress = ({ phase }) => phase === when && setTimeout(() => controller.abort("enough"));
    const effort = "thorough";
    await expect(
      solve(hard.picture, { ...options, method, effort, signal: controller.signal, onProgress }),
    ).rejects.toBe("enough");
    expect((await solve(coffee, { tile: 100, method })).puzzles).toHaveLength(1);
  });

  test.each([
    [{ method: "best" }, "one of auto, lp"],
    [{ workers: 9999 }, "whole number"],
    [{ tile: 1000 }, "1000"],
    [{ grid: { cols: 0, rows: 2 } }, "`grid`"],
    [{ grid: { cols: 1008, rows: 756 } }, "`grid` of 1008x756 has more cells"],
    [{ grid: { cols: 400_000, rows: 1 } }, "far longer than 24 pieces"],
    [{ rotate: false, locks: [{ piece: 0, turns: 1, col: 0, row: 0 }] }, "locks[0].turns"],
  ])("refuses %j", async (bad, words) => {
    const error = await solve(coffee, { tile: 100, ...bad }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(JigsawError);
    expect(error.message).toContain(words);
  });
});

test("any small input, under any settings, gives a layout with each piece once", async () => {
  const patterns = [
    () => [9, 9, 9],
    (x, y) => [x * 3, y * 3, 0],
    (x, y) => [(x * y * 7919) % 256, (x * 131) % 256, (y * y) % 256],
  ];
  const count = fc.integer({ min: 1, max: 5 });
  const settings = fc.record({
    method: fc.constantFrom("auto", "lp", "mst", "loop", "genetic", "greedy"),
    measure: fc.constantFrom("auto", "mgc", "ssd"),
    tile: fc.record({ width: fc.constantFrom(2, 9), height: fc.constantFrom(2, 9) }),
    grid: fc.oneof(fc.constant(undefined), fc.constant("unknown"), fc.record({ cols: count, rows: count })),
    rotate: fc.boolean(),
    refine: fc.boolean(),
    gap: fc.constantFrom(0, 3, 40),
  });
  await fc.assert(
    fc.asyncProperty(count, count, fc.constantFrom(...patterns), settings, async (cols, rows, pattern, options) => {
      const picture = paint(cols * options.tile.width, rows * options.tile.height, pattern);
      const layout = await solve(picture, { ...options, effort: "fast", workers: 0 });
      expect(piecesOf(layout)).toEqual([...Array(cols * rows).keys()]);
      expect(render(picture, layout).width).toBeGreaterThan(0);
      if (options.grid === undefined) expect(layout.puzzles).toMatchObject([{ cols, rows }]);
      if (options.grid !== "unknown") {
        const { cells } = layout.puzzles[0];
        expect(cells.filter(Boolean)).toHaveLength(Math.min(cells.length, cols * rows));
      }
    }),
    { seed: 1, numRuns: 150 },
  );
});

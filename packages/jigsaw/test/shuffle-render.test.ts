import fc from "fast-check";
import { expect, test } from "vitest";
import { type Layout, render, shuffle } from "../src/index.js";
import { crop, layoutOf, numbered, paint, pixelAt } from "./input/pictures.js";

const cell = (piece, turns = 0, confidence = 1) => ({ piece, turns, confidence });
const row = (...cells) => ({ cols: cells.length, rows: 1, cells });
const layout = (puzzles, unplaced = []): Layout => ({ version: 1, tile: { width: 4, height: 4 }, puzzles, unplaced });

test("rendering the truth undoes any shuffle", () => {
  const length = fc.integer({ min: 2, max: 5 });
  fc.assert(
    fc.property(length, length, fc.boolean(), fc.integer(), (width, height, rotate, seed) => {
      const original = numbered(17, 13);
      const { picture, truth } = shuffle(original, { tile: { width, height }, rotate, seed });
      expect(render(picture, layoutOf(truth))).toEqual(crop(original, 0, 0, truth.cols * width, truth.rows * height));
    }),
    { seed: 1 },
  );
});

test("the seed decides the shuffle, and rectangles take only half turns", () => {
  const run = (seed, tile) => shuffle(numbered(40, 40), { tile, rotate: true, noise: 3, seed });
  expect(run(5, 4)).toEqual(run(5, 4));
  expect(run(5, 4).truth.order).not.toEqual(run(6, 4).truth.order);
  expect(new Set(run(5, 4).truth.turns)).toEqual(new Set([0, 1, 2, 3]));
  expect(new Set(run(5, { width: 4, height: 5 }).truth.turns)).toEqual(new Set([0, 2]));
});

test("erosion keeps each tile's core", () => {
  const original = numbered(16, 8);
  const { picture, truth } = shuffle(original, { tile: 8, erode: 2 });
  expect(crop(render(picture, layoutOf(truth)), 4, 0, 4, 4)).toEqual(crop(original, 10, 2, 4, 4));
  expect(() => shuffle(original, { tile: 8, erode: 4 })).toThrow(/from 0 to 3/);
});

test("noise has the deviation asked for, and spares alpha", () => {
  const { data } = shuffle(
    paint(64, 64, () => [100, 100, 100, 200]),
    { tile: 8, noise: 8 },
  ).picture;
  const colours = [...data].filter((_, at) => at % 4 < 3);
  expect(Math.sqrt(colours.reduce((sum, value) => sum + (value - 100) ** 2, 0) / colours.length)).toBeCloseTo(8, 0);
  expect(new Set(data.filter((_, at) => at % 4 === 3))).toEqual(new Set([200]));
});

test("turns are clockwise", () => {
  const tile = numbered(4, 4);
  expect(pixelAt(render([tile], layout([row(cell(0, 1))])), 3, 0)).toEqual(pixelAt(tile, 0, 0));
});

test("every puzzle and unplaced tile is drawn, and holes are transparent", () => {
  const tiles = [10, 20, 30, 40, 50].map((red) => paint(4, 4, () => [red, 0, 0]));
  const mixed = layout([row(cell(0), null, cell(1)), row(cell(2))], [3, 4]);
  const all = render(tiles, mixed);
  for (const red of [10, 20, 30, 40, 50]) expect(all.data.filter((value) => value === red)).toHaveLength(16);
  expect(pixelAt(all, 5, 1)).toEqual([0, 0, 0, 0]);
  expect(render(tiles, mixed, { puzzle: 1 })).toEqual(tiles[2]);
  expect(() => render(tiles, mixed, { puzzle: 2 })).toThrow(/no puzzle 2/);
});

test("uneven tiles join into the picture that they were cut from", () => {
  const original = numbered(9, 4);
  const tiles = [crop(original, 5, 0, 4, 4), crop(original, 0, 0, 5, 4)];
  expect(render(tiles, layout([row(cell(1), cell(0))]))).toEqual(original);
});

test("margins and gutters are left out", () => {
  const sheet = { cols: 2, rows: 1, left: 1, top: 2, gutterX: 3, gutterY: 0 };
  const input = numbered(13, 7);
  const picture = render(input, { ...layout([row(cell(1), cell(0))]), sheet });
  expect(crop(picture, 0, 0, 4, 4)).toEqual(crop(input, 8, 2, 4, 4));
});

test("the heat map is grey where sure and red where not", () => {
  const picture = render(numbered(8, 4), layout([row(cell(0), cell(1, 0, 0))]), { heatMap: true });
  const [sure, unsure] = [pixelAt(picture, 1, 1), pixelAt(picture, 5, 1)];
  expect(sure[0]).toBe(sure[2]);
  expect(unsure[0] - unsure[1]).toBeGreaterThan(150);
});

test("a layout of other input is refused", () => {
  expect(() => render(numbered(12, 4), layout([row(cell(0), cell(1))]))).toThrow(/give the input that was solved/);
});

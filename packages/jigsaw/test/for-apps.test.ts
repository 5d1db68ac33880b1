import { mirrorLayout, render, rollLayout, score, shuffle, solve, turnLayout } from "@puzzlewerk/jigsaw";
import { assemble, rankMatches } from "@puzzlewerk/jigsaw/assemble";
import { loadPhoto, photoPath } from "@puzzlewerk/tooling/testing/photos";
import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { crop, layoutOf, numbered, paint, pixelAt } from "./input/pictures.js";

const coffee = await loadPhoto("coffee.png");

test.each([
  ["RGB", (image) => image.removeAlpha()],
  ["grey", (image) => image.greyscale()],
])("sharp's raw %s output is a picture", async (_, convert) => {
  const raw = await convert(sharp(photoPath("chelsea.png")))
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { picture, truth } = shuffle(raw, { tile: 50 });
  const { data, ...size } = picture;
  const narrow = { ...size, data: data.filter((_, at) => at % 4 < raw.info.channels) };
  const layout = await solve(narrow);
  expect(score(layout, truth).perfect).toBe(true);
  expect(pixelAt(render(narrow, layout), 0, 0)[0]).toBe(raw.data[0]);
});

test("a layout's turns, mirroring and roll are those of its picture", () => {
  const original = numbered(12, 8);
  const property = fc.property(fc.nat(), fc.integer({ min: -5, max: 5 }), (seed, cols) => {
    const { picture, truth } = shuffle(original, { tile: 4, rotate: true, mirror: true, seed });
    const layout = layoutOf(truth);
    const shows = (edited, width, height, from) =>
      expect(render(picture, edited)).toEqual(paint(width, height, (x, y) => pixelAt(original, ...from(x, y))));
    shows(layout, 12, 8, (x, y) => [x, y]);
    shows(turnLayout(layout), 8, 12, (x, y) => [y, 7 - x]);
    shows(mirrorLayout(layout), 12, 8, (x, y) => [11 - x, y]);
    shows(rollLayout(layout, { cols, rows: 1 }), 12, 8, (x, y) => [(x - 4 * cols + 24) % 12, (y + 4) % 8]);
    expect(score(turnLayout(mirrorLayout(layout), cols), truth).perfect).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test("lines of one pixel are shuffled, solved and scored like tiles", async () => {
  const tile = { width: 1, height: 100 };
  const { picture, truth } = shuffle(crop(coffee, 200, 100, 120, 100), { tile });
  expect(score(await solve(picture, { tile }), truth).neighbor).toBeGreaterThan(0.97);
});

test("render refuses a picture of another size", async () => {
  const layout = await solve(crop(coffee, 0, 0, 200, 200), { tile: 100 });
  expect(() => render(coffee, layout)).toThrow("a 200x200 picture, not 600x400");
});

test("a lock needs no turns", async () => {
  const layout = await solve(crop(coffee, 0, 0, 200, 200), { tile: 100, locks: [{ piece: 0, col: 1, row: 1 }] });
  expect(layout.puzzles[0].cells[3]).toMatchObject({ piece: 0, turns: 0 });
});

test("a near miss of an option's name gets a note, and the caller's own keys none", async () => {
  const { notes } = await solve([crop(coffee, 0, 0, 9, 9)], {
    tileSize: 9,
    rotation: true,
    efort: "fast",
    userId: 7,
    label: "a",
  });
  expect(notes.map(({ message }) => message.match(/mean "(\w+)"/)[1])).toEqual(["tile", "rotate", "effort"]);
});

test("assemble reports its progress, and can be aborted", async () => {
  const matches = rankMatches({ pieces: 9, orientations: 1, cost: (side, other) => (side * other) % 7 });
  const controller = new AbortController();
  const phases = new Set();
  const onProgress = ({ phase }) => phases.add(phase) && phase === "refine" && controller.abort("enough");
  await expect(assemble(matches, { signal: controller.signal, onProgress })).rejects.toBe("enough");
  expect([...phases]).toEqual(["assemble", "refine"]);
});

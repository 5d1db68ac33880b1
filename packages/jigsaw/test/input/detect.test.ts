import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import fc from "fast-check";
import sharp from "sharp";
import { expect, test } from "vitest";
import { detectTiles, shuffle } from "../../src/index.js";
import { cutTiles } from "./cut-as-told.js";
import { crop, paint, pixelAt } from "./pictures.js";

const photos = await Promise.all(["chelsea.png", "coffee.png", "rocket.jpg", "ihc.png"].map(loadPhoto));
const [cat, coffee] = photos;
const square = (side) => ({ width: side, height: side });

async function savedAsJpeg({ data, width, height }, quality) {
  const jpeg = await sharp(data, { raw: { width, height, channels: 4 } })
    .jpeg({ quality })
    .toBuffer();
  return { width, height, data: await sharp(jpeg).ensureAlpha().raw().toBuffer() };
}

/** A shuffle of the cat in 10x7 tiles of 30 pixels, spread out on a ground. */
function spreadOut(gutter, before, after, groundAt) {
  const { picture } = shuffle(crop(cat, 50, 30, 300, 210), { tile: 30 });
  const source = (at, length) => {
    const [tile, within] = [Math.floor((at - before) / (30 + gutter)), (at - before) % (30 + gutter)];
    return at < before || within >= 30 || tile * 30 >= length ? undefined : tile * 30 + within;
  };
  return paint(300 + 9 * gutter + before + after, 210 + 6 * gutter + before + after, (x, y) => {
    const [fromX, fromY] = [source(x, 300), source(y, 210)];
    return fromX === undefined || fromY === undefined ? groundAt(x, y) : pixelAt(picture, fromX, fromY);
  });
}

test("finds any width and height, turned or noisy", () => {
  const side = fc.integer({ min: 8, max: 60 });
  fc.assert(
    fc.property(fc.nat(3), side, side, fc.boolean(), fc.constantFrom(0, 15), (photo, width, height, rotate, noise) => {
      const { picture, truth } = shuffle(photos[photo], { tile: { width, height }, rotate, noise });
      expect(detectTiles(picture)).toMatchObject({
        tile: truth.tile,
        sheet: { cols: truth.cols, rows: truth.rows },
        sure: true,
      });
    }),
    { seed: 1, numRuns: 20 },
  );
});

test.each([8, 16, 28, 32, 48, 64])("tells tiles of %i from JPEG's blocks", async (tile) => {
  expect(detectTiles(await savedAsJpeg(shuffle(coffee, { tile }).picture, 40)).tile).toEqual(square(tile));
});

test.each([
  { width: 20, height: 400 },
  { width: 600, height: 25 },
])("finds strips of $width by $height", (tile) => {
  expect(detectTiles(shuffle(coffee, { tile }).picture)).toMatchObject({ tile, sure: true });
});

test("lines of text are neither seams nor gutters", () => {
  const page = paint(360, 400, (x, y) => {
    const [line, within] = [Math.floor(y / 20), y % 20];
    const stroke = Math.sin(x * 0.45 + line * line) + Math.sin(x * 0.13 + line);
    return stroke > (within > 7 && within < 16 ? 0 : 1.4) && within > 2 && within < 19 ? [0, 0, 0] : [255, 255, 255];
  });
  const tile = { width: 24, height: 400 };
  expect(detectTiles(shuffle(page, { tile }).picture).tile).toEqual(tile);
});

test.each([
  ["grid lines", 1, 0, 0, () => [0, 0, 0]],
  ["gutters in a frame", 4, 4, 4, () => [255, 255, 255]],
  ["a plain frame wider than a tile", 0, 40, 40, () => [255, 255, 255]],
  ["a leftover margin", 0, 0, 13, (x, y) => pixelAt(cat, x, y)],
  ["margins all round", 0, 9, 5, (x, y) => pixelAt(cat, x, y)],
])("sees past %s", async (_, gutter, before, after, groundAt) => {
  const picture = spreadOut(gutter, before, after, groundAt);
  const sheet = { cols: 10, rows: 7, left: before, top: before, gutterX: gutter, gutterY: gutter };
  expect(detectTiles(picture)).toMatchObject({ tile: square(30), sheet });
  expect(detectTiles(await savedAsJpeg(picture, 85))).toMatchObject({ tile: square(30), sheet });
  expect(cutTiles(picture, { tile: 30 }).sheet).toEqual(sheet);
});

test("a whole, flat or tiny picture is one tile", async () => {
  const flat = [paint(64, 64, () => [9, 9, 9]), paint(2, 2, () => [0, 0, 0])];
  for (const picture of [...photos, await savedAsJpeg(cat, 30), ...flat]) {
    expect(detectTiles(picture).tile).toEqual({ width: picture.width, height: picture.height });
  }
});

test("faint seams are found, with doubt and candidates", () => {
  const { picture } = shuffle(coffee, { tile: 40 });
  const blend = paint(600, 400, (x, y) =>
    pixelAt(coffee, x, y).map((value, c) => 0.8 * value + 0.2 * pixelAt(picture, x, y)[c]),
  );
  const { notes, tiles } = cutTiles(blend);
  expect(tiles).toMatchObject(square(40));
  expect(notes[0]).toMatchObject({ code: "tile-unsure", advice: { tile: { width: expect.any(Number) } } });
});

test("a grid gives the size where no seams show", () => {
  expect(cutTiles(coffee, { grid: { cols: 6, rows: 8 } }).tiles).toMatchObject({ width: 100, height: 50, count: 48 });
});

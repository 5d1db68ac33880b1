import { expect, test } from "vitest";
import { findMisfits, LIMITS } from "../../src/index.js";
import { cutTiles } from "./cut-as-told.js";
import { crop, numbered, paint, pixelAt } from "./pictures.js";

const tileOf = ({ width, height, data }, index) => ({
  width,
  height,
  data: new Uint8ClampedArray(data.subarray(index * width * height * 4, (index + 1) * width * height * 4)),
});

test("cuts by rows, and tells what is left over", () => {
  const picture = numbered(23, 9);
  const { tiles, sheet, notes } = cutTiles(picture, { tile: { width: 5, height: 4 } });
  expect(sheet).toEqual({ cols: 4, rows: 2, left: 0, top: 0, gutterX: 0, gutterY: 0 });
  expect(tileOf(tiles, 6)).toEqual(crop(picture, 10, 4, 5, 4));
  expect(notes).toEqual([{ code: "margin", level: "info", message: expect.stringContaining("3 px at the right") }]);
});

test("reads pixels that are not aligned in memory", () => {
  const picture = numbered(8, 8);
  const data = Buffer.concat([Buffer.alloc(1), Buffer.from(picture.data)]).subarray(1);
  expect(cutTiles({ ...picture, data }, { tile: 4 })).toEqual(cutTiles(picture, { tile: 4 }));
});

test("brings uneven tiles to one size and keeps their corners", () => {
  const { tiles, notes } = cutTiles([numbered(10, 10), numbered(12, 9), numbered(10, 10)]);
  expect(tiles).toMatchObject({ width: 10, height: 10, count: 3 });
  expect(pixelAt(tileOf(tiles, 1), 9, 9)).toEqual(pixelAt(numbered(12, 9), 11, 8));
  expect(notes[0].code).toBe("tiles-uneven");
});

test("strips may differ more than tiles", () => {
  const sizes = (height, ...widths) => widths.map((width) => ({ width, height }));
  expect(findMisfits(sizes(50, 50, 52, 49, 60, 50))).toEqual([3]);
  expect(findMisfits(sizes(3000, 110, 190, 150, 160, 900))).toEqual([4]);
});

test("a picture drawn in alpha alone is matched by its alpha", () => {
  const { tiles } = cutTiles(
    paint(4, 4, (x) => [0, 0, 0, x * 50]),
    { tile: 4 },
  );
  expect(pixelAt(tiles, 1, 0)).toEqual([205, 205, 205, 50]);
});

test.each([
  ["bad-picture", /width, height, data/, null, 4],
  ["bad-picture", /four bytes a pixel/, { width: 4, height: 4, data: new Uint8Array(50) }, 4],
  ["bad-picture", /1x9 is too small/, numbered(1, 9), undefined],
  ["bad-picture", /empty/, [], undefined],
  ["bad-picture", /picture 2 is 20x8 but most are 8x8/, [numbered(8, 8), numbered(8, 8), numbered(20, 8)], undefined],
  ["bad-option", /leave out the tile size/, [numbered(16, 16)], 4],
  ["bad-option", /does not fit in the 8x8 picture/, numbered(8, 8), 9],
  ["bad-option", /whole numbers/, numbered(8, 8), 2.5],
  ["too-large", /pixels/, { width: LIMITS.pixels, height: 2, data: new Uint8Array(4) }, 4],
  ["too-large", /tiles/, { width: 1000, height: 1000, data: new Uint8Array(4e6) }, 2],
])("refuses bad input: %s, %s", (code, message, input, tile) => {
  expect(() => cutTiles(input, { tile })).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test.each([false, true])("curved strips on black are pulled straight (lying: %s)", (lying) => {
  const strips = [30, 36, 41].map((breadth) => {
    const colourAt = (across, along) => {
      const onPaper = across - 5 - Math.round(3 * Math.sin(along / 90));
      return onPaper >= 0 && onPaper < 20 ? [255, 100 + onPaper * 5, 255] : [0, 0, 0];
    };
    return lying ? paint(400, breadth, (x, y) => colourAt(y, x)) : paint(breadth, 400, colourAt);
  });
  const { tiles, notes } = cutTiles(strips);
  expect(notes[0].code).toBe("strips-straightened");
  const straight = (across) => [255, 110 + across * 5, 255];
  expect(tileOf(tiles, 2)).toEqual(lying ? paint(400, 16, (_, y) => straight(y)) : paint(16, 400, straight));
});

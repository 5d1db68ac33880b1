import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { expect, test } from "vitest";
import { encodePng } from "../src/shared/pictures/codecs/png.js";

const [width, height] = [2000, 1000];

test.each([
  ["photo is stored as it is", randomBytes(4 * width * height).map((byte) => byte | 0xf0), true],
  ["drawing is deflated", Buffer.alloc(4 * width * height, "flat"), false],
])("a large %s, and keeps its pixels", async (_, data, isStored) => {
  const png = await encodePng({ picture: { width, height, data } });
  expect(png.length > data.length).toBe(isStored);
  expect((await sharp(png).raw().toBuffer()).equals(data)).toBe(true);
});

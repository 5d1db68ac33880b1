import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import sharp from "sharp";
import { expect, test } from "vitest";
import { cut, detectPieces, type Picture } from "../dist/index.js";

const coffee = await loadPhoto("coffee.png");

/** Six of one polygon, at different angles on a grey ground. */
async function scattered(points: string): Promise<Picture> {
  const things = [0, 1, 2, 3, 4, 5].map(
    (at) =>
      `<polygon points="${points}" fill="#b42" transform="translate(${100 + 200 * (at % 3)} ${100 + 200 * (at % 2)}) rotate(${25 * at})"/>`,
  );
  const svg = `<svg width="600" height="400"><rect width="600" height="400" fill="#ddd"/>${things.join("")}</svg>`;
  return { width: 600, height: 400, data: await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer() };
}

test("tells jigsaw pieces, rectangles and shards apart", async () => {
  expect(detectPieces((await cut(coffee, { pieces: 12, workers: 0 })).picture)).toBe("interlocking");
  expect(detectPieces(await scattered("-50,-40 50,-40 50,40 -50,40"))).toBe("rectangles");
  expect(detectPieces(await scattered("-60,-40 0,-20 55,-50 40,10 60,50 -30,45"))).toBe("free-form");
});

test.each(["coffee.png", "chelsea.png", "ihc.png", "rocket.jpg"])("finds no pieces in %s", async (name) => {
  expect(detectPieces(await loadPhoto(name))).toBeUndefined();
});

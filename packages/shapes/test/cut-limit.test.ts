import { expect, test } from "vitest";
import { cut, LIMITS } from "../src/index.js";

test.each([
  [600, 400],
  [451, 300],
  [500, 500],
])("the most pieces can be asked of a picture of %ix%i", async (width, height) => {
  const picture = { width, height, data: new Uint8Array(4 * width * height) };
  // A worker is asked for only once the grid has passed its checks.
  const createWorker = () => {
    throw new Error("checks passed");
  };
  await expect(cut(picture, { pieces: LIMITS.pieces, createWorker })).rejects.toThrow("checks passed");
});

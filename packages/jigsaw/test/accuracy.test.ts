import { score, shuffle, solve } from "@puzzlewerk/jigsaw";
import { savedAsJpeg } from "@puzzlewerk/tooling/testing/scrambles";
import { expect, test } from "vitest";
import { loadPhoto } from "../../../tooling/testing/photos.js";

const PHOTOS = ["coffee.png", "chelsea.png", "rocket.jpg", "ihc.png"];

// Each floor is about two points under the mean neighbor accuracy.
test.each([
  ["clean", {}, 0.99],
  ["turned", { rotate: true }, 0.99],
  ["noisy", { noise: 10 }, 0.88],
  ["worn", { erode: 2 }, 0.82],
  ["JPEG", { quality: 70 }, 0.86],
])("the default keeps its accuracy on %s photos", async (_, { quality, ...damage }, floor) => {
  const erode = damage.erode ?? 0;
  let total = 0;
  for (const name of PHOTOS) {
    const { picture, truth } = shuffle(await loadPhoto(name), { tile: 28, ...damage });
    const options = { tile: 28 - 2 * erode, gap: 2 * erode, rotate: damage.rotate ?? false };
    total += score(await solve(quality ? await savedAsJpeg(picture, quality) : picture, options), truth).neighbor;
  }
  expect(total / PHOTOS.length).toBeGreaterThan(floor);
});

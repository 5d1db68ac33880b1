import { seededRandom, trustedSeams } from "@puzzlewerk/placement";
import { loadPhoto } from "@puzzlewerk/tooling/testing/photos";
import { expect, test } from "vitest";
import { makePuzzle } from "../../../../tooling/fit/puzzles.js";
import { findDamage } from "../../src/measures/damage.js";
import { gather, sharesOf } from "../../src/measures/share.js";
import { firstPass, secondPass } from "../../src/measures/shortlist/shortlist.js";
import { cutTiles } from "../input/cut-as-told.js";
import { paint } from "../input/pictures.js";

const puzzle = await makePuzzle(await loadPhoto("coffee.png"), { tile: 12, span: 30 }, seededRandom(1));
const plan = { depth: 4, secondDepth: 24, epsilon: 0.5 };
const listsOf = (facts, workers) => sharesOf(workers).map((share) => firstPass(facts, share, plan));

function missedBy(lists) {
  const pairsOf = ({ sides, depth, candidates }) =>
    Array.from(candidates, (other, at) => `${sides[Math.floor(at / depth)]} ${other}`);
  const listed = new Set(lists.flatMap(pairsOf));
  return puzzle.seams.filter(([side, other]) => !listed.has(`${side} ${other}`) && !listed.has(`${other} ${side}`))
    .length;
}

test.each([1, 2, 4])(
  "in %i orientations, every side is listed once, alike for any number of workers",
  (orientations) => {
    const facts = { ...puzzle.facts, orientations };
    const [two, six] = [listsOf(facts, 2), listsOf(facts, 6)];
    const sides = six.flatMap((list) => [...list.sides]).sort((a, b) => a - b);
    expect(sides).toEqual([...Array(4 * facts.tiles.count).keys()]);
    expect(gather(facts.tiles.count, six)).toEqual(gather(facts.tiles.count, two));
  },
);

test.each([1, 4])(
  "in %i orientations, the second pass asks only some sides, and finds what the first missed",
  (orientations) => {
    const facts = { ...puzzle.facts, orientations };
    const first = listsOf(facts, 2);
    const second = first.map((_, share) => secondPass(facts, first, share, plan));
    const settled = trustedSeams(gather(facts.tiles.count, first));
    expect(settled.length).toBeGreaterThan(500);
    expect(second[0].sides.length + second[1].sides.length).toBe(4 * facts.tiles.count - settled.length);
    expect(missedBy([...first, ...second])).toBeLessThan(0.4 * missedBy(first));
  },
);

test("pure noise is told from a noisy photo, and from a blank", async () => {
  const random = seededRandom(1);
  const isNoise = (colourAt) => findDamage(cutTiles(paint(280, 280, colourAt), { tile: 14 }).tiles).isNoise;
  expect(isNoise(() => [random(), random(), random()].map((share) => 255 * share))).toBe(true);
  expect(isNoise(() => [9, 9, 9])).toBeUndefined();
  const noisy = await makePuzzle(await loadPhoto("coffee.png"), { tile: 14, span: 20, noise: 40 }, random);
  expect(noisy.facts.isNoise).toBeUndefined();
});

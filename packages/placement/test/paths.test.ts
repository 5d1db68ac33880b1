import { bestPaths, followSeams, linkChances, NONE, partnersOf } from "@puzzlewerk/placement";
import fc from "fast-check";
import { expect, test } from "vitest";

const total = (links) => links.reduce((sum, { gain }) => sum + gain, 0);
const sharesNoSide = (links) => new Set(links.flatMap(({ side, other }) => [side, other])).size === 2 * links.length;

/** Every set of links in which no side is used twice. */
const matchingsOf = (links) =>
  links.reduce((sets, link) => sets.concat(sets.map((set) => [...set, link]).filter(sharesNoSide)), [[]]);

const STRIPS = 4;
const PAIRS = [...Array(2 * STRIPS).keys()].flatMap((side) =>
  [...Array(2 * (side >> 1)).keys()].map((other) => ({ side, other })),
);

test("finds the paths that trying every choice finds", async () => {
  const gains = fc.array(fc.integer({ min: -5, max: 30 }), { minLength: PAIRS.length, maxLength: PAIRS.length });
  const property = fc.asyncProperty(gains, async (values) => {
    const links = PAIRS.map((pair, at) => ({ ...pair, gain: values[at] }));
    const isOpen = (set) => followSeams(partnersOf(STRIPS, set)).cycles.length === 0;
    const found = await bestPaths(STRIPS, links);
    expect(sharesNoSide(found.links) && isOpen(found.links)).toBe(true);
    expect(total(found.links)).toBe(Math.max(...matchingsOf(links).filter(isOpen).map(total)));
    expect(found.gap).toBe(0);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("opens each ring at its weakest seam, and follows a strip that lies upside down", async () => {
  const seams = [1, 3, 50, 2, 4, 40, 5, 0, 9, 7, 8, 30, 9, 6, 31];
  const links = Array.from({ length: 5 }, (_, k) => ({
    side: seams[3 * k],
    other: seams[3 * k + 1],
    gain: seams[3 * k + 2],
  }));
  const partners = partnersOf(5, (await bestPaths(5, links)).links);
  expect(partners[0]).toBe(NONE);
  expect(followSeams(partners)).toEqual({
    paths: [
      [0, 3, 4],
      [7, 9],
    ],
    cycles: [],
  });
});

test("gives exact chances where the rivalries form no loop", () => {
  const links = [
    { side: 1, other: 2, gain: 2 },
    { side: 1, other: 4, gain: 1.5 },
    { side: 3, other: 4, gain: -0.5 },
    { side: 1, other: 6, gain: 60 },
    { side: 5, other: 6, gain: 59 },
  ];
  const weightOf = (sets) => sets.reduce((sum, set) => sum + Math.exp(total(set)), 0);
  const sets = matchingsOf(links);
  const chances = linkChances(4, links);
  links.forEach((link, at) => {
    expect(chances[at]).toBeCloseTo(weightOf(sets.filter((set) => set.includes(link))) / weightOf(sets), 4);
  });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { Beliefs } from "../../src/methods/auto/beliefs.js";
import { costCacheOf } from "../../src/model/cost-cache.js";
import { syntheticPuzzle } from "../synthetic.js";
import { plainChances } from "./beliefs-twin.js";

function doubtfulPuzzle(options, isMade = (_seam) => false) {
  const costOf = (isTrue, random) => (isTrue ? 6 * random() : random() < 0.1 ? 3 + 6 * random() : 10 + random());
  const { matches, truth } = syntheticPuzzle({ ...options, costOf });
  const seams = costCacheOf({ ...matches, unit: "nats" });
  const partners = Int32Array.from(truth, (other, side) => (other >= 0 && isMade(Math.min(side, other)) ? other : -1));
  const beliefs = new Beliefs(seams);
  beliefs.start(partners, 8);
  return { seams, truth, partners, beliefs, sidesOf: (seam) => [...beliefs.sides.subarray(2 * seam, 2 * seam + 2)] };
}

test("belief propagation in the kernel agrees with its plain twin", () => {
  const count = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(count, count, fc.constantFrom(1, 2, 4), fc.nat(), count, (cols, rows, orientations, seed, rounds) => {
      const { seams, partners, beliefs, sidesOf } = doubtfulPuzzle(
        { cols, rows, orientations, seed },
        (seam) => seam % 5 < seed % 3,
      );
      const expected = plainChances(seams, partners, rounds);
      const listed = beliefs.likely(rounds, 0);
      expect(2 * listed.length).toBe(expected.size);
      for (const seam of listed) expect(beliefs.chances[seam]).toBeCloseTo(expected.get(sidesOf(seam).join(" ")), 5);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("loops make the true seams the likely ones, though cheaper false ones exist", () => {
  const { seams, truth, beliefs, sidesOf } = doubtfulPuzzle({ cols: 5, rows: 4, orientations: 1 });
  const { candidates, depth } = seams.matches;
  expect(truth.some((partner, side) => partner >= 0 && candidates[side * depth] !== partner)).toBe(true);
  // Two sides on the frame have no true partner to outbid a false one.
  const likely = Array.from(beliefs.likely(8, 0.95), sidesOf).filter((sides) => sides.some((side) => truth[side] >= 0));
  expect(likely.length).toBeGreaterThan(25);
  expect(likely.filter(([side, other]) => truth[side] !== other)).toEqual([]);
});

test("a seam that is made, or ruled out, is not listed again, nor are the rivals of a made one", () => {
  const { truth, beliefs, sidesOf } = doubtfulPuzzle({ cols: 4, rows: 4, orientations: 4 });
  const [made, refused] = beliefs.likely(1, 0);
  const [side, other] = sidesOf(made);
  const partners = Int32Array.from(truth, (_, at) => (at === side ? other : at === other ? side : -1));
  beliefs.observe(
    partners,
    Int32Array.from({ length: 16 }, (_, piece) => (piece === other >> 2 ? side >> 2 : piece)),
  );
  beliefs.ruleOut(refused);
  const left = [...beliefs.likely(1, 0)];
  expect(left.length).toBeGreaterThan(0);
  expect(left).not.toContain(refused);
  expect(left.flatMap(sidesOf).filter((end) => end === side || end === other)).toEqual([]);
});

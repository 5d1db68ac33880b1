import { rankAll } from "@puzzlewerk/placement";
import fc from "fast-check";
import { expect, test } from "vitest";
import { syntheticPuzzle } from "../../../placement/test/synthetic.js";
import { joinRankings, rankRows } from "../../src/measures/rank/rank.js";
import { rerank } from "./rank-twin.js";

test("ranking all pairs, and ranking a shortlist again, in the kernel too, equal a plain sort", () => {
  const count = fc.integer({ min: 1, max: 4 });
  fc.assert(
    fc.property(count, count, fc.constantFrom(1, 2, 4), fc.nat(), (cols, rows, orientations, seed) => {
      const { matches } = syntheticPuzzle({
        cols,
        rows,
        orientations,
        seed,
        depth: 5,
        costOf: (_, random) => random(),
      });
      const expected = { depth: 5, candidates: matches.candidates, costs: matches.costs };
      expect(rankAll(matches.pieces, orientations, matches.cost, 5)).toEqual(expected);
      expect(rerank(matches, matches.cost, 5)).toEqual(expected);
      const sides = Int32Array.from({ length: 4 * matches.pieces }, (_, side) => side);
      const middle = seed % sides.length;
      const lists = [{ sides, ...expected }];
      const parts = [rankRows(lists, 0, middle, 16), rankRows(lists, middle, sides.length, 16)];
      expect(joinRankings(parts)).toEqual(rerank(matches, matches.cost, 16));
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("equal costs go by partner, in whatever order they are listed", () => {
  const partners = [29, 5, 17, 9, 33, 13, 25, 21];
  for (const order of [partners, partners.toReversed()]) {
    const list = { sides: Int32Array.of(3), depth: 8, candidates: Int32Array.from(order), costs: new Float32Array(8) };
    expect([...rankRows([list], 3, 4, 4).candidates]).toEqual([5, 9, 13, 17]);
  }
});

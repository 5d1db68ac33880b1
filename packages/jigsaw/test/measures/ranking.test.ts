import { rankAll } from "@puzzlewerk/placement";
import fc from "fast-check";
import { expect, test } from "vitest";
import { syntheticPuzzle } from "../../../placement/test/synthetic.js";
import { rankFamily } from "../../src/measures/rank/rank-family.js";
import { familiesOf, interleave, sharesOf, sidesOf } from "../../src/measures/share.js";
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
      const rankings = familiesOf(orientations).map(([direction]) => {
        const shares = sharesOf(matches.pieces, orientations, 1 + (seed % 5)).filter(
          (share) => share.directions[0] === direction,
        );
        const rowsOf = (table) =>
          shares.map((share) =>
            table.constructor.from([...sidesOf(share)].flatMap((side) => [...table.subarray(side * 5, side * 5 + 5)])),
          );
        return rankFamily(
          matches.pieces,
          { depth: 5, shares, candidates: rowsOf(matches.candidates) },
          rowsOf(matches.costs),
          16,
        );
      });
      expect(interleave(rankings)).toEqual(rerank(matches, matches.cost, 16));
    }),
    { seed: 1, numRuns: 40 },
  );
});

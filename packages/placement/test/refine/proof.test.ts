import { expect, test } from "vitest";
import { Board } from "../../src/model/board.js";
import { costCacheOf } from "../../src/model/cost-cache.js";
import { lay } from "../../src/model/segment.js";
import { isProven } from "../../src/refine/proof.js";

/** A board whose pieces lie in order, with the first `loose` of them outside the largest segment. */
function proofOf(cols, rows, loose, swapped = []) {
  const pieces = cols * rows;
  const steps = [-cols, 1, cols, -1];
  const truthOf = (side) => (4 * (((side >> 2) + steps[side & 3] + pieces) % pieces)) | ((side & 3) ^ 2);
  const cost = (side, other) => (truthOf(side) === other ? 1 : 9);
  const candidates = new Int32Array(8 * pieces).map((_, at) => (truthOf(at >> 1) + 400 * (at & 1)) % (4 * pieces));
  const costs = Float32Array.from(candidates, (other, at) => cost(at >> 1, other));
  const segmentOf = (cells) => ({
    poses: cells.map((cell) => 4 * (swapped.includes(cell) ? swapped[0] + swapped[1] - cell : cell)),
    xs: cells.map((cell) => cell % cols),
    ys: cells.map((cell) => Math.floor(cell / cols)),
  });
  const all = [...Array(pieces).keys()];
  const board = new Board({ cols, rows }, pieces);
  lay(board, segmentOf(all), 0, 0);
  const segments = [all.slice(loose), ...all.slice(0, loose).map((cell) => [cell])].map(segmentOf);
  return isProven(costCacheOf({ pieces, orientations: 1, depth: 2, candidates, costs, cost }), board, segments);
}

test("a large board needs no search if its few loose pieces fit where they were put", () => {
  expect([proofOf(40, 40, 0), proofOf(40, 40, 20)]).toEqual([true, true]);
});

test("a board is searched if it is small, has many loose pieces, or has two of them swapped", () => {
  expect([proofOf(20, 20, 0), proofOf(40, 40, 100), proofOf(40, 40, 20, [3, 11])]).toEqual([false, false, false]);
});

import { expect, test } from "vitest";
import { islandsAmong, settleIslands } from "../../src/grow/islands.js";
import { Board } from "../../src/model/board.js";
import { costCacheOf } from "../../src/model/cost-cache.js";
import { lay } from "../../src/model/segment.js";
import { slideInFrame } from "../../src/refine/exiles.js";
import { Trial } from "../../src/refine/trial.js";
import { syntheticPuzzle } from "../synthetic.js";

const [cols, rows] = [12, 8];
const { matches, cellOf, truth, grid } = syntheticPuzzle({ cols, rows, orientations: 1 });
const partnersOn = (board) => truth.map((_, side) => board.partnerOf(side));

/** The pieces whose true cells `moved` gives a place. */
function segmentBy(moved) {
  const places = cellOf.map((cell, piece) => [4 * piece, moved(cell % cols, Math.floor(cell / cols))]);
  const kept = places.filter(([, place]) => place);
  return { poses: kept.map(([pose]) => pose), xs: kept.map(([, [x]]) => x), ys: kept.map(([, [, y]]) => y) };
}

test("a picture that lies two columns off, with the rest beyond a tear, slides home", () => {
  const board = new Board(grid, cols * rows);
  lay(
    board,
    segmentBy((x, y) => [(x + 2) % cols, y]),
    0,
    0,
  );
  slideInFrame(new Trial(costCacheOf(matches), board, new Uint8Array(board.poses.length)));
  expect(partnersOn(board)).toEqual(truth);
});

test("an island with a false join, which fits nowhere whole, is set by halves", () => {
  const board = new Board(grid, cols * rows);
  lay(
    board,
    segmentBy((x, y) => y >= 4 && [x, y]),
    0,
    0,
  );
  const island = segmentBy((x, y) => y < 4 && [x, x < cols / 2 ? y : y + 1]);
  settleIslands(costCacheOf(matches), board, islandsAmong([island]), { seam: 3, wall: 1 });
  expect(partnersOn(board)).toEqual(truth);
});

import { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import type { LockInput } from "../model/options.js";
import { poseOf } from "../model/pose.js";
import type { Grid } from "../model/puzzle.js";
import type { Segment } from "../model/segment.js";
import type { Bonds } from "./bonds.js";
import { cheapest, growAt, growFloating, trimmedToFrame } from "./frame.js";
import { Grower } from "./grower.js";

/** Above this many pieces, the frame's corners are not tried: each costs a whole growth. */
const MOST_FOR_CORNERS = 1500;

/** The ending common to all methods: trims the largest segment to the frame, and fills the other cells. */
export function trimAndFill(cache: CostCache, largest: Segment, grid: Grid, bonds: Bonds): Board {
  const { pieces, orientations } = cache.matches;
  const boards = trimmedToFrame(largest, grid, orientations).flatMap((seed) => {
    const grown = [growFloating(cache, seed, grid, { bonds })];
    // On a plain background, growth cannot tell where the frame lies, so the seed is also tried in its corners.
    if (pieces <= MOST_FOR_CORNERS && seed.poses.length > pieces / 4) {
      for (const left of new Set([0, grid.cols - seed.cols])) {
        for (const top of new Set([0, grid.rows - seed.rows])) {
          if (seed.cols < grid.cols || seed.rows < grid.rows)
            grown.push(growAt(cache, seed, grid, left, top, { bonds }));
        }
      }
    }
    return grown;
  });
  return cheapest(cache, boards);
}

/** Fills the frame round the locked pieces. */
export function fillRoundLocks(cache: CostCache, locks: readonly LockInput[], grid: Grid, bonds: Bonds): Board {
  const board = new Board(grid, cache.matches.pieces);
  for (const { piece, turns = 0, col, row } of locks) board.put(board.cellAt(col, row), poseOf(piece, turns));
  new Grower(cache, board).growAll({ bonds });
  return board;
}

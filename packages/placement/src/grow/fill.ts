import { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import type { LockInput } from "../model/options.js";
import { pieceOf, poseOf } from "../model/pose.js";
import type { Grid } from "../model/puzzle.js";
import { lay, type Segment } from "../model/segment.js";
import type { Bonds } from "./bonds.js";
import { cheapest, growFloating, trimmedToFrame } from "./frame.js";
import { Grower } from "./grower.js";
import { islandsAmong, settleIslands } from "./islands.js";

/** Above this many pieces, the frame's corners are not tried: each costs a whole growth. */
const MOST_FOR_CORNERS = 1500;

const BONUSES = { seam: 3, wall: 1.5 };

/** The ending common to all methods: trims the largest segment to the frame, and fills the other cells. */
export function trimAndFill(
  cache: CostCache,
  [largest, ...others]: readonly Segment[],
  grid: Grid,
  bonds: Bonds,
): Board {
  const { pieces, orientations } = cache.matches;
  const islands = islandsAmong(others);
  const boards = trimmedToFrame(largest, grid, orientations).flatMap((seed) => {
    const fillAt = (left: number, top: number): Board => {
      const board = new Board(grid, pieces);
      lay(board, seed, left, top);
      settleIslands(cache, board, islands, BONUSES);
      new Grower(cache, board).growAll({ bonds });
      return board;
    };
    if (seed.cols === grid.cols && seed.rows === grid.rows) return [fillAt(0, 0)];

    // Growth finds where the frame lies.
    const floated = growFloating(cache, seed, grid, { bonds });
    const cell = floated.cells[pieceOf(seed.poses[0])];
    const grown = [floated];
    if (islands.length > 0) grown.push(fillAt(floated.xOf(cell) - seed.xs[0], floated.yOf(cell) - seed.ys[0]));
    // On a plain background it cannot, so the seed is also tried in the corners.
    if (pieces <= MOST_FOR_CORNERS && seed.poses.length > pieces / 4) {
      for (const left of new Set([0, grid.cols - seed.cols])) {
        for (const top of new Set([0, grid.rows - seed.rows])) grown.push(fillAt(left, top));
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

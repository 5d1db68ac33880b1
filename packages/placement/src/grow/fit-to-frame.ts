import type { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import type { LockInput } from "../model/options.js";
import type { Grid } from "../model/puzzle.js";
import type { Segment } from "../model/segment.js";
import { bondsOf } from "./bonds.js";
import { likelyGrids } from "./choose-grid.js";
import { fillRoundLocks, trimAndFill } from "./fill.js";
import { cheapest } from "./frame.js";
import { separatePictures } from "./separate.js";

/** What is known of the frame. */
export interface FrameSettings {
  /** `undefined` when a full grid is to be worked out. */
  readonly grid: Grid | "unknown" | undefined;
  /** The one row or column that the pieces seem to make. It counts where no grid is given. */
  readonly line?: Grid | undefined;
  readonly locks: readonly LockInput[];
  /** A piece's width over its height. */
  readonly aspect: number;
}

/** Turns a method's segments, largest first, into a board: in the frame that is given, or in those that they suggest. */
export function fitToFrame(
  cache: CostCache,
  segments: Segment[],
  { grid: given, line, locks, aspect }: FrameSettings,
): Board {
  const grid = given ?? line;
  const { pieces, orientations } = cache.matches;
  const bonds = bondsOf(cache, segments.slice(locks.length > 0 ? 0 : 1));
  if (typeof grid === "object" && locks.length > 0) return fillRoundLocks(cache, locks, grid, bonds);
  const grids = grid === "unknown" ? [] : grid ? [grid] : likelyGrids(pieces, aspect, orientations, segments[0]);
  if (grids.length === 0) return separatePictures(cache, segments, bonds);
  const boards = grids.map((frame) => trimAndFill(cache, segments, frame, bonds));
  return cheapest(cache, boards);
}

import { poseOf, sideFacing } from "../model/pose.js";
import type { Puzzle } from "../model/puzzle.js";
import { type Shortlist, trustedSeams } from "../model/ranking.js";

/** A frame is misplaced if this many of its sides, and this share of them, have a sure partner. One chance loop gives 4. */
const LEAST_SIDES = 5;
const LEAST_SHARE = 0.1;
/** Among fewer pieces, the sides on the frame choose each other for want of rivals. */
const LEAST_CELLS = 20;

/** Whether a puzzle's frame runs through its picture, as when columns and rows are swapped. */
export function isCutByFrame({ cols, rows, cells }: Puzzle, ranking: Shortlist): boolean {
  if (cells.length < LEAST_CELLS) return false;
  const trusted = new Set(trustedSeams(ranking));
  let cut = 0;
  for (const [at, cell] of cells.entries()) {
    if (cell === null) continue;
    const onFrame = [at < cols, at % cols === cols - 1, at >= cells.length - cols, at % cols === 0];
    const pose = poseOf(cell.piece, cell.turns);
    cut += onFrame.filter((isOuter, direction) => isOuter && trusted.has(sideFacing(pose, direction))).length;
  }
  return cut >= Math.max(LEAST_SIDES, LEAST_SHARE * 2 * (cols + rows));
}

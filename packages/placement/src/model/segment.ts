import type { Board } from "./board.js";
import { turnedX, turnedY } from "./motion.js";
import { turned } from "./pose.js";
import type { Grid } from "./puzzle.js";

/** Pieces fixed to one another, floating free of the frame. No two share a cell. */
export interface Segment {
  readonly poses: ArrayLike<number>;
  readonly xs: ArrayLike<number>;
  readonly ys: ArrayLike<number>;
}

/** A segment whose cells start at (0, 0), with the size of the box round them. */
export interface BoxedSegment extends Segment, Grid {}

/** The segment after clockwise quarter turns, moved to the origin. */
export function boxed(segment: Segment, turns = 0): BoxedSegment {
  const { length } = segment.poses;
  const [poses, xs, ys] = [new Int32Array(length), new Int32Array(length), new Int32Array(length)];
  for (let at = 0; at < length; at++) {
    poses[at] = turned(segment.poses[at], turns);
    xs[at] = turnedX(segment.xs[at], segment.ys[at], turns);
    ys[at] = turnedY(segment.xs[at], segment.ys[at], turns);
  }
  return { poses, xs, ys, cols: moveToZero(xs), rows: moveToZero(ys) };
}

/** Shifts coordinates so that the least is 0, and returns their span. */
function moveToZero(values: Int32Array): number {
  let least = Infinity;
  let most = -Infinity;
  for (let at = 0; at < values.length; at++) {
    least = Math.min(least, values[at]);
    most = Math.max(most, values[at]);
  }
  for (let at = 0; at < values.length; at++) values[at] -= least;
  return values.length === 0 ? 0 : most - least + 1;
}

/** The pieces in some occupied cells of a board, by default in all. */
export function segmentOf(board: Board, cells: ArrayLike<number> = board.cells.filter((cell) => cell >= 0)): Segment {
  const { length } = cells;
  const [poses, xs, ys] = [new Int32Array(length), new Int32Array(length), new Int32Array(length)];
  for (let at = 0; at < length; at++) {
    poses[at] = board.poses[cells[at]];
    xs[at] = board.xOf(cells[at]);
    ys[at] = board.yOf(cells[at]);
  }
  return { poses, xs, ys };
}

/** Puts a segment's origin at a place on the board. Pieces that fall outside are left off. */
export function lay(board: Board, { poses, xs, ys }: Segment, left: number, top: number): void {
  for (let at = 0; at < poses.length; at++) {
    if (board.contains(left + xs[at], top + ys[at])) board.put(board.cellAt(left + xs[at], top + ys[at]), poses[at]);
  }
}

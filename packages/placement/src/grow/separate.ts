// With no frame to go by, the segments themselves must tell how many pictures there are, and how large.

import { Board, WALL } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { NONE } from "../model/pose.js";
import { type BoxedSegment, boxed, lay, type Segment, segmentOf } from "../model/segment.js";
import type { Bonds } from "./bonds.js";
import { Grower } from "./grower.js";
import { unite } from "./unite.js";

/** A cell inside a found frame stays a hole rather than add more than this to the energy. */
const HOLE_TOLERANCE = 3;
/** Outside any frame, a piece must lower the energy by this much to be placed. */
const OUTWARD_TOLERANCE = -3;
/** A segment of this many pieces, or a quarter of the largest, may be a picture of its own. */
const SMALLEST_PICTURE = 24;
/** A row or column belongs to a picture if it is at least this full, beside the fullest. */
const DENSE = 0.3;

/** One board with a walled frame for each picture among the pieces. Pieces that fit none stay off it. */
export function separatePictures(cache: CostCache, segments: readonly Segment[], bonds: Bonds): Board {
  const least = Math.min(SMALLEST_PICTURE, segments[0].poses.length / 4);
  const large = segments.filter(({ poses }, at) => at === 0 || poses.length >= Math.max(least, 4));
  const cores = unite(cache, large).map(denseCore);
  const roomy = inFrames(cache, cores, true);
  new Grower(cache, roomy).growAll({ bonds });
  const grown = framedSegments(roomy).map(denseCore);
  const board = inFrames(cache, unite(cache, grown).map(denseCore), false);
  new Grower(cache, board).growAll({ bonds });
  return board;
}

/** What lies in each of a board's frames, from left to right, with the size of that frame. All frames start at the top. */
export function framedSegments(board: Board): BoxedSegment[] {
  const segments: BoxedSegment[] = [];
  for (let left = 0; left < board.cols; left += segments[segments.length - 1].cols + 1) {
    let [cols, rows] = [0, 0];
    while (board.poses[board.cellAt(left + cols, 0)] !== WALL) cols++;
    while (board.poses[board.cellAt(left, rows)] !== WALL) rows++;
    const cells = new Int32Array(cols * rows).map((_, at) => board.cellAt(left + (at % cols), Math.floor(at / cols)));
    const { poses, xs, ys } = segmentOf(
      board,
      cells.filter((cell) => board.poses[cell] >= 0),
    );
    segments.push({ poses, xs: Int32Array.from(xs).map((x) => x - left), ys, cols, rows });
  }
  return segments.filter(({ poses }) => poses.length > 0);
}

function inFrames(cache: CostCache, segments: readonly BoxedSegment[], withRoom: boolean): Board {
  const rooms = segments.map(({ poses }) => (withRoom ? 2 + Math.ceil(Math.sqrt(poses.length) / 2) : 0));
  const sizes = segments.map(({ cols, rows }, at) => ({ cols: cols + 2 * rooms[at], rows: rows + 2 * rooms[at] }));
  const whole = sizes.reduce((all, size) => ({ cols: all.cols + 1 + size.cols, rows: Math.max(all.rows, size.rows) }));
  const { pieces } = cache.matches;
  // One frame with exactly a cell for each piece is a whole picture, and needs no holes.
  const isWhole = sizes.length === 1 && whole.cols * whole.rows === pieces;
  const board = new Board(whole, pieces, withRoom ? OUTWARD_TOLERANCE : isWhole ? Infinity : HOLE_TOLERANCE);
  board.poses.fill(WALL);
  let left = 0;
  for (const [at, { cols, rows }] of sizes.entries()) {
    for (let y = 0; y < rows; y++) board.poses.fill(NONE, board.cellAt(left, y), board.cellAt(left + cols, y));
    lay(board, segments[at], left + rooms[at], rooms[at]);
    left += cols + 1;
  }
  return board;
}

/** The segment without the thin outer rows and columns that stray pieces make. */
export function denseCore(segment: Segment): BoxedSegment {
  const whole = boxed(segment);
  const [inX, inY] = [denseRange(whole.xs, whole.cols), denseRange(whole.ys, whole.rows)];
  const kept = Array.from(whole.poses, (_, at) => at).filter((at) => inX(whole.xs[at]) && inY(whole.ys[at]));
  const pick = (values: ArrayLike<number>): number[] => kept.map((at) => values[at]);
  return kept.length === 0 ? whole : boxed({ poses: pick(whole.poses), xs: pick(whole.xs), ys: pick(whole.ys) });
}

function denseRange(coordinates: ArrayLike<number>, span: number): (coordinate: number) => boolean {
  const counts = new Int32Array(span);
  for (let at = 0; at < coordinates.length; at++) counts[coordinates[at]]++;
  const least = DENSE * counts.reduce((most, count) => Math.max(most, count));
  const first = counts.findIndex((count) => count >= least);
  const last = counts.findLastIndex((count) => count >= least);
  return (coordinate) => coordinate >= first && coordinate <= last;
}

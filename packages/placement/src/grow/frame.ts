import { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { pieceOf } from "../model/pose.js";
import type { Grid } from "../model/puzzle.js";
import { type BoxedSegment, boxed, lay, type Segment, segmentOf } from "../model/segment.js";
import { Grower, type GrowOptions } from "./grower.js";

/** The segment in each way round that may suit the frame: one, or two if turned pieces fit both about as well. */
export function trimmedToFrame(segment: Segment, grid: Grid, orientations: number): BoxedSegment[] {
  const ways = orientations === 4 && grid.cols !== grid.rows ? [0, 1] : [0];
  const trimmed = ways.map((turns) => fullestWindow(boxed(segment, turns), grid));
  const most = Math.max(...trimmed.map(({ poses }) => poses.length));
  return trimmed.filter(({ poses }) => poses.length >= 0.9 * most);
}

/** The part of a segment within the frame-sized window that holds most of it. */
function fullestWindow(segment: BoxedSegment, grid: Grid): BoxedSegment {
  if (segment.cols <= grid.cols && segment.rows <= grid.rows) return segment;
  const { xs, ys } = segment;
  const window = new Board(
    grid,
    4 + Array.from(segment.poses).reduce((most, pose) => Math.max(most, pieceOf(pose)), 0),
  );
  lay(window, segment, -fullestRange(xs, segment.cols, grid.cols), -fullestRange(ys, segment.rows, grid.rows));
  const kept = boxed(segmentOf(window));
  // The best ranges of a thin, winding segment may cross where it has no piece.
  return kept.poses.length > 0 ? kept : boxed({ poses: [segment.poses[0]], xs: [0], ys: [0] });
}

/** Where the range of `width` that holds most of the coordinates starts. */
function fullestRange(coordinates: ArrayLike<number>, span: number, width: number): number {
  const counts = new Int32Array(span);
  for (let at = 0; at < coordinates.length; at++) counts[coordinates[at]]++;
  let best = 0;
  for (let start = 1, gain = 0, bestGain = 0; start + width <= span; start++) {
    gain += counts[start + width - 1] - counts[start - 1];
    if (gain > bestGain) [best, bestGain] = [start, gain];
  }
  return best;
}

/** Fills the frame round a seed that fits it, letting the growth decide where in the frame the seed lies. */
export function growFloating(cache: CostCache, seed: BoxedSegment, grid: Grid, options: GrowOptions): Board {
  const { pieces } = cache.matches;
  const canvas = new Board({ cols: 2 * grid.cols - seed.cols, rows: 2 * grid.rows - seed.rows }, pieces);
  lay(canvas, seed, grid.cols - seed.cols, grid.rows - seed.rows);
  new Grower(cache, canvas).growAll({ ...options, frame: grid });
  const board = new Board(grid, pieces);
  lay(board, boxed(segmentOf(canvas)), 0, 0);
  return board;
}

/** Fills the frame round a seed whose origin is at a given place. */
export function growAt(
  cache: CostCache,
  seed: Segment,
  grid: Grid,
  left: number,
  top: number,
  options: GrowOptions,
): Board {
  const board = new Board(grid, cache.matches.pieces);
  lay(board, seed, left, top);
  new Grower(cache, board).growAll(options);
  return board;
}

/** The board of least energy; the first of equals. */
export function cheapest(cache: CostCache, boards: readonly Board[]): Board {
  if (boards.length === 1) return boards[0];
  const energies = boards.map((board) => cache.energy(board));
  return boards[energies.indexOf(Math.min(...energies))];
}

// Islands are the segments beside the largest. Growth would build each up again from the first seam that reaches it,
// right or wrong. Trying it whole in every place finds those that no single seam suggests.
import { type Board, WALL } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { allowedTurns, DOWN, LEFT, NONE, RIGHT, sideFacing, UP } from "../model/pose.js";
import { type BoxedSegment, boxed, lay, type Segment } from "../model/segment.js";

const SMALLEST_ISLAND = 4;
const LARGE_ISLAND = 24;
const MOST_ISLANDS = 48;
/** An island with no good place may get one once others have settled, so the least worth of a place falls in steps. */
const LEAST_WORTHS = [48, 24, 12, 6, 0];

/** What each seam adds to a place's worth beyond its energy, and each side with any detail that lies on the frame. */
export interface Bonuses {
  readonly seam: number;
  readonly wall: number;
}

/** An island's outward sides, each with its cell, as an offset on the board, and the direction that it faces. */
interface Rim {
  readonly sides: Int32Array;
  readonly offsets: Int32Array;
  readonly directions: Int32Array;
}

interface Place {
  readonly island: BoxedSegment;
  readonly left: number;
  readonly top: number;
  readonly worth: number;
}

/** Those of some segments, largest first, that are worth trying whole. */
export const islandsAmong = (segments: readonly Segment[]): Segment[] =>
  segments.slice(0, MOST_ISLANDS).filter(({ poses }) => poses.length >= SMALLEST_ISLAND);

/** Sets each island that has a good place wherever its whole rim fits best. */
export function settleIslands(cache: CostCache, board: Board, islands: readonly Segment[], bonuses: Bonuses): void {
  const empty: number[] = [];
  for (let cell = 0; cell < board.poses.length; cell++) if (board.poses[cell] === NONE) empty.push(cell);
  /** Returns what is left waiting. */
  const settle = (island: Segment, least: number): Segment[] => {
    const ways = allowedTurns(cache.matches.orientations).map((turns) => boxed(island, turns));
    const place = bestPlace(cache, board, empty, ways, bonuses);
    // One false join in a large island is enough to keep it from fitting anywhere.
    if (!place && island.poses.length >= LARGE_ISLAND) return halvesOf(ways[0]).flatMap((half) => settle(half, least));
    if (!place || place.worth <= least) return [island];
    lay(board, place.island, place.left, place.top);
    return [];
  };
  let waiting = islands;
  for (const least of LEAST_WORTHS) waiting = waiting.flatMap((island) => settle(island, least));
}

function halvesOf({ poses, xs, ys, cols, rows }: BoxedSegment): Segment[] {
  const [along, middle] = cols > rows ? [xs, cols / 2] : [ys, rows / 2];
  return [true, false].flatMap((isFirst) => {
    const part = (values: ArrayLike<number>): number[] =>
      Array.from(values).filter((_, at) => along[at] < middle === isFirst);
    const half = { poses: part(poses), xs: part(xs), ys: part(ys) };
    return half.poses.length >= SMALLEST_ISLAND ? [half] : [];
  });
}

function bestPlace(
  cache: CostCache,
  board: Board,
  empty: readonly number[],
  ways: readonly BoxedSegment[],
  bonuses: Bonuses,
): Place | undefined {
  let best: Place | undefined;
  for (const island of ways) {
    const offsets = Int32Array.from(island.xs, (x, at) => island.ys[at] * board.stride + x);
    const rim = rimOf(board, island, offsets);
    for (const cell of empty) {
      const left = board.xOf(cell) - island.xs[0];
      const top = board.yOf(cell) - island.ys[0];
      if (left < 0 || top < 0 || left + island.cols > board.cols || top + island.rows > board.rows) continue;
      const origin = board.cellAt(left, top);
      if (!isFree(board, origin, rim.offsets)) continue;
      cache.work += offsets.length >> 2;
      const worth = worthAt(cache, board, rim, origin, bonuses);
      if (worth > (best?.worth ?? 0) && isFree(board, origin, offsets)) best = { island, left, top, worth };
    }
    cache.work += empty.length >> 3;
  }
  return best;
}

function rimOf({ steps }: Board, { poses }: BoxedSegment, offsets: Int32Array): Rim {
  const inside = new Set(offsets);
  const outward = Array.from(offsets.keys()).flatMap((at) =>
    [UP, RIGHT, DOWN, LEFT].filter((way) => !inside.has(offsets[at] + steps[way])).map((way) => ({ at, way })),
  );
  return {
    offsets: Int32Array.from(outward, ({ at }) => offsets[at]),
    directions: Int32Array.from(outward, ({ way }) => way),
    sides: Int32Array.from(outward, ({ at, way }) => sideFacing(poses[at], way)),
  };
}

function isFree({ poses }: Board, origin: number, offsets: Int32Array): boolean {
  for (let at = 0; at < offsets.length; at++) if (poses[origin + offsets[at]] !== NONE) return false;
  return true;
}

function worthAt(
  cache: CostCache,
  board: Board,
  { offsets, directions, sides }: Rim,
  origin: number,
  bonuses: Bonuses,
): number {
  let worth = 0;
  for (let at = 0; at < sides.length; at++) {
    const cell = origin + offsets[at];
    const other = board.sideAcross(cell, directions[at]);
    if (other !== NONE) worth += bonuses.seam - cache.energyOf(sides[at], other);
    else if (board.poses[cell + board.steps[directions[at]]] === WALL && !cache.isBlank(sides[at]))
      worth += bonuses.wall;
  }
  return worth;
}

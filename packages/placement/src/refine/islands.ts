import { Grower } from "../grow/grower.js";
import { Board, WALL } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { allowedTurns, DOWN, LEFT, NONE, RIGHT, sideFacing, UP } from "../model/pose.js";
import type { Random } from "../model/random.js";
import { type BoxedSegment, boxed, lay, segmentOf } from "../model/segment.js";
import { noiseUpTo } from "./draws.js";
import type { Trial } from "./trial.js";

const SMALLEST_ISLAND = 4;
const MOST_ISLANDS = 24;
const BONUS = 3;

/** What each seam adds to a place's worth beyond its energy, and each side with any detail that lies on the frame. */
interface Bonuses {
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

/**
 * A new board that keeps the largest segment, sets each of the next largest wherever its whole rim fits best, and grows
 * the rest. Trying every place finds those that no single seam suggests.
 */
export function resettleIslands({ cache, board, survey }: Trial, random: Random): Board {
  const { pieces, orientations } = cache.matches;
  const [mainland, ...others] = survey.findSegments(0.05 + 3 * random() ** 2);
  const fresh = new Board(board, pieces);
  lay(fresh, segmentOf(board, mainland), 0, 0);
  // An island in a blank sky may touch nothing but the frame.
  const bonuses = random() < 0.5 ? { seam: BONUS, wall: BONUS * random() } : { seam: 0, wall: BONUS };
  let waiting = others.slice(0, MOST_ISLANDS).filter((cells) => cells.length >= SMALLEST_ISLAND);
  // An island with no good place may get one once others have settled.
  for (const least of [12, 6, 0]) {
    waiting = waiting.filter((cells) => {
      const ways = allowedTurns(orientations).map((turns) => boxed(segmentOf(board, cells), turns));
      const place = bestPlace(cache, fresh, ways, least, bonuses);
      if (place) lay(fresh, place.island, place.left, place.top);
      return !place;
    });
  }
  new Grower(cache, fresh).growAll({ bonds: survey.bonds, ...noiseUpTo(0.5, random) });
  return fresh;
}

function bestPlace(
  cache: CostCache,
  board: Board,
  ways: readonly BoxedSegment[],
  least: number,
  bonuses: Bonuses,
): Place | undefined {
  let best: Place | undefined;
  for (const island of ways) {
    const offsets = Int32Array.from(island.xs, (x, at) => island.ys[at] * board.stride + x);
    const rim = rimOf(board, island, offsets);
    for (let top = 0; top + island.rows <= board.rows; top++) {
      for (let left = 0; left + island.cols <= board.cols; left++) {
        const origin = board.cellAt(left, top);
        if (!isFree(board, origin, rim.offsets)) continue;
        cache.work += offsets.length >> 2;
        const worth = worthAt(cache, board, rim, origin, bonuses);
        if (worth > (best?.worth ?? least) && isFree(board, origin, offsets)) best = { island, left, top, worth };
      }
    }
    cache.work += (board.cols * board.rows) >> 3;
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

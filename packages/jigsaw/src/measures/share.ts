import { type Matches, NONE, type Shortlist, sideCount, sideOf } from "@puzzlewerk/placement";

/** The directions whose sides can meet: all four, or each axis apart. */
export const familiesOf = (orientations: number): number[][] =>
  orientations === 4 ? [[0, 1, 2, 3]] : [0, 1].map((axis) => [axis, axis + 2]);

/** The sides in some directions, by piece and then by direction. */
export function sidesIn(pieces: number, directions: readonly number[]): Int32Array {
  const sides = new Int32Array(pieces * directions.length);
  for (let piece = 0, at = 0; piece < pieces; piece++) {
    for (const direction of directions) sides[at++] = sideOf(piece, direction);
  }
  return sides;
}

/** One worker's part of the matching: one of so many equal parts of a half of the sides. */
export interface Share {
  readonly half: number;
  readonly part: number;
  readonly parts: number;
}

/** Splits the sides among workers, by half first: a worker then prepares only the sides that it needs. */
export function sharesOf(workers: number): Share[] {
  const parts = Math.ceil(workers / 2);
  return [0, 1].flatMap((half) => Array.from({ length: parts }, (_, part) => ({ half, part, parts })));
}

/** A row of `depth` partners for each of some sides. */
export interface Rows extends Shortlist {
  readonly sides: Int32Array;
}

export interface ScoredRows extends Rows {
  readonly costs: Float32Array;
}

/** The cost of each partner in some rows. */
export function costRowsOneByOne({ sides, depth, candidates }: Rows, cost: Matches["cost"]): Float32Array {
  const costs = new Float32Array(candidates.length);
  for (let row = 0, at = 0; row < sides.length; row++) {
    for (const end = at + depth; at < end; at++) {
      costs[at] = candidates[at] === NONE ? Infinity : cost(sides[row], candidates[at]);
    }
  }
  return costs;
}

/** One table, with the first `depth` partners of every side. */
export function gather(pieces: number, lists: readonly Rows[], depth = lists[0].depth): Shortlist {
  const table = new Int32Array(sideCount(pieces) * depth);
  for (const { sides, candidates, depth: listed } of lists) {
    for (let row = 0; row < sides.length; row++) {
      for (let rank = 0; rank < depth; rank++) table[sides[row] * depth + rank] = candidates[row * listed + rank];
    }
  }
  return { depth, candidates: table };
}

import { type Matches, NONE, type Ranking, type Shortlist, sideCount, sideOf, turnStep } from "@puzzlewerk/placement";
import { sharedBuffer } from "@puzzlewerk/pool";

/** One worker's part of the matching: the sides in some directions of a range of pieces. */
export interface Share {
  readonly directions: readonly number[];
  readonly from: number;
  readonly to: number;
}

/** The directions whose sides can meet: all four, or each axis apart. */
export const familiesOf = (orientations: number): number[][] =>
  orientations === 4 ? [[0, 1, 2, 3]] : [0, 1].map((axis) => [axis, axis + 2]);

/** Splits the sides among workers, by axis first: a worker then prepares only the sides that it needs. */
export function sharesOf(pieces: number, orientations: number, workers: number): Share[] {
  const families = familiesOf(orientations);
  const parts = Math.min(pieces, Math.ceil(workers / families.length));
  const boundOf = (part: number): number => Math.floor((part * pieces) / parts);
  return families.flatMap((directions) =>
    Array.from({ length: parts }, (_, part) => ({ directions, from: boundOf(part), to: boundOf(part + 1) })),
  );
}

/** A family's tables have a row for each of its sides only: the side less so many low bits. */
export const shiftOf = (family: readonly number[]): number => (family.length === 4 ? 0 : 1);

/** A share's sides, in order. */
export function sidesOf({ directions, from, to }: Share): Int32Array {
  const step = turnStep(directions.length);
  const sides = new Int32Array(directions.length * (to - from));
  for (let at = 0; at < sides.length; at++) sides[at] = sideOf(from, directions[0]) + at * step;
  return sides;
}

/** A shortlist as the workers made it: for each share, a row of `depth` partners for each of its sides. */
export interface ShortlistParts {
  readonly depth: number;
  readonly shares: Share[];
  readonly candidates: Int32Array[];
}

/** The cost of each partner in a share's rows of the shortlist. */
export function costRowsOneByOne(share: Share, partners: Int32Array, cost: Matches["cost"]): Float32Array {
  const sides = sidesOf(share);
  const depth = partners.length / sides.length;
  const costs = new Float32Array(partners.length);
  for (let at = 0; at < costs.length; at++)
    costs[at] = partners[at] === NONE ? Infinity : cost(sides[Math.floor(at / depth)], partners[at]);
  return costs;
}

/** One table, with a row for every side. */
export function gather(pieces: number, { depth, shares, candidates }: ShortlistParts): Shortlist {
  const table = new Int32Array(sideCount(pieces) * depth);
  for (const [index, { directions, from }] of shares.entries()) {
    scatter(candidates[index], table.subarray(sideOf(from, directions[0]) * depth), depth, turnStep(directions.length));
  }
  return { depth, candidates: table };
}

/** Copies rows of `depth` that lie together to every `step`-th row of a table. */
export function scatter(rows: Int32Array, table: Int32Array, depth: number, step: number): void {
  for (let from = 0; from < rows.length; from += depth) {
    for (let at = 0; at < depth; at++) table[from * step + at] = rows[from + at];
  }
}

/** One ranking of all sides, from that of each family. Two families take turns, row by row. */
export function interleave([first, second]: readonly Ranking[]): Ranking {
  if (!second) return first;
  const { depth } = first;
  // Shared, it reaches the workers without another copy.
  const candidates = new Int32Array(sharedBuffer(2 * first.candidates.byteLength));
  const costs = new Float32Array(sharedBuffer(2 * first.costs.byteLength));
  for (const [family, ranking] of [first, second].entries()) {
    scatter(ranking.candidates, candidates.subarray(family * depth), depth, 2);
    scatter(bitsOf(ranking.costs), bitsOf(costs).subarray(family * depth), depth, 2);
  }
  return { depth, candidates, costs };
}

/** With one kind of array to copy, `scatter` is compiled only once. */
const bitsOf = ({ buffer, byteOffset, length }: Float32Array): Int32Array => new Int32Array(buffer, byteOffset, length);

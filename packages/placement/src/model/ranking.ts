import type { Matches } from "./matches.js";
import { canMeet, closesLoop, NONE, sideCount, sideOf } from "./pose.js";

/** A row of `depth` partners for each side, with their costs, cheapest first. */
export type Ranking = Pick<Matches, "depth" | "candidates" | "costs">;

/** Rows of partners whose costs no longer matter. */
export type Shortlist = Omit<Ranking, "costs">;

export function emptyRanking(rows: number, depth: number): Ranking {
  const length = rows * depth;
  return { depth, candidates: new Int32Array(length).fill(NONE), costs: new Float32Array(length).fill(Infinity) };
}

/** Puts a partner in a side's row, if it is cheap enough and not there yet. */
export function offer({ depth, candidates, costs }: Ranking, side: number, other: number, cost: number): void {
  const row = side * depth;
  let at = row + depth - 1;
  if (cost >= costs[at]) return;
  while (at > row && costs[at - 1] > cost) at--;
  for (let equal = at - 1; equal >= row && costs[equal] === cost; equal--) if (candidates[equal] === other) return;
  for (let last = row + depth - 1; last > at; last--) {
    candidates[last] = candidates[last - 1];
    costs[last] = costs[last - 1];
  }
  candidates[at] = other;
  costs[at] = cost;
}

/** The directions, as pieces lie in the input, of the sides that a side in a direction can meet. */
export function directionsMeeting(direction: number, orientations: number): number[] {
  return [0, 1, 2, 3].filter((other) => canMeet(direction, other, orientations));
}

/** Ranks each side's partners by trying every pair. */
export function rankAll(pieces: number, orientations: number, cost: Matches["cost"], depth: number): Ranking {
  const ranking = emptyRanking(sideCount(pieces), depth);
  for (let direction = 0; direction < 4; direction++) {
    for (const meeting of directionsMeeting(direction, orientations)) {
      for (let piece = 0; piece < pieces; piece++) {
        const side = sideOf(piece, direction);
        for (let later = piece + 1; later < pieces; later++) {
          const other = sideOf(later, meeting);
          const value = Math.fround(cost(side, other));
          offer(ranking, side, other, value);
          offer(ranking, other, side, value);
        }
      }
    }
  }
  return ranking;
}

/** The seams, as pairs of sides, that are the first choice of both their sides and close a loop of such seams. */
export function trustedSeams({ depth, candidates }: Shortlist): number[] {
  const mutual = new Int32Array(candidates.length / depth).map((_, side) => {
    const other = candidates[side * depth];
    return other !== NONE && candidates[other * depth] === side ? other : NONE;
  });
  const seams: number[] = [];
  for (let side = 0; side < mutual.length; side++) {
    const other = mutual[side];
    if (other > side && (closesLoop(mutual, side) || closesLoop(mutual, other))) seams.push(side, other);
  }
  return seams;
}

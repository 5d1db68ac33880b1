import type { Matches } from "../model/matches.js";
import { firstSideOf, NONE, pieceOf, poseOf, sideCount } from "../model/pose.js";
import type { Segment } from "../model/segment.js";

/**
 * After Paikin and Tal (2015): only chooses the seed, a piece whose neighbours, and theirs, are clear mutual first
 * choices. The common fill then grows the picture from it, surest slot first.
 */
export function assembleGreedy({ pieces, depth, candidates, costs }: Matches): Segment[] {
  const clarity = new Float32Array(pieces);
  for (let side = 0; side < sideCount(pieces); side++) {
    const other = candidates[side * depth];
    if (other === NONE || candidates[other * depth] !== side) continue;
    const rival = depth > 1 ? Math.min(costs[side * depth + 1], costs[other * depth + 1]) : Infinity;
    if (rival > 0) clarity[pieceOf(side)] += 1 - costs[side * depth] / rival;
  }
  const trust = clarity.map((own, piece) => {
    let total = own;
    for (let side = firstSideOf(piece); side < firstSideOf(piece + 1); side++)
      total += clarity[pieceOf(candidates[side * depth])] ?? 0;
    return total;
  });
  const seed = trust.reduce((best, value, piece) => (value > trust[best] ? piece : best), 0);
  return [{ poses: [poseOf(seed, 0)], xs: [0], ys: [0] }];
}

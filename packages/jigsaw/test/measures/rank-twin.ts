import { emptyRanking, NONE, offer } from "@puzzlewerk/placement";

/** The plain twin of `rankRows`. Ranks the pairs of a shortlist by another cost. A pair counts for both its sides, whichever listed it. */
export function rerank(shortlist, cost, depth) {
  const sides = shortlist.candidates.length / shortlist.depth;
  const ranking = emptyRanking(sides, depth);
  for (let side = 0; side < sides; side++) {
    for (let at = side * shortlist.depth; at < (side + 1) * shortlist.depth; at++) {
      const other = shortlist.candidates[at];
      if (other === NONE) break;
      const value = Math.fround(cost(side, other));
      offer(ranking, side, other, value);
      offer(ranking, other, side, value);
    }
  }
  return ranking;
}

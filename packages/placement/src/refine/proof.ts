import { NEARLY_WHOLE } from "../methods/auto/auto.js";
import type { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { firstSideOf, NONE, pieceOf } from "../model/pose.js";
import type { Segment } from "../model/segment.js";

/** So many pieces do not close into one segment by chance. */
const PROOF_PIECES = 1500;

/** Whether a search is not worth its time: the evidence alone joined nearly all of many pieces, and the others fit. */
export function isProven(cache: CostCache, board: Board, [largest, ...others]: readonly Segment[]): boolean {
  const { pieces } = cache.matches;
  const leadsRivals = (pose: number): boolean => {
    const first = firstSideOf(pieceOf(pose));
    let lead = 0;
    for (let side = first; side < first + 4; side++) {
      const other = board.partnerOf(side);
      if (other !== NONE) lead += cache.margin(side, other);
    }
    return lead > 0;
  };
  return (
    pieces >= PROOF_PIECES &&
    largest.poses.length >= NEARLY_WHOLE * pieces &&
    others.every(({ poses }) => Array.from(poses).every(leadsRivals))
  );
}

import type { CostCache } from "../../model/cost-cache.js";
import { NONE, pieceOf, sideCount } from "../../model/pose.js";
import type { SegmentSet } from "../../model/segment-set.js";
import { Beliefs } from "./beliefs.js";

/**
 * Each stage joins the seams that are at least so likely, which sharpens the beliefs about the rest. One with a `width`
 * starts afresh, on so many candidates a side. Loops grow with its cube, so narrow stages first settle what is plain.
 */
const STAGES = [
  { threshold: 0.999, rounds: 3, width: 2 },
  { threshold: 0.999, rounds: 3, width: 4 },
  { threshold: 0.995, rounds: 5, width: 8 },
  { threshold: 0.98, rounds: 3 },
  { threshold: 0.95, rounds: 3 },
  { threshold: 0.9, rounds: 3 },
  { threshold: 0.8, rounds: 3 },
];
const SIZEABLE = 8;

/** Joins the seams that belief propagation finds likely, surest first. */
export function joinByBelief(cache: CostCache, segments: SegmentSet): void {
  const { segmentOf } = segments;
  const partners = new Int32Array(sideCount(cache.matches.pieces)).fill(NONE);
  const beliefs = new Beliefs(cache);
  for (const { threshold, rounds, width } of STAGES) {
    if (segments.count === 1) break;
    for (let side = 0; side < partners.length; side++)
      if (partners[side] === NONE) partners[side] = segments.partnerOf(side);
    if (width) beliefs.start(partners, width);
    beliefs.observe(partners, segmentOf);
    for (const seam of beliefs.likely(rounds, threshold)) {
      const side = beliefs.sides[2 * seam];
      const other = beliefs.sides[2 * seam + 1];
      if (segmentOf[pieceOf(side)] === segmentOf[pieceOf(other)]) continue;
      if (!boundaryAgrees(cache, segments, side, other) || !segments.join(side, other)) beliefs.ruleOut(seam);
    }
  }
  beliefs.dispose();
}

/** One seam is not enough to join two sizeable segments: their whole boundary must fit. */
function boundaryAgrees(cache: CostCache, segments: SegmentSet, side: number, other: number): boolean {
  const { sizes, segmentOf } = segments;
  if (Math.min(sizes[segmentOf[pieceOf(side)]], sizes[segmentOf[pieceOf(other)]]) < SIZEABLE) return true;
  let count = 0;
  let energy = 0;
  segments.forEachSeam(side, other, (ours, theirs) => {
    count++;
    energy += cache.energyOf(ours, theirs);
  });
  return count > 1 && energy < 0;
}

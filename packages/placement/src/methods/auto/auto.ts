import { type CostCache, costCacheOf } from "../../model/cost-cache.js";
import { closesLoop, NONE, sideCount } from "../../model/pose.js";
import { SegmentSet } from "../../model/segment-set.js";
import type { Assembler } from "../assembler.js";
import { joinByContact } from "./contacts.js";
import { joinByBelief } from "./likely.js";

/** A loop of seams that each beat their rivals by this many nats needs no second thought. */
const OBVIOUS_MARGIN = 2.5;
export const NEARLY_WHOLE = 0.97;

/** Joins pieces into segments, surest seams first, with dearer reasoning for what each step leaves open. */
export const assembleAuto: Assembler = (matches, { grid, report }) => {
  const cache = costCacheOf(matches);
  const segments = new SegmentSet(matches.pieces, matches.orientations, grid);
  const steps = [joinObvious, joinByBelief, joinByContact];
  for (const [index, step] of steps.entries()) {
    if (!isNearlyWhole(segments)) step(cache, segments);
    report({ done: index + 1, total: steps.length + 1, segments: () => segments.segments() });
  }
  return segments.segments();
};

/** A few loose pieces are placed as well, and sooner, when the frame is filled. */
const isNearlyWhole = ({ sizes }: SegmentSet): boolean => sizes.some((size) => size >= NEARLY_WHOLE * sizes.length);

function joinObvious(cache: CostCache, segments: SegmentSet): void {
  const { candidates, costs, depth, pieces } = cache.matches;
  const obvious = new Int32Array(sideCount(pieces)).map((_, side) => {
    const other = candidates[side * depth];
    if (other === NONE) return NONE;
    const rival = Math.min(cache.rivalCost(side, other), cache.rivalCost(other, side));
    return rival - costs[side * depth] > OBVIOUS_MARGIN ? other : NONE;
  });
  for (let side = 0; side < obvious.length; side++) if (closesLoop(obvious, side)) segments.join(side, obvious[side]);
}

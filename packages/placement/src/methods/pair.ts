import { NONE } from "../model/pose.js";
import { SegmentSet } from "../model/segment-set.js";
import type { Assembler } from "./assembler.js";

/** Joins two pieces by their cheapest seam. The methods go by rivals and loops, and two pieces have neither. */
export const assemblePair: Assembler = ({ orientations, depth, candidates, costs }, { grid }) => {
  const segments = new SegmentSet(2, orientations, grid);
  const seams = Array.from(candidates.keys()).filter((at) => candidates[at] !== NONE);
  seams.sort((a, b) => costs[a] - costs[b]).some((at) => segments.join(Math.floor(at / depth), candidates[at]));
  return segments.segments();
};

// Gallagher, "Jigsaw puzzles with pieces of unknown orientation", CVPR 2012.
import type { Matches } from "../model/matches.js";
import { NONE } from "../model/pose.js";
import type { Segment } from "../model/segment.js";
import { SegmentSet } from "../model/segment-set.js";
import type { AssemblyContext } from "./assembler.js";
import { Ratios } from "./ratios.js";

const REPORTS = 20;

/** Kruskal's algorithm on the matches' ratios, refusing any join that would overlap or outgrow the frame. */
export function assembleMst(matches: Matches, context: AssemblyContext): Segment[] {
  const { pieces, orientations, depth, candidates } = matches;
  const forest = new SegmentSet(pieces, orientations, context.grid);
  const joinsPerReport = Math.ceil(pieces / REPORTS);
  for (const slot of slotsByRatio(matches)) {
    if (forest.count === 1) break;
    if (!forest.join(Math.floor(slot / depth), candidates[slot])) continue;
    const done = pieces - forest.count;
    if (done % joinsPerReport === 0) context.report({ done, total: pieces - 1, segments: () => forest.segments() });
  }
  return forest.segments();
}

/** The indices of all candidates, the lowest ratio first. */
function slotsByRatio(matches: Matches): Int32Array {
  const { depth, candidates, costs } = matches;
  const rivals = new Ratios(matches);
  const slots = candidates.map((_, slot) => slot).filter((slot) => candidates[slot] !== NONE);
  const ratios = new Float32Array(candidates.length);
  for (const slot of slots) ratios[slot] = rivals.match(Math.floor(slot / depth), candidates[slot], costs[slot]).ratio;
  return slots.sort((a, b) => ratios[a] - ratios[b] || a - b);
}

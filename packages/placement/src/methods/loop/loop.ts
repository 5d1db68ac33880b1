// Son, Hays and Cooper, "Solving square jigsaw puzzles with loop constraints", ECCV 2014.
import type { Matches } from "../../model/matches.js";
import type { Segment } from "../../model/segment.js";
import { SegmentSet } from "../../model/segment-set.js";
import type { AssemblyContext } from "../assembler.js";
import { Ratios } from "../ratios.js";
import { closeLoops, type Loop, nextOrder, seamsOf, singlePieces } from "./squares.js";

/** No chance closes a square of this width, and stopping here keeps memory linear. */
const LARGEST_ORDER = 8;

/** Builds ever larger loops from the matches that close 2x2 loops, and merges them from the largest down. */
export function assembleLoops(matches: Matches, context: AssemblyContext): Segment[] {
  const ratios = new Ratios(matches);
  // Find the loops of order 2, of order 3, and so on.
  const levels: Loop[][] = [];
  for (let squares = singlePieces(matches, ratios); levels.length + 1 < LARGEST_ORDER; ) {
    const loops = closeLoops(squares);
    if (loops.length === 0) break;
    levels.push(loops);
    squares = nextOrder(squares, loops);
  }

  // Merge them, from the largest down.
  const set = new SegmentSet(matches.pieces, matches.orientations, context.grid);
  const merged = levels.map((loops) => new Uint8Array(loops.length));
  const merge = (level: number, index: number): void => {
    if (merged[level][index]) return;
    merged[level][index] = 1;
    const { parts } = levels[level][index];
    if (level === 0) joinLoop(set, parts);
    else for (const part of parts) merge(level - 1, part);
  };
  for (let level = levels.length - 1; level >= 0; level--) {
    const loops = levels[level];
    for (const index of [...loops.keys()].sort((a, b) => loops[a].cost - loops[b].cost)) merge(level, index);
    context.report({ done: levels.length - level, total: levels.length + 1, segments: () => set.segments() });
  }
  // Last come the mutual best matches that lie on no loop.
  for (const { side, other, ratio } of ratios.bestMatches()) if (ratio < 1) set.join(side, other);
  context.report({ done: levels.length + 1, total: levels.length + 1, segments: () => set.segments() });
  return set.segments();
}

/** Adds a 2x2 loop, unless one of its seams conflicts with what larger or cheaper loops have built. */
function joinLoop(set: SegmentSet, poses: Loop["parts"]): void {
  const seams = seamsOf(poses);
  if (!seams.every(([side, other]) => set.partnerOf(side) === other || set.canJoin(side, other))) return;
  for (const [side, other] of seams) set.join(side, other);
}

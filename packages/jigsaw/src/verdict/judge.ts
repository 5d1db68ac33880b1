import { clamp } from "@puzzlewerk/imaging";
import type { Arrangement } from "@puzzlewerk/placement";
import { Continuity } from "../measures/continuity.js";
import type { TileFacts } from "../measures/measure.js";
import { sidesOfTiles } from "../measures/sides.js";
import type { Evidence } from "./chance.js";
import { hasLooseParts, holdOf, meanOver, misfitOf, type SolvedSeam } from "./seam-lines.js";
import { unroll } from "./unroll.js";

export interface Judged {
  arrangement: Arrangement;
  evidence: Evidence;
  /** The pixels of seam that were made, and their mean brokenness. */
  length: number;
  brokenness: number;
  /** The brokenness of seams between strangers. */
  strangers: number;
  /** Whether parts of the picture could change places, with no seam the worse. */
  isLoose: boolean;
}

/** A seam this broken is plain to see, and one with this much detail or brokenness is not plain. */
const VISIBLE = 0.35;

/** Looks at a solved arrangement as a whole. With `mayRoll`, a picture that came out wrapped round its frame is unrolled. */
export function judge(
  { puzzles, unplaced }: Arrangement,
  { tiles, orientations, gap, bleed }: TileFacts,
  mayRoll: boolean,
): Judged {
  const continuity = new Continuity(sidesOfTiles(tiles), gap);
  const unrolled = puzzles.map((puzzle) => unroll(puzzle, continuity, mayRoll));
  const axes = unrolled.flatMap((each) => each.axes);
  const lines = axes.flatMap((axis) => axis.slice(1));
  const frameMargin = axes.reduce((least, [frame, ...inner]) => {
    const held = frame.length > 0 ? holdOf(frame) : -Infinity;
    return inner.reduce((low, line) => Math.min(low, holdOf(line) - held), least);
  }, 1);

  const seams = lines.flat();
  const length = seams.reduce((sum, seam) => sum + seam.length, 0);
  const brokenness = seams.reduce((sum, seam) => sum + seam.brokenness * seam.length, 0) / Math.max(1, length);
  const strangers = continuity.brokennessIn(undefined);
  const fewness = 1 / Math.sqrt(Math.max(1, seams.length));
  const shown = (seam: SolvedSeam): number => clamp((Math.abs(seam.detail) + seam.brokenness) / VISIBLE, 0, 1);
  const evidence: Evidence = {
    brokenness: Math.sqrt(brokenness / Math.max(strangers, 0.1)),
    misfit: Math.sqrt(meanOver(seams, misfitOf)),
    worstLine: lines.reduce((worst, line) => Math.max(worst, meanOver(line, misfitOf)), 0),
    detail: Math.sqrt(
      clamp(
        meanOver(seams, (seam) => seam.detail),
        0,
        1,
      ),
    ),
    doubt: meanOver(seams, (seam) => 1 - seam.confidence),
    visibleDoubt: Math.sqrt(meanOver(seams, (seam) => (1 - seam.confidence) * shown(seam))),
    frameMargin: clamp(frameMargin, -0.3, 0.5),
    fewness,
    freedom: orientations > 1 ? fewness : 0,
    gap: Number(gap > 0),
    bleed: Number(bleed > 0),
  };
  return {
    arrangement: { puzzles: unrolled.map(({ puzzle }) => puzzle), unplaced },
    evidence,
    length,
    brokenness,
    strangers,
    isLoose: axes.some(hasLooseParts),
  };
}

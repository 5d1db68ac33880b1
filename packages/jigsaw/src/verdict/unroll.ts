import { DOWN, type Puzzle, RIGHT } from "@puzzlewerk/placement";
import type { Continuity } from "../measures/continuity.js";
import { Bands, holdOf, type SolvedSeam } from "./seam-lines.js";

/** The frame moves to another line only if that holds less by this much. */
const MARGIN = 0.1;
/** Along a line that holds less than this, the two parts may have slid; they need this much more to be slid back. */
const LOOSE = 0.3;
/** Longer lines have so many plain sides that the assembler does not take them for firm. */
const LONGEST_SLID = 16;

export interface Unrolled {
  puzzle: Puzzle;
  /** For each axis, the seams on each of its lines. */
  axes: SolvedSeam[][][];
}

/** A picture with plain or like borders may come out wrapped round its frame. This puts the frame where least holds. */
export function unroll(solved: Puzzle, continuity: Continuity, mayRoll: boolean): Unrolled {
  const linesOf = (bands: Bands): SolvedSeam[][] =>
    Array.from({ length: bands.count }, (_, line) => bands.seamsOn(line));
  let puzzle = solved;
  // Moving the frame along one axis changes the other's lines, so both are looked at again.
  for (let round = 0; ; round++) {
    const both = [RIGHT, DOWN].map((direction) => new Bands(puzzle, direction, continuity));
    const axes = both.map(linesOf);
    const [best] = both.flatMap((bands, axis) => betterFrame(bands, axes[axis]) ?? []).sort((a, b) => b.gain - a.gain);
    if (!best || !mayRoll || round === 3) return { puzzle, axes };
    puzzle = best.puzzle();
  }
}

function betterFrame(bands: Bands, lines: SolvedSeam[][]): { gain: number; puzzle(): Puzzle } | undefined {
  if (lines.length < 2 || lines[0].length === 0) return undefined;
  const holds = lines.map((seams) => (seams.length > 0 ? holdOf(seams) : Infinity));
  const weakest = holds.reduce((best, hold, line) => (line > 0 && hold < holds[best] ? line : best), 1);
  const slides = Math.abs(holds[weakest]) < LOOSE && bands.length <= LONGEST_SLID ? bands.length : 1;
  const wraps = Array.from({ length: slides }, (_, slide) =>
    slide === 0 ? holds[0] : holdOf(bands.seamsOn(0, slide)) - LOOSE,
  );
  const slide = wraps.indexOf(Math.max(...wraps));
  const gain = wraps[slide] - holds[weakest];
  return gain > MARGIN ? { gain, puzzle: () => bands.reframed(weakest, slide) } : undefined;
}

import type { Picture } from "@puzzlewerk/imaging";
import { verdictOf } from "@puzzlewerk/placement";
import { regionOf, wholeHypothesis } from "../hypotheses/stated.js";
import { isList } from "../model/checks.js";
import type { Layout } from "../model/layout.js";
import { doubtNote, mismatchNote, NOISE_NOTE, unmendedNote } from "../verdict/notes.js";
import { layoutOf, type Solve } from "./attempt.js";
import type { Found } from "./search.js";

/** Nothing shows whether a picture without seams is whole, or scrambled in a way that no detector knows. */
const UNDECIDED = 0.5;

/** The layout that a search found, with its verdict and its notes. */
export async function conclude(
  { pool, input, options, facts }: Solve,
  { best, failure, poses }: Found,
): Promise<Layout> {
  if (!best) {
    const { cut, notes } = wholeHypothesis(regionOf(input as Picture, facts.region));
    const puzzles = [{ cols: 1, rows: 1, cells: [{ piece: 0, turns: 0, confidence: 1 }] }];
    const isNoise = await pool.run("isNoise", input as Picture, { signal: options.signal });
    const whole = layoutOf(input, cut, { puzzles, unplaced: [] });
    if (isNoise) return { ...whole, verdict: verdictOf(0), notes: [NOISE_NOTE] };
    if (failure) return { ...whole, verdict: verdictOf(failure.chance), notes: [unmendedNote(failure.layout.tile)] };
    return { ...whole, verdict: verdictOf(UNDECIDED), notes: [...notes] };
  }
  const { layout, notes, hypothesis, isDamaged, isNoise } = best;
  // Good seams cannot outweigh tiles that are left over, or a frame that cuts the picture.
  const isWarned = notes.some(({ level }) => level === "warning");
  const verdict = verdictOf(isWarned ? Math.min(best.chance, UNDECIDED) : best.chance);
  if (isNoise) return { ...layout, verdict, notes: [...notes, NOISE_NOTE] };
  const isSettled = verdict.level === "sure" || (isWarned && verdict.level === "doubtful");

  // A cut that misses the seams has good ones of its own, and leaves its tiles in order.
  const isSuspect = !isSettled || notes.some(({ code }) => code === "in-order");
  if (isSuspect && facts.tile && !isList(input) && !hypothesis.lines) {
    const tile = await pool.run("clearerTile", { input, hypothesis, facts }, { signal: options.signal });
    if (tile) return { ...layout, verdict: verdictOf(0), notes: [...notes, mismatchNote(tile, facts.tile)] };
  }
  if (isSettled) return { ...layout, verdict, notes };
  return {
    ...layout,
    verdict,
    notes: [...notes, doubtNote(verdict, { hypothesis, poses, isDamaged, effort: options.effort }, facts)],
  };
}

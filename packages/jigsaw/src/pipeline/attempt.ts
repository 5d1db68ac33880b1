import type { Picture } from "@puzzlewerk/imaging";
import {
  type Arrangement,
  arrange,
  isCutByFrame,
  JigsawError,
  type Job,
  settingsOf,
  verdictOf,
} from "@puzzlewerk/placement";
import type { Pool } from "@puzzlewerk/pool";
import type { Entry } from "../hypotheses/contest.js";
import { inPieces, inTiles } from "../hypotheses/posing.js";
import { splitsTiles } from "../hypotheses/split.js";
import { FEW_TILES } from "../hypotheses/variants.js";
import { cutTiles } from "../input/cut.js";
import { singleLine } from "../measures/single-line.js";
import { isList } from "../model/checks.js";
import { type Facts, type Hypothesis, pieceCount } from "../model/hypothesis.js";
import type { Input } from "../model/input.js";
import { type Cut, type Layout, versioned } from "../model/layout.js";
import type { Note } from "../model/notes.js";
import type { Phase, SolveOptions } from "../model/options.js";
import { chanceOfLines, chanceOfTiles, type Evidence, type LineEvidence } from "../verdict/chance.js";
import { notesOn } from "../verdict/notes.js";
import { match } from "./match.js";
import type { Tasks } from "./tasks.js";

/** One call of `solve`. */
export interface Solve {
  readonly pool: Pool<Tasks>;
  readonly input: Input;
  readonly options: SolveOptions;
  readonly facts: Facts;
}

/** A hypothesis, solved and judged. */
export interface Attempt extends Entry {
  readonly layout: Layout;
  readonly notes: Note[];
  readonly evidence: Evidence | LineEvidence[];
  readonly isDamaged: boolean;
  /** No pixel says anything of the next, so no other reading of these tiles can help. */
  readonly isNoise?: boolean;
}

export const layoutOf = (input: Input, cut: Cut, arrangement: Arrangement): Layout =>
  versioned({
    ...cut,
    ...(!isList(input) && { picture: { width: input.width, height: input.height } }),
    ...arrangement,
  });

export const attempt = (solve: Solve, hypothesis: Hypothesis): Promise<Attempt> =>
  (hypothesis.lines ? attemptLines : attemptTiles)(solve, hypothesis);

async function attemptLines({ pool, input, options }: Solve, hypothesis: Hypothesis): Promise<Attempt> {
  if (options.locks?.length)
    throw new JigsawError("bad-option", "lines of one pixel cannot be locked in place; leave out `locks`");
  options.onProgress?.({ phase: "match", done: 0, total: 1 });
  const call = { input: input as Picture, hypothesis };
  const { arrangement, scanlines, evidence } = await pool.run("solveLines", call, { signal: options.signal });
  const layout = layoutOf(input, { ...hypothesis.cut, ...(scanlines && { scanlines }) }, arrangement);
  const { width, height } = call.input;
  const chance = chanceOfLines(evidence);
  // Every line was a seam, so no cut into tiles can gain as much, unless this has failed.
  const gain = verdictOf(chance).level === "failed" ? 0 : width * height;
  return { hypothesis, layout, notes: [...hypothesis.notes], chance, gain, evidence, count: 0, isDamaged: false };
}

async function attemptTiles({ pool, input, options, facts }: Solve, hypothesis: Hypothesis): Promise<Attempt> {
  const { signal, onProgress, locks = [] } = options;
  const isFree = facts.mayGuess && locks.length === 0 && options.refine !== false;
  const grid = facts.grid ?? hypothesis.grid;
  const fillsGrid = typeof grid === "object" && grid.cols * grid.rows === pieceCount(hypothesis.cut);

  // Cut. Cutting an even sheet here saves two copies of it, but a page's thread must stay free.
  const source = hypothesis.cut.sheet && !("document" in globalThis) ? cutTiles(input, hypothesis.cut) : input;
  const { posing, notes, ...examined } = await pool.run(
    "examine",
    { source, hypothesis, facts, mayOmit: isFree && fillsGrid },
    { signal, transfer: "tiles" in source ? [source.tiles.data] : [] },
  );
  const {
    tiles: { width, height, count },
    orientations,
    gap,
    bleed,
    grain,
    isNoise,
  } = examined.facts;
  const settings = {
    ...settingsOf({ ...options, grid, locks: inTiles(locks, posing) }, count, orientations),
    ...(examined.facts.isNoise && { refine: false }),
    aspect: width / height,
    watched: onProgress !== undefined,
  };
  const smear = 2 * (hypothesis.cut.smear ?? 0);
  const cut = { ...hypothesis.cut, tile: { width: width + smear, height: height + smear } };
  const shown = (arrangement: Arrangement): Layout => layoutOf(input, cut, inPieces(arrangement, posing));
  const job: Job<Tasks, Phase> = {
    pool,
    signal,
    report: (phase, { arrangement, ...step }) =>
      onProgress?.({ phase, ...step, ...(arrangement && { layout: shown(arrangement) }) }),
  };

  const kept = pool.keep(examined.facts);
  try {
    // Match and place.
    const ranking = await match(job, kept, examined, settings.effort);
    const ranked = pool.keep(ranking);
    const line = singleLine(examined.facts, examined, ranking);
    const placed = await arrange(job, { facts: kept, ranked }, { ...settings, line }).finally(() => ranked.dispose());

    // Judge.
    const { arrangement, evidence, isLoose, ...seams } = await pool.run(
      "judge",
      { arrangement: placed, facts: kept, mayRoll: isFree },
      { signal },
    );
    const isOwnGrid =
      typeof grid === "object" && grid.cols === hypothesis.grid?.cols && grid.rows === hypothesis.grid.rows;
    const isCut = grid !== "unknown" && !isOwnGrid && isCutByFrame(arrangement.puzzles[0], ranking);
    // The rhythm of its lines places print across blank paper.
    const isOpen = isLoose && examined.measure !== "ink" && locks.length === 0;
    const found = notesOn({ arrangement, hypothesis, posing, count, isCut, isOpen }, facts);
    const isUnchanged = found.some(({ code }) => code === "in-order");
    const layout = shown(arrangement);
    return {
      hypothesis,
      layout,
      notes: [...hypothesis.notes, ...notes, ...found],
      chance: count === 1 ? 1 : isNoise ? 0 : chanceOfTiles(evidence),
      gain: isUnchanged ? 0 : seams.length * ((hypothesis.brokenness ?? seams.strangers) - seams.brokenness),
      seams,
      evidence,
      count,
      isSplit: count > FEW_TILES && hypothesis.grid && splitsTiles(hypothesis.grid, layout.puzzles),
      isDamaged: gap > 0 || bleed > 0 || grain > 0.5,
      isNoise,
    };
  } finally {
    kept.dispose();
  }
}

import type { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { NONE, pieceOf } from "../model/pose.js";
import { permutation, type Random } from "../model/random.js";
import { annealConflict } from "./anneal.js";
import { assignDoubtful } from "./assign.js";
import { absorb } from "./crossover.js";
import { anyOf } from "./draws.js";
import { slideInFrame } from "./exiles.js";
import { regrowPatches } from "./patches.js";
import { regrowFromSegment, resettleIslands } from "./reframe.js";
import { slideBands } from "./slides.js";
import { SOUND_MARGIN } from "./survey.js";
import { swapPairs } from "./swaps.js";
import { nudge, transplant } from "./transplant.js";
import { Trial } from "./trial.js";

/** The bounds of one search. */
export interface Bounds {
  /** The most costs to ask for. */
  budget: number;
  /** How many moves for each unstable side may fail before the search gives up. */
  patience: number;
  /** Whether the board is known to need work. Until then it is probably right, and gets only a quick check. */
  isHard: boolean;
  /** Whether no search has been made on the board yet. */
  isFirst?: boolean;
}

/** The nats that a search took off the energy, and whether it ran out of ideas before it ran out of budget. */
export interface Outcome {
  gain: number;
  isSettled: boolean;
}

export interface RefineOptions extends Bounds {
  /** By cell: 1 where a piece must stay. */
  locked: Uint8Array;
  random: Random;
}

/** Drawn with equal chances. */
const LOCAL_MOVES = [transplant, transplant, regrowPatches, regrowPatches, nudge];
const REGROWTHS = [regrowFromSegment, regrowFromSegment, resettleIslands, resettleIslands, resettleIslands];
/** Gains below this many nats, in all, count as none. */
export const WORTHWHILE = 1;
/** The shares of the work that go to the dearer moves. */
const SHARES = { regrowth: 0.35, annealing: 0.2, assignment: 0.06 };
/** The work, for each piece, of the local moves between two surveys of the whole. */
const SWEEP_WORK = 30;
/** About what growing a whole board again takes, for each piece. */
const REGROWTH_WORK = 50;
/** A board with this many pieces in conflict needs work. */
const MANY_CONFLICTS = 4;
const QUICK_PATIENCE = 1;

/** A side of each piece in conflict: one with three unstable sides or more, which weak but true seams rarely give. The sides are in order. */
const conflictsAmong = (unstable: readonly number[]): number[] =>
  unstable.filter((side, at) => at >= 2 && pieceOf(unstable[at - 2]) === pieceOf(side));

/** Lowers a board's energy in place. */
export function refine(
  cache: CostCache,
  board: Board,
  { budget, patience, isHard, isFirst, locked, random }: RefineOptions,
): Outcome {
  const start = cache.work;
  const spent = (): number => cache.work - start;
  const trial = new Trial(cache, board, locked);
  const { survey } = trial;
  const canRegrow = board.tolerance === Infinity && !locked.includes(1) && REGROWTH_WORK * board.cells.length < budget;
  const workOn = { regrowth: 0, annealing: 0, assignment: 0 };
  let [idleMoves, gainWhenIdle] = [0, 0];

  slideBands(trial);
  swapPairs(trial);
  if (canRegrow && isFirst) slideInFrame(trial);
  while (spent() < budget) {
    // Survey the board, and stop if it is stable or the moves have long failed.
    const unstable = survey.unstableSides();
    const conflicts = conflictsAmong(unstable);
    const inEarnest = isHard || trial.gain > WORTHWHILE || conflicts.length >= MANY_CONFLICTS;
    const triesEach = inEarnest ? patience : QUICK_PATIENCE;
    const movesLeft = triesEach * Math.min(unstable.length + 5, 100 + unstable.length / 8) - idleMoves;
    if (unstable.length === 0 || movesLeft <= 0) break;
    cache.work += board.cells.length;

    // The dearer moves, each within its share of the work.
    const runInShare = (kind: keyof typeof SHARES, move: () => void): void => {
      if (!inEarnest || workOn[kind] >= SHARES[kind] * spent()) return;
      const before = cache.work;
      move();
      workOn[kind] += cache.work - before;
    };
    if (conflicts.length > 0) runInShare("annealing", () => annealConflict(trial, anyOf(conflicts, random), random));
    if (canRegrow) runInShare("regrowth", () => absorb(trial, anyOf(REGROWTHS, random)(trial, random)));
    runInShare("assignment", () => assignDoubtful(trial, random));

    // A sweep of local moves over the unstable sides.
    survey.findSegments(SOUND_MARGIN * random());
    const sweepEnd = Math.min(budget, spent() + SWEEP_WORK * board.cells.length);
    for (const index of permutation(unstable.length, random).subarray(0, Math.ceil(movesLeft))) {
      const side = unstable[index];
      if (spent() >= sweepEnd) break;
      idleMoves++;
      if (survey.margins[side] >= 0 || board.cells[pieceOf(side)] === NONE) continue;
      anyOf(LOCAL_MOVES, random)(trial, side, random);
      trial.settle();
    }
    if (trial.gain > gainWhenIdle + WORTHWHILE) [idleMoves, gainWhenIdle] = [0, trial.gain];
  }
  const isSettled = spent() < budget;
  if (trial.gain > 0) swapPairs(trial);
  return { gain: trial.gain, isSettled };
}

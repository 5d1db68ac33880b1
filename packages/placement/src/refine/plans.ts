import type { Effort } from "../model/options.js";

/** How much refining an effort buys. */
interface Plan {
  /** Searches run side by side for a round, and are then merged. Their number is fixed, so that any pool gives one result. */
  searches: number;
  rounds: number;
  /** The costs that a search may ask for in a round: so many, and so many more for each piece. */
  work: number;
  workPerPiece: number;
  patience: number;
}

export const PLANS: Record<Effort, Plan> = {
  fast: { searches: 1, rounds: 1, work: 50_000, workPerPiece: 100, patience: 2 },
  normal: { searches: 2, rounds: 4, work: 150_000, workPerPiece: 250, patience: 5 },
  thorough: { searches: 4, rounds: 12, work: 600_000, workPerPiece: 1000, patience: 60 },
};
/** The first round is one short search, which is all that an easy puzzle needs. */
export const PROBE_SHARE = 0.25;
/** So few pieces close too few loops to be trusted unsearched, and cost next to nothing to search. */
export const FEW_PIECES = 64;
/** Past this many pieces, what a search can still mend lies in a few places, and more pieces buy no more work. */
export const MANY_PIECES = 3000;
/** A round on such a board must gain this many nats for each further piece, or it is the last. */
export const GAIN_A_PIECE = 0.02;
/** A first board whose mean confidence is below this is beyond repair: the tiles were misread, or are no picture. */
export const HOPELESS = 0.1;

import type { Pool } from "@puzzlewerk/pool";
import { compileHighs } from "../methods/lp/compile-highs.js";
import type { BoardData } from "../model/board.js";
import type { Arrangement } from "../model/puzzle.js";
import { FEW_PIECES, GAIN_A_PIECE, MANY_PIECES, PLANS, PROBE_SHARE } from "../refine/plans.js";
import { WORTHWHILE } from "../refine/refine.js";
import type { BoardTasks, Step } from "./board-tasks.js";
import type { Settings } from "./settings.js";

/** One solve's way to its workers and its caller. */
export interface Job<Served = BoardTasks, Phase = "assemble" | "refine"> {
  readonly pool: Pool<Served>;
  readonly signal: AbortSignal | undefined;
  report(phase: Phase, step: Step): void;
}

/** Assembles and refines. Each task is sent the properties of `source`, from which it gets its matches. */
export async function arrange(job: Job, source: object, settings: Settings): Promise<Arrangement> {
  const { pool, signal, report } = job;
  const options = { signal };
  const describe = (board: BoardData): Promise<Arrangement> =>
    pool.run("describe", { ...source, settings, board }, options);

  // Assemble.
  report("assemble", { done: 0, total: 1 });
  const highs = settings.method === "lp" ? await compileHighs() : undefined;
  const onProgress = (step: Step): void => report("assemble", step);
  const placed = await pool.run("place", { ...source, settings, highs }, { signal, onProgress });
  let board: BoardData = placed;

  // Refine in rounds, until one gains too little.
  const plan = PLANS[settings.effort];
  const pieces = board.cells.length;
  let isHard = settings.effort === "thorough" || pieces <= FEW_PIECES;
  const paidFor = isHard ? pieces : Math.min(pieces, MANY_PIECES);
  const { patience } = isHard ? PLANS.thorough : plan;
  for (let round = 0; settings.refine && round <= plan.rounds; round++) {
    if (settings.watched) report("refine", { done: round, total: plan.rounds + 1, arrangement: await describe(board) });
    if (placed.isProven && !isHard && settings.locks.length === 0) break;
    const budget = (plan.work + plan.workPerPiece * paidFor) * (round === 0 ? PROBE_SHARE : 1);
    const found = await Promise.all(
      Array.from({ length: round === 0 ? 1 : plan.searches }, (_, index) => {
        const search = { budget, patience, isHard, isFirst: round === 0, stream: 1 + round * plan.searches + index };
        return pool.run("refine", { ...source, settings, board, search }, options);
      }),
    );
    const boards = found.map((result) => result.board);
    board = boards.length === 1 ? boards[0] : await pool.run("merge", { ...source, settings, boards }, options);
    const gain = Math.max(...found.map((result) => result.gain));
    const hasGained = gain > WORTHWHILE;
    if (gain < GAIN_A_PIECE * (pieces - paidFor) || (!hasGained && found.every((result) => result.isSettled))) break;
    isHard ||= hasGained;
  }
  return describe(board);
}

// The tasks that turn matches into an arrangement. They run in workers, or on the calling thread.
import type { TaskContext } from "@puzzlewerk/pool";
import { fitToFrame } from "../grow/fit-to-frame.js";
import { cheapest } from "../grow/frame.js";
import { framedSegments } from "../grow/separate.js";
import type { AssemblyContext } from "../methods/assembler.js";
import { ASSEMBLERS } from "../methods/methods.js";
import { assemblePair } from "../methods/pair.js";
import { arrangementOf, puzzleOf } from "../model/arrangement.js";
import { Board, type BoardData } from "../model/board.js";
import { type CostCache, costCacheOf } from "../model/cost-cache.js";
import type { Matches } from "../model/matches.js";
import type { LpRound } from "../model/options.js";
import { sideCount } from "../model/pose.js";
import { type Arrangement, leastTurned } from "../model/puzzle.js";
import { seededRandom } from "../model/random.js";
import { boxed } from "../model/segment.js";
import { absorb } from "../refine/crossover.js";
import { HOPELESS } from "../refine/plans.js";
import { isProven } from "../refine/proof.js";
import { type Bounds, type Outcome, refine } from "../refine/refine.js";
import { Trial } from "../refine/trial.js";
import { confidences } from "../verdict/confidence.js";
import type { Settings } from "./settings.js";

/** Gives a task its matches, from whatever else the task was sent. */
export type MatchesOf<Source> = (source: Source) => Matches;

/** Progress within one phase. */
export interface Step {
  done: number;
  total: number;
  arrangement?: Arrangement;
  round?: LpRound;
}

/** The bounds of one search, and which of the seed's streams it draws from. */
export interface Search extends Bounds {
  stream: number;
}

function lockedCells(board: Board, { locks }: Settings): Uint8Array {
  const locked = new Uint8Array(board.poses.length);
  for (const { col, row } of locks) locked[board.cellAt(col, row)] = 1;
  return locked;
}

function isHopeless(cache: CostCache, board: Board): boolean {
  // Counting first choices is far cheaper, and clears nearly every board.
  const { candidates, depth, pieces } = cache.matches;
  let content = 0;
  for (let side = 0; side < sideCount(pieces); side++)
    if (board.partnerOf(side) === candidates[side * depth]) content++;
  if (2 * content > sideCount(pieces)) return false;
  return confidences(cache, board).reduce((sum, share) => sum + share, 0) < HOPELESS * board.cells.length;
}

/** A first board, and whether it needs no search. */
export type Placed = BoardData & { isProven: boolean };

/** Runs the method, and fits its segments to a frame. The `lp` method needs a solver in `tools`. */
export async function place(
  matches: Matches,
  settings: Settings,
  context: TaskContext<Step>,
  tools: Pick<AssemblyContext, "solveAxis"> = {},
): Promise<Placed> {
  const { method, grid, line, effort, lp, seed, watched } = settings;
  const assembler = matches.pieces === 2 ? assemblePair : ASSEMBLERS[method];
  const found = await assembler(matches, {
    ...tools,
    grid: typeof grid === "object" ? grid : line,
    effort,
    lp,
    random: seededRandom(seed),
    report({ segments, ...step }) {
      if (!watched) return;
      const puzzles = segments?.().flatMap((part) => (part.poses.length > 1 ? [puzzleOf(boxed(part))] : []));
      context.progress(puzzles ? { ...step, arrangement: arrangementOf(puzzles, matches.pieces) } : step);
    },
  });
  const segments = [...found, { poses: [0], xs: [0], ys: [0] }].sort((a, b) => b.poses.length - a.poses.length);
  const cache = costCacheOf(matches);
  const board = fitToFrame(cache, segments, settings);
  return Object.assign(board, { isProven: method === "auto" && isProven(cache, board, found) });
}

/** What every board task is sent. */
type Call<Source, More> = Source & { settings: Settings } & More;

export interface BoardTasks<Source = object> {
  place(input: Call<Source, { highs?: object }>, context: TaskContext<Step>): Promise<Placed>;
  /** One seeded search for a better board. */
  refine(input: Call<Source, { board: BoardData; search: Search }>): Outcome & { board: BoardData };
  /** The best of several searches, with what the others did better. */
  merge(input: Call<Source, { boards: BoardData[] }>): BoardData;
  /** A board as users get it. */
  describe(input: Call<Source, { board: BoardData }>): Arrangement;
}

export const boardTasksOf = <Source>(matchesOf: MatchesOf<Source>): BoardTasks<Source> => ({
  place: (input, context) => place(matchesOf(input), input.settings, context),

  refine(input) {
    const { settings, search } = input;
    const board = Board.from(input.board);
    const cache = costCacheOf(matchesOf(input));
    if (!search.isHard && isHopeless(cache, board)) return { gain: 0, isSettled: true, board };
    const options = {
      ...search,
      locked: lockedCells(board, settings),
      random: seededRandom(settings.seed, search.stream),
    };
    return { ...refine(cache, board, options), board };
  },

  merge(input) {
    const cache = costCacheOf(matchesOf(input));
    const boards = input.boards.map(Board.from);
    const best = cheapest(cache, boards);
    const trial = new Trial(cache, best, lockedCells(best, input.settings));
    for (const other of boards) absorb(trial, other);
    return best;
  },

  describe(input) {
    const cache = costCacheOf(matchesOf(input));
    const { pieces, orientations } = cache.matches;
    const board = Board.from(input.board);
    const confidence = confidences(cache, board);
    const mayTurn = input.settings.locks.length === 0 && orientations > 1;
    const puzzles = framedSegments(board).map((segment) => puzzleOf(segment, confidence));
    return arrangementOf(mayTurn ? puzzles.map(leastTurned) : puzzles, pieces);
  },
});

// The entry "@puzzlewerk/placement/lp", apart from the main one because it brings in HiGHS's loader.

import { startHighs } from "../methods/lp/start-highs.js";
import { type BoardTasks, type MatchesOf, place } from "./board-tasks.js";

/** The tasks that differ where HiGHS's loader is at hand. Its WebAssembly arrives with the call. */
export const lpTasksOf = <Source>(matchesOf: MatchesOf<Source>): Pick<BoardTasks<Source>, "place"> => ({
  place: async (input, context) =>
    place(matchesOf(input), input.settings, context, input.highs && { solveAxis: await startHighs(input.highs) }),
});

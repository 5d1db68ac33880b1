import { lpTasksOf } from "@puzzlewerk/placement/lp";
import { matchesOf } from "./match-tasks.js";

/** The tasks that differ under the `lp` method. Only code that is loaded for it may import this. */
export const lpTasks = lpTasksOf(matchesOf);

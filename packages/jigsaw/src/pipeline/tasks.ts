import { type BoardTasks, boardTasksOf } from "@puzzlewerk/placement/solvers";
import { matchesOf, matchTasks } from "./match-tasks.js";

/** All the heavy work of a solve. */
export const tasks: Tasks = { ...matchTasks, ...boardTasksOf(matchesOf) };

export type Tasks = typeof matchTasks & BoardTasks;

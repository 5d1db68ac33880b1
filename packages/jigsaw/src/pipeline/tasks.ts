import { type BoardTasks, boardTasksOf } from "@puzzlewerk/placement/solvers";
import { type ShredTasks, shredTasks } from "../shreds/tasks.js";
import { matchesOf, matchTasks } from "./match-tasks.js";

/** All the heavy work of a solve. */
export const tasks: Tasks = { ...matchTasks, ...shredTasks, ...boardTasksOf(matchesOf) };

export type Tasks = typeof matchTasks & ShredTasks & BoardTasks;

import { type BoardTasks, boardTasksOf } from "@puzzlewerk/placement/solvers";
import { type ShredTasks, shredTasks } from "../shreds/tasks.js";
import { inputTasks } from "./input-tasks.js";
import { matchesOf, matchTasks } from "./match-tasks.js";

/** All the heavy work of a solve. */
export const tasks: Tasks = { ...inputTasks, ...matchTasks, ...shredTasks, ...boardTasksOf(matchesOf) };

export type Tasks = typeof inputTasks & typeof matchTasks & ShredTasks & BoardTasks;

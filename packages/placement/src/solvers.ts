// The entry "@puzzlewerk/placement/solvers". It holds every method and its WebAssembly, which a thread that only hands
// work to others never loads.
export * from "./pipeline/assemble.js";
export { type BoardTasks, boardTasksOf } from "./pipeline/board-tasks.js";

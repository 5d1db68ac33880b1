// Internal to Puzzlewerk: these exports may change in any release.

export * from "./methods/lp/compile-highs.js";
export * from "./methods/short-path.js";
export * from "./model/check-option.js";
export * from "./model/errors.js";
export * from "./model/matches.js";
export * from "./model/options.js";
export * from "./model/pose.js";
export * from "./model/puzzle.js";
export * from "./model/random.js";
export * from "./model/ranking.js";
export * from "./model/score.js";
export * from "./model/wasm.js";
export * from "./paths/best-paths.js";
export * from "./paths/chances.js";
export * from "./paths/links.js";
export * from "./pipeline/arrange.js";
export type { BoardTasks, Step } from "./pipeline/board-tasks.js";
export * from "./pipeline/settings.js";
export * from "./stored/check-arrangement.js";
export * from "./stored/schema.js";
export * from "./verdict/cut-by-frame.js";
export * from "./verdict/verdict.js";

export type { Picture, Size } from "@puzzlewerk/imaging";
export type {
  Arrangement,
  AssembleOptions,
  Cell,
  Effort,
  Grid,
  JigsawErrorCode,
  Lock,
  LpOptions,
  LpRound,
  Method,
  Note,
  Puzzle,
  Verdict,
} from "@puzzlewerk/placement";
export { EFFORTS, JigsawError, METHODS } from "@puzzlewerk/placement";
export { detectTiles, type TileDetection } from "./input/detect/detect.js";
export { findMisfits } from "./input/sizes.js";
export type { Layout, Sheet, Strip } from "./model/layout.js";
export { LIMITS } from "./model/limits.js";
export * from "./model/options.js";
export { parseLayout, parseTruth } from "./model/stored.js";
export type { Truth } from "./model/truth.js";
export { renderPage, solvePages } from "./pages.js";
export { type RenderOptions, render } from "./render/render.js";
export { type Score, score } from "./score.js";
export type { Scan } from "./shreds/read.js";
export { type Shuffled, type ShuffleOptions, shuffle } from "./shuffle.js";
export { solve } from "./solve.js";
export { closeWorkers, startWorkers } from "./start-workers.js";

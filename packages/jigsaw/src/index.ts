export type { Picture, Size } from "@puzzlewerk/imaging";
export type {
  Arrangement,
  AssembleOptions,
  Cell,
  Effort,
  Grid,
  JigsawErrorCode,
  Lock,
  LockInput,
  LpOptions,
  LpRound,
  Method,
  Puzzle,
  Verdict,
} from "@puzzlewerk/placement";
export { EFFORTS, JigsawError, METHODS } from "@puzzlewerk/placement";
export { type EditOptions, mirrorLayout, rollLayout, sourceRectangles, turnLayout } from "./edit.js";
export { detectTiles, type TileDetection } from "./input/detect/detect.js";
export { findMisfits } from "./input/sizes.js";
export type { RawPicture } from "./model/input.js";
export type { Layout, Region, Scanlines, Sheet, Source, Strip } from "./model/layout.js";
export { LIMITS } from "./model/limits.js";
export { type Advice, NOTE_CODES, type Note, type NoteCode } from "./model/notes.js";
export * from "./model/options.js";
export { parseLayout, parseTruth } from "./model/stored.js";
export type { Truth } from "./model/truth.js";
export { renderPage, solvePages } from "./pages.js";
export { type RenderOptions, render } from "./render/render.js";
export { type Score, score } from "./score.js";
export { mayBeShredded, type Scan } from "./shreds/read.js";
export { type Shuffled, type ShuffleOptions, shuffle } from "./shuffle.js";
export { solve } from "./solve.js";
export { closeWorkers, startWorkers } from "./start-workers.js";

export type { Drawing, Picture, Point, Size } from "@puzzlewerk/imaging";
export type { Cell, Grid, Score } from "@puzzlewerk/placement";
export { LIMITS } from "./checks.js";
export { closeWorkers } from "./close-workers.js";
export type { Scattered } from "./cut/scatter.js";
export { cut } from "./cut.js";
export { detectPieces, type PieceKind } from "./detect.js";
export { ShapesError, type ShapesErrorCode } from "./errors.js";
export { type Fit, type Gap, whatFits } from "./fits.js";
export { labelsOf, renderGuide, renderProblems } from "./guide.js";
export type {
  Candidate,
  Layout,
  Piece,
  Place,
  Pose,
  Problem,
  ProblemCode,
  SideKind,
  SideRef,
  Verdict,
} from "./layout.js";
export type { Advice, Note, NoteCode } from "./notes.js";
export type { CutOptions, Phase, Progress, SolveOptions } from "./options.js";
export { renderPlaces } from "./places.js";
export { type RenderOptions, render } from "./render.js";
export { score } from "./score.js";
export { solve } from "./solve.js";
export { parseLayout, parseTruth } from "./stored.js";
export type { Truth } from "./truth.js";

import type { Picture } from "@puzzlewerk/imaging";

/** The steps of a solve, in order, with `locate` in place of `match` if there is a reference; and that of `cut`. */
export type Phase = "find" | "match" | "locate" | "assemble" | "cut";

/** How far a call has come. */
export interface Progress {
  phase: Phase;
  /** Work done and expected in this phase. A phase may end early. */
  done: number;
  total: number;
}

/** Settings of any long call. */
export interface WorkOptions {
  /** The same input, options and seed give the same result, whatever the number of workers. Default 1. */
  seed?: number;
  /** The most workers to use; 0 works on the calling thread. Default: as the work needs, up to the cores or 16. */
  workers?: number;
  /**
   * Makes a `Worker` whose module imports "@puzzlewerk/fragments/worker". Only a page whose content security policy
   * forbids `blob:` workers needs it.
   */
  createWorker?: () => { terminate(): unknown };
  /** Stops the work. The call then rejects with `signal.reason`. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Settings of `solve`. None is needed. */
export interface SolveOptions extends WorkOptions {
  /** Judges joins by their outlines alone, as for fragments that are blank or lie face down. */
  shapeOnly?: boolean;
  /** The whole picture, at any scale. Fragments are then placed on it, even those that touch no other. */
  reference?: Picture;
  /** Further clockwise quarter turns of the result, 0 to 3, since fragments do not tell which way is up. Default 0. */
  turns?: number;
}

/** Settings of `cut`. None is needed. */
export interface CutOptions extends WorkOptions {
  /** How many fragments to make. Default 24. */
  pieces?: number;
  /** A typical fragment's width in pixels, from 32 to 1000. Default: as the picture gives it, but at least 64. */
  pieceSize?: number;
  /** How many pixels are worn off every edge, up to an eighth of a fragment's width. Default 0. */
  erode?: number;
}

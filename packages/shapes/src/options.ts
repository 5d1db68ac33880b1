import type { Picture } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";

/** The steps of a solve, in order, of which `locate` needs a reference and the last two may come twice; and the one step of `cut`. */
export type Phase = "find" | "locate" | "match" | "assemble" | "cut";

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
   * Makes a `Worker` whose module imports "@puzzlewerk/shapes/worker". Only a page whose content security policy
   * forbids `blob:` workers needs it.
   */
  createWorker?: () => { terminate(): unknown };
  /** Stops the work. The call then rejects with `signal.reason`. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Settings of `solve`. None is needed. */
export interface SolveOptions extends WorkOptions {
  /** Judges seams by their outlines alone, as for pieces that lie face down. */
  shapeOnly?: boolean;
  /** The puzzle's size, or `"unknown"` for a part of a puzzle. By default it is worked out from the border pieces. */
  grid?: Grid | "unknown";
  /** The whole picture, as on the box. It sets which way is up, and tells where each piece belongs. */
  reference?: Picture;
  /** Further clockwise quarter turns of the result, 0 to 3, since outlines do not tell which way is up. Default 0. */
  turns?: number;
}

/** Settings of `cut`. None is needed. */
export interface CutOptions extends WorkOptions {
  /** About how many pieces to make; the grid follows the picture's shape. Default 48. */
  pieces?: number;
  /** The exact grid, in place of `pieces`. */
  grid?: Grid;
  /** A piece's width in pixels, from 32 to 1000. Default: as the picture gives it, but at least 64. */
  pieceSize?: number;
  /** Lays the pieces at random angles. Default `true`. */
  rotate?: boolean;
  /** Lays the sheet of pieces on a table, and views it as a phone would: from an angle, in uneven light, with clutter. */
  table?: boolean;
  /** The share of the pieces, 0 to 1, that touch another. Default 0. */
  touching?: number;
  /** How many pieces to leave out, at random. Default 0. */
  missing?: number;
  /** The standard deviation of a Gaussian blur, in pixels, up to 10. Default 0. */
  blur?: number;
  /** The standard deviation of Gaussian noise added to each colour, on a scale of 0 to 255. Default 0. */
  noise?: number;
}

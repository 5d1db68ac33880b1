import type { Size } from "@puzzlewerk/imaging";
import type { AssembleOptions, LpRound } from "@puzzlewerk/placement";
import type { Layout, Region } from "./layout.js";

/** The names that `measure` takes. */
export const MEASURES = ["auto", "adaptive", "learned", "mgc", "ssd", "ink"] as const;

/** How a seam between two tiles is scored. `auto` chooses from the tiles themselves. */
export type Measure = (typeof MEASURES)[number];

/** The steps of a solve, in order. */
export type Phase = "cut" | "match" | "assemble" | "refine";

/** How far a solve has come. */
export interface Progress {
  phase: Phase;
  /** Work done and expected in this phase. A phase may end early. */
  done: number;
  total: number;
  /** The layout so far, when it has changed. */
  layout?: Layout;
  /** The round that `layout` shows, under the `lp` method. */
  round?: LpRound;
}

/** Settings of `solve`. None is needed. */
export interface SolveOptions extends AssembleOptions {
  /** The tiles' size in pixels. By default it is found from the picture. */
  tile?: number | Size;
  /** The part of the picture that is scrambled. By default it is found. */
  region?: Region;
  /** Whether tiles may be turned: squares by quarter turns, other rectangles by half turns. By default `auto` finds out. */
  rotate?: boolean;
  /** Whether tiles may be mirror images. By default `auto` finds out. */
  mirror?: boolean;
  /** The pixels lost between two neighbours. Default 0. */
  gap?: number;
  /** Default: `auto` under the `auto` method, and `mgc` under the published ones. */
  measure?: Measure;
  /** The most workers to use; 0 solves on the calling thread. Default: as the work needs, up to the cores or 16. */
  workers?: number;
  /**
   * Makes a `Worker` whose module imports "@puzzlewerk/jigsaw/worker". Only a page whose content security policy
   * forbids `blob:` workers needs it. Solves share these workers as they do the built-in ones.
   */
  createWorker?: () => { terminate(): unknown };
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

import type { Grid } from "./puzzle.js";

/** The names that `method` takes. */
export const METHODS = ["auto", "lp", "mst", "loop", "genetic", "greedy"] as const;

/** The names that `effort` takes, quickest first. */
export const EFFORTS = ["fast", "normal", "thorough"] as const;

/** How the pieces are assembled. All but `auto` follow a published method. */
export type Method = (typeof METHODS)[number];

/** Trades time for accuracy. */
export type Effort = (typeof EFFORTS)[number];

/** Settings of the `lp` method. */
export interface LpOptions {
  /** Whether components of earlier rounds may break (`free`) or not (`constrained`). Default `hybrid`: the cheaper of both. */
  variant?: "free" | "constrained" | "hybrid";
  /**
   * Which sides' best matches enter a round: `all`, as in the paper, or only the `mutual` ones, as the authors' runs
   * allow. Default `mutual`, which is more accurate.
   */
  selection?: "mutual" | "all";
  /** A match whose residual passes this is rejected. Default 1e-5. */
  epsilon?: number;
  /** The algorithm that HiGHS uses. Default `simplex`. */
  solver?: "simplex" | "ipm";
}

/** A piece that must stay where it is. */
export interface Lock {
  piece: number;
  turns: number;
  col: number;
  row: number;
}

/** A lock as it may be given: without `turns`, the piece stays as it lies. */
export type LockInput = Omit<Lock, "turns"> & Partial<Pick<Lock, "turns">>;

/** One round of the `lp` method. */
export interface LpRound {
  variant: "free" | "constrained";
  /** Counts from 0 within its variant. */
  index: number;
  /** The matches that the round kept and rejected, as pairs of pieces: `[a, b, a, b, ...]`. */
  kept: Int32Array;
  rejected: Int32Array;
  /** The solver's work in this round: simplex pivots, or interior-point steps. */
  iterations: number;
}

/** Settings that hold for any kind of piece. */
export interface AssembleOptions {
  /** The puzzle's size, or `"unknown"` when pieces may be missing or come from several pictures. */
  grid?: Grid | "unknown";
  /** Default `auto`. */
  method?: Method;
  /** Default `normal`. */
  effort?: Effort;
  /** Polishes the method's result. By default only `auto` does, so that the others stay as published. */
  refine?: boolean;
  lp?: LpOptions;
  /** Pieces that stay where they are. They need a known grid. */
  locks?: readonly Lock[] | readonly LockInput[];
  /** The same input, options and seed give the same layout. Default 1. */
  seed?: number;
}

/** The caller's hold on long work. */
export interface Watching<Progress> {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

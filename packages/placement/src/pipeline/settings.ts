import type { FrameSettings } from "../grow/fit-to-frame.js";
import { checkChoice, checkWholeNumber, isWithin, refuse } from "../model/check-option.js";
import { JigsawError } from "../model/errors.js";
import { MOST_PIECES } from "../model/matches.js";
import {
  type AssembleOptions,
  EFFORTS,
  type Effort,
  type LockInput,
  type LpOptions,
  METHODS,
  type Method,
  type Watching,
} from "../model/options.js";
import { allowedTurns } from "../model/pose.js";
import type { Grid } from "../model/puzzle.js";

/** The options of assembly, checked and with their defaults. */
export interface Settings extends FrameSettings {
  readonly method: Method;
  readonly effort: Effort;
  readonly refine: boolean;
  readonly lp: LpOptions;
  readonly seed: number;
  /** Whether anyone wants to see progress. */
  readonly watched: boolean;
}

/** A grid may have more cells than there are pieces, but not without end. */
const MOST_CELLS = 4 * MOST_PIECES;
/** A row or column may be this long whatever the pieces. Fitting them takes time in step with its length. */
const ANY_LINE = 2000;

/** Checks what can be checked before the pieces are known. */
export function checkAssembleOptions(options: AssembleOptions & Watching<never>): void {
  if (typeof options !== "object" || options === null) refuse("options", options, "an object, such as { tile: 28 }");
  const { grid, method, effort, lp, seed, locks, signal, onProgress } = options;
  checkChoice("refine", options.refine, [true, false]);
  if (locks !== undefined && !(Array.isArray(locks) && locks.every((lock) => typeof lock === "object" && lock)))
    refuse("locks", locks, "a list of { piece, turns, col, row }");
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function")
    refuse("signal", signal, "an AbortSignal, such as a controller's signal");
  if (onProgress !== undefined && typeof onProgress !== "function") refuse("onProgress", onProgress, "a function");
  checkChoice("method", method, METHODS);
  checkChoice("effort", effort, EFFORTS);
  checkChoice("lp.variant", lp?.variant, ["free", "constrained", "hybrid"]);
  checkChoice("lp.solver", lp?.solver, ["simplex", "ipm"]);
  checkChoice("lp.selection", lp?.selection, ["mutual", "all"]);
  if (lp?.epsilon !== undefined && !(lp.epsilon >= 0)) refuse("lp.epsilon", lp.epsilon, "a number from 0 up");
  if (seed !== undefined && !Number.isSafeInteger(seed)) refuse("seed", seed, "a whole number");
  if (grid === undefined || grid === "unknown") return;
  if (!isWithin(grid?.cols, 1, Infinity) || !isWithin(grid.rows, 1, Infinity)) {
    refuse("grid", grid, '"unknown", or whole numbers of columns and rows');
  }
  if (grid.cols * grid.rows > MOST_CELLS) refuseGrid(grid, `has more cells than the limit of ${MOST_CELLS}`);
}

function refuseGrid({ cols, rows }: Grid, why: string): never {
  const message = `\`grid\` of ${cols}x${rows} ${why}; give the columns and rows of pieces, not of pixels`;
  throw new JigsawError("bad-option", message);
}

export function settingsOf(
  options: AssembleOptions,
  pieces: number,
  orientations: number,
): Omit<Settings, "aspect" | "watched"> {
  const { grid, method = "auto", effort = "normal", lp = {}, locks = [], seed = 1 } = options;
  if (typeof grid === "object" && Math.max(grid.cols, grid.rows) > Math.max(2 * pieces, ANY_LINE)) {
    refuseGrid(grid, `is far longer than ${pieces} pieces can fill`);
  }
  if (locks.length > 0) checkLocks(locks, grid, pieces, orientations);
  return { grid, method, effort, refine: options.refine ?? method === "auto", lp, locks, seed };
}

function checkLocks(locks: readonly LockInput[], grid: Settings["grid"], pieces: number, orientations: number): void {
  if (typeof grid !== "object")
    throw new JigsawError(
      "bad-option",
      "a piece can be locked only in a known frame; give `grid` its columns and rows",
    );
  const lockedPieces = new Set<number>();
  const lockedCells = new Set<number>();
  for (const [index, { piece, turns = 0, col, row }] of locks.entries()) {
    const name = `locks[${index}]`;
    checkWholeNumber(`${name}.piece`, piece ?? Number.NaN, 0, pieces - 1);
    checkWholeNumber(`${name}.col`, col ?? Number.NaN, 0, grid.cols - 1);
    checkWholeNumber(`${name}.row`, row ?? Number.NaN, 0, grid.rows - 1);
    const ways = allowedTurns(orientations);
    if (!ways.includes(turns))
      refuse(`${name}.turns`, turns, orientations === 1 ? "0, or set `rotate`" : `one of ${ways.join(", ")}`);
    if (lockedPieces.has(piece) || lockedCells.has(row * grid.cols + col)) {
      const twice = lockedPieces.has(piece) ? `piece ${piece}` : `cell ${col},${row}`;
      throw new JigsawError("bad-option", `${twice} is locked twice; give each piece and each cell one lock at most`);
    }
    lockedPieces.add(piece);
    lockedCells.add(row * grid.cols + col);
  }
}

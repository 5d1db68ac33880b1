import type { Size } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";
import { tileSizeOf } from "./checks.js";
import type { Cut } from "./layout.js";
import type { Note } from "./notes.js";
import type { Measure, SolveOptions } from "./options.js";

/** The ways in which tiles may lie. */
export interface Poses {
  readonly rotate: boolean;
  readonly mirror: boolean;
}

/** How the input may have been made. It is plain data. */
export interface Hypothesis {
  readonly cut: Cut;
  /** The grid in which the tiles lie, if they lie in one. */
  readonly grid?: Grid;
  /** Set when the tiles are lines of one pixel, which are ordered as a path and not assembled. */
  readonly lines?: LineKind;
  /** Left out until the tiles show that they are not upright, or the caller says so. */
  readonly poses?: Poses;
  /** The pixels that gutters hide, where they seem to be drawn over the picture. */
  readonly gap?: number;
  /** The measure to use where the caller left it open, if not the one that the tiles seem to call for. */
  readonly measure?: Measure;
  /** How broken the input is along this cut: see `Continuity`. Left out for a cut that is not in doubt. */
  readonly brokenness?: number;
  /** By how much that exceeds the brokenness of cuts through the tiles. */
  readonly excess?: number;
  /** The input's brokenness under another reading of the edges, if this is one. */
  readonly unmoved?: number;
  /** What users are told if this hypothesis wins. */
  readonly notes: readonly Note[];
}

export type LineKind = "columns" | "rows" | "both" | "shifted";

export const pieceCount = ({ sheet, sources }: Cut): number => sources?.length ?? (sheet ? sheet.cols * sheet.rows : 0);

/** The most that solving a hypothesis can gain: the excess brokenness of all its seams, by their length. */
export function promiseOf({ cut, grid, excess }: Hypothesis): number {
  return excess === undefined ? Infinity : excess * seamLength(cut, grid);
}

/** The pixels of seam in a solved puzzle. One whose grid is not known is taken to be square. */
export function seamLength(cut: Cut, grid: Grid | undefined): number {
  const side = Math.sqrt(pieceCount(cut));
  const { cols, rows } = grid ?? { cols: side, rows: side };
  return (cols - 1) * rows * cut.tile.height + (rows - 1) * cols * cut.tile.width;
}

/** What the caller's options say of the input. They strike hypotheses out, and are never overruled. */
export interface Facts extends Pick<SolveOptions, "grid" | "region" | "rotate" | "mirror" | "gap"> {
  readonly tile?: Size | undefined;
  readonly measure: Measure;
  /** False under the published methods, which take the likeliest even tiles, upright unless they are told otherwise. */
  readonly mayGuess: boolean;
}

export function factsOf(options: SolveOptions): Facts {
  const { tile, grid, region, gap, method = "auto", locks = [] } = options;
  const mayGuess = method === "auto";
  const unsaid = mayGuess ? undefined : false;
  const rotate = options.rotate ?? (options.mirror || (mayGuess && locks.some(({ turns }) => turns)) ? true : unsaid);
  const measure = options.measure ?? (mayGuess ? "auto" : "mgc");
  return {
    tile: tile === undefined ? undefined : tileSizeOf(tile),
    grid,
    region,
    rotate,
    mirror: options.mirror ?? unsaid,
    gap,
    measure,
    mayGuess,
  };
}

/** The poses of a hypothesis, as far as the facts allow them. */
export const posesOf = ({ poses }: Pick<Hypothesis, "poses">, facts: Facts): Poses => ({
  rotate: facts.rotate ?? poses?.rotate ?? false,
  mirror: facts.mirror ?? poses?.mirror ?? false,
});

/** The pixels between two matched tiles. */
export const gapOf = ({ cut, gap }: Pick<Hypothesis, "cut" | "gap">, facts: Facts): number =>
  (facts.gap ?? gap ?? 0) + 2 * (cut.smear ?? 0);

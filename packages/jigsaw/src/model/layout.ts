import type { Size } from "@puzzlewerk/imaging";
import type { Arrangement, Grid, Verdict } from "@puzzlewerk/placement";
import type { Note } from "./notes.js";

/** Where the tiles lie in a single input picture, in pixels. */
export interface Sheet extends Grid {
  /** The top left corner of the first tile. */
  readonly left: number;
  readonly top: number;
  /** The width of the gutters or grid lines between columns, and between rows. */
  readonly gutterX: number;
  readonly gutterY: number;
}

/** Where a shredded strip lies in the input. Its size is in pixels, once it is pulled straight. */
export interface Strip extends Size {
  /** Indexes the list of pictures, and is 0 for a single one. */
  readonly picture: number;
  /** Lines across the strip, evenly spaced from its top to its bottom: the left and right end of each, as x, y, x, y. */
  readonly ribs: readonly number[];
}

/** A rectangle of a picture, in pixels. */
export interface Region extends Size {
  readonly left: number;
  readonly top: number;
}

/** Where a piece lies in the input. */
export interface Source extends Region {
  /** The degrees by which the rectangle is tilted clockwise about its centre. */
  readonly angle?: number;
}

/** What is done to the input's rows of pixels before it is cut. Both lists run by the rows of the result. */
export interface Scanlines {
  /** The input row that each takes. */
  order?: number[];
  /** The pixels by which each is rolled to the left. */
  shifts?: number[];
}

/** A solved puzzle of rectangular tiles. It is plain data: `JSON.stringify` gives the stored format. */
export interface Layout extends Arrangement {
  /** 2 if it has mirrored cells, `sources`, `scanlines`, or `strips` that share a picture. */
  version: 1 | 2;
  tile: Size;
  /** The input's size, when it was one picture. */
  picture?: Size;
  /** Present when the tiles were cut from one picture, evenly. */
  sheet?: Sheet;
  /** By piece. Present when shredded strips must be cut out, pulled straight or brought level to be drawn. */
  strips?: Strip[];
  /** By piece, when they were cut from one picture in any other way. */
  sources?: Source[];
  scanlines?: Scanlines;
  /** The pixels at each side of a tile that took on the colour of whatever lay beside it in the input. */
  smear?: number;
  /** The pieces' file names, when the caller read each from a file of its own. */
  files?: string[];
  verdict?: Verdict;
  notes?: Note[];
}

/** The part of a layout that says how the input is cut into pieces. */
export type Cut = Pick<Layout, "tile" | "sheet" | "sources" | "scanlines" | "smear">;

/** The layout under the oldest version that can hold it, so that older releases open what they can. */
export function versioned(layout: Omit<Layout, "version">): Layout {
  const isNew =
    layout.sources ||
    layout.scanlines ||
    layout.strips?.some(({ picture }, piece) => picture !== piece) ||
    layout.puzzles.some(({ cells }) => cells.some((cell) => cell?.mirrored));
  return Object.assign({ version: 1 }, layout, { version: isNew ? 2 : 1 } as const);
}

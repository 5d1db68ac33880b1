import type { Size } from "@puzzlewerk/imaging";
import type { Arrangement, Grid, Note, Verdict } from "@puzzlewerk/placement";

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

/** A solved puzzle of rectangular tiles. It is plain data: `JSON.stringify` gives the stored format. */
export interface Layout extends Arrangement {
  version: 1;
  tile: Size;
  /** Present when the tiles were cut from one picture. */
  sheet?: Sheet;
  /** By piece. Present when shredded strips must be cut out, pulled straight or brought level to be drawn. */
  strips?: Strip[];
  /** The pieces' file names, when the caller read each from a file of its own. */
  files?: string[];
  verdict?: Verdict;
  notes?: Note[];
}

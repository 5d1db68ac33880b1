import type { Size } from "@puzzlewerk/imaging";
import type { Arrangement, Grid, Note } from "@puzzlewerk/placement";

/** Where the tiles lie in a single input picture, in pixels. */
export interface Sheet extends Grid {
  /** The top left corner of the first tile. */
  readonly left: number;
  readonly top: number;
  /** The width of the gutters or grid lines between columns, and between rows. */
  readonly gutterX: number;
  readonly gutterY: number;
}

/** A solved puzzle of rectangular tiles. It is plain data: `JSON.stringify` gives the stored format. */
export interface Layout extends Arrangement {
  version: 1;
  tile: Size;
  /** Present when the tiles were cut from one picture. */
  sheet?: Sheet;
  /** The pieces' file names, when the caller read each from a file of its own. */
  files?: string[];
  notes?: Note[];
}

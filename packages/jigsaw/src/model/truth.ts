import type { Size } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";

/** The key to a shuffled picture. It is plain data: `JSON.stringify` gives the stored format. */
export interface Truth extends Grid {
  version: 1;
  /** The tiles' size in the shuffled picture. */
  tile: Size;
  /** For each cell of the original, by rows, the piece that belongs there. */
  order: number[];
  /** For each cell, the clockwise quarter turns that set its piece upright. */
  turns: number[];
}

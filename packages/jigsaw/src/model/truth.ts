import type { Size } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";

/** The key to a shuffled picture. It is plain data: `JSON.stringify` gives the stored format. */
export interface Truth extends Grid {
  /** 2 if it has `mirrored`. */
  version: 1 | 2;
  /** The tiles' size in the shuffled picture. */
  tile: Size;
  /** For each cell of the original, by rows, the piece that belongs there. */
  order: number[];
  /** For each cell, the clockwise quarter turns that set its piece upright. */
  turns: number[];
  /** For each cell, whether its piece must be flipped left to right before it is turned. */
  mirrored?: boolean[];
}

import type { Point } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";

/** The key to a cut puzzle. It is plain data: `JSON.stringify` gives the stored format. */
export interface Truth extends Grid {
  version: 1;
  /**
   * For each cell of the original, by rows: where the centre of its piece lies in the scattered picture, and the
   * clockwise turn in degrees that sets the piece upright. A piece that was left out is `missing`, and lies nowhere.
   */
  cells: (Point & { angle: number; missing?: boolean })[];
}

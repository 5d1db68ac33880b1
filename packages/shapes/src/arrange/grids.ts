import type { Grid } from "@puzzlewerk/placement";
import type { Findings } from "../find/pieces.js";

/** What the pieces tell of the puzzle's size. */
export interface Census {
  pieces: number;
  flats: number;
  /** Pieces that were seen but could not be used. */
  hidden: number;
}

export const censusOf = ({ pieces, problems }: Findings): Census => ({
  pieces: pieces.length,
  flats: pieces.flatMap(({ sides }) => sides).filter(({ kind }) => kind === "flat").length,
  hidden: problems.reduce((sum, problem) => sum + problem.pieces, 0),
});

const MOST_GRIDS = 4;
/** Grids this much less likely than the best are not tried, nor any beyond `MOST_DOUBT`. */
const MARGIN = 3;
const MOST_DOUBT = 30;
/** With more hidden pieces than this for each usable one, the flat sides tell nothing of the grid. */
const MOST_HIDDEN = 4;

/**
 * The likeliest grids, best first, none taller than wide. A whole puzzle has cols x rows pieces and 2 (cols + rows)
 * flat sides, which settles it; lost and stray pieces leave a few to try.
 */
export function likelyGrids({ pieces, flats, hidden }: Census): Grid[] {
  if (flats < 4 || hidden > MOST_HIDDEN * pieces) return [];
  const grids: (Grid & { doubt: number })[] = [];
  for (let rows = 1; rows * rows <= 2 * (pieces + hidden); rows++) {
    for (let cols = Math.max(rows, Math.floor((0.9 * pieces) / rows)); cols * rows <= 2 * (pieces + hidden); cols++) {
      const frame = 2 * (cols + rows);
      const lost = cols * rows - pieces;
      const lostFlats = frame - flats;
      const expectedFlats = Math.max(0, (lost * frame) / (cols * rows));
      const countDoubt = lost < 0 ? 1 - 2 * lost : Math.log1p(Math.abs(lost - hidden)) * 2;
      const flatDoubt = lostFlats < 0 ? -2 * lostFlats : 0;
      const doubt = countDoubt + flatDoubt + (lostFlats - expectedFlats) ** 2 / (2 * expectedFlats + 1);
      if (doubt <= MOST_DOUBT) grids.push({ cols, rows, doubt });
    }
  }
  return grids
    .sort((a, b) => a.doubt - b.doubt)
    .filter(({ doubt }, rank) => rank < MOST_GRIDS && doubt <= grids[0].doubt + MARGIN)
    .map(({ cols, rows }) => ({ cols, rows }));
}

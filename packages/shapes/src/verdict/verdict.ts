import { type Grid, verdictOf } from "@puzzlewerk/placement";
import type { Assembly } from "../arrange/arrange.js";
import { censusOf, likelyGrids } from "../arrange/grids.js";
import type { Findings } from "../find/pieces.js";
import type { Piece, Verdict } from "../layout.js";

/** A result is right if no more than this share of its links is wrong. One that is nearly right has not failed. */
const TOLERATED = 0.02;
const NEARLY_RIGHT = { wrong: 0.1, chance: 0.3 };
/** The pieces are a whole puzzle if they would fill this share of the grid that their flat sides tell. */
const NEARLY_ALL = 0.97;
/** A piece has its place on the reference if that has this chance. */
export const LIKELY_PLACE = 0.5;

/** The share of the pieces that got a neighbour or a place. */
export const placedShare = (pieces: Piece[]): number =>
  pieces.filter(({ pose, places }) => pose || (places?.[0]?.chance ?? 0) >= LIKELY_PLACE).length / pieces.length;

/** Sure seams are not enough: a whole puzzle that stays in islands, or a part of which little fits, is not solved. */
export function judge(
  findings: Findings,
  { puzzles, links, isFlawless }: Assembly,
  pieces: Piece[],
  shown?: Grid,
): Verdict {
  const census = censusOf(findings);
  const largest = puzzles[0]?.cells.filter(Boolean).length ?? 0;
  const [grid] = likelyGrids(census);
  const corners = findings.pieces.filter(({ sides }) => sides.filter(({ kind }) => kind === "flat").length > 1).length;
  const isFramed =
    grid && corners >= 3 - census.hidden && Math.abs(census.flats / (2 * (grid.cols + grid.rows)) - 1) < 0.1;
  // The count of flat sides may agree with some grid by chance, but an island or the reference may be larger than that.
  const cells = Math.max(...[grid, puzzles[0], shown].map((each) => (each ? each.cols * each.rows : 0)));
  const whole = isFlawless || (Boolean(isFramed) && census.pieces + census.hidden >= NEARLY_ALL * cells);
  const risks = links.map((link) => 1 - link);
  const isNearly = isFlawless || risks.reduce((sum, risk) => sum + risk, 0) <= NEARLY_RIGHT.wrong * links.length;
  const chance = Math.max(atMost(Math.floor(TOLERATED * links.length), risks), isNearly ? NEARLY_RIGHT.chance : 0);
  // Flawless islands are each a whole puzzle.
  const together = isFlawless ? 1 : largest / pieces.length;
  const done = whole ? together ** 3 : Math.min(1, 1.6 * placedShare(pieces));
  return { ...verdictOf(chance * done), whole };
}

/** The probability that at most `most` of some independent events happen. */
function atMost(most: number, chances: number[]): number {
  const counts = new Float64Array(most + 1);
  counts[0] = 1;
  for (const chance of chances) {
    for (let count = most; count >= 0; count--)
      counts[count] = counts[count] * (1 - chance) + (counts[count - 1] ?? 0) * chance;
  }
  return counts.reduce((sum, each) => sum + each);
}

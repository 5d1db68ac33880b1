import { type Grid, type Shortlist, trustedSeams } from "@puzzlewerk/placement";
import type { MeasureDefinition, TileFacts } from "./measure.js";

/** A strip is at least this many times as long as it is wide, and a picture of them at most that many. */
const STRIP_SHAPE = 2;
const LONGEST_PICTURE = 4;
/** Two lines of strips have three seams for every two tiles. With fewer trusted than this for each tile, there is one. */
const MOST_TRUSTED = 0.2;

/**
 * The grid of strips that run right across their picture, which shows in that they close no loops. Left to choose, an
 * assembler would join their short ends, of which some always fit by chance.
 */
export function singleLine(
  { tiles }: TileFacts,
  { closesLoops }: Pick<MeasureDefinition, "closesLoops">,
  ranking: Shortlist,
): Grid | undefined {
  const { width, height, count } = tiles;
  const shape = Math.max(width, height) / Math.min(width, height);
  if (!closesLoops || shape < STRIP_SHAPE || count > LONGEST_PICTURE * shape) return undefined;
  if (trustedSeams(ranking).length / 2 > MOST_TRUSTED * count) return undefined;
  return width < height ? { cols: count, rows: 1 } : { cols: 1, rows: count };
}

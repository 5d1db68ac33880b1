import { JigsawError, MOST_PIECES } from "@puzzlewerk/placement";

/** The largest input that is accepted: its tiles, and its pixels in all. Shredded pages are limited only in strips. */
export const LIMITS: { readonly tiles: number; readonly pixels: number; readonly strips: number } = {
  tiles: MOST_PIECES,
  pixels: 200_000_000,
  strips: 4000,
};

const grouped = (count: number): string => count.toLocaleString("en");

export function checkPixelCount(pixels: number, subject: string): void {
  if (pixels <= LIMITS.pixels) return;
  throw new JigsawError(
    "too-large",
    `${subject} has ${grouped(pixels)} pixels and the limit is ${grouped(LIMITS.pixels)}; scale it down`,
  );
}

export function checkTileCount(tiles: number): void {
  if (tiles <= LIMITS.tiles) return;
  throw new JigsawError(
    "too-large",
    `the puzzle has ${grouped(tiles)} tiles and the limit is ${grouped(LIMITS.tiles)}; use fewer or larger tiles`,
  );
}

/** A measure with no shortlist tries every pair, which takes minutes at this many tiles. */
const MOST_FOR_ALL_PAIRS = 10_000;

export function checkAllPairs(tiles: number, measure: string): void {
  if (tiles <= MOST_FOR_ALL_PAIRS) return;
  throw new JigsawError(
    "too-large",
    `\`measure: "${measure}"\` tries every pair, so its limit is ${grouped(MOST_FOR_ALL_PAIRS)} tiles, and the puzzle has ${grouped(tiles)}; leave out \`measure\``,
  );
}

import { type Effort, sideCount } from "@puzzlewerk/placement";
import type { TileFacts } from "./measure.js";

/** Bounds the shortlists of a large puzzle, in all. */
const MOST_CANDIDATES = 4_000_000;

/** The more rivals a true partner has, and the worse MGC sees it, the further down the list it may be. */
export function shortlistDepth({ tiles, orientations, bleed, gap, grain }: TileFacts, effort: Effort): number {
  const usual = bleed > 0 ? 96 : gap > 0 || grain > 0.5 || orientations === 4 ? 32 : 20;
  const wanted = usual * { fast: 0.75, normal: 1, thorough: 3 }[effort];
  return Math.ceil(Math.min(wanted, Math.max(16, MOST_CANDIDATES / sideCount(tiles.count))));
}

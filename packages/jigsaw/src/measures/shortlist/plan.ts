import { type Effort, sideCount } from "@puzzlewerk/placement";
import type { TileFacts } from "../measure.js";

/** How hard MGC is searched for the pairs that a measure then scores. */
export interface Plan {
  /** The partners listed for every side. */
  readonly depth: number;
  /** Those listed in a second pass for the sides that the first left unsettled, from among themselves. */
  readonly secondDepth: number;
  /** As in `EdgeSet.best`. At 0, every side is also searched against all that it can meet. */
  readonly epsilon: number;
}

/** Bounds the shortlists of a large puzzle, in all. */
const MOST_CANDIDATES = 4_000_000;
/** Up to this many sides, a deep first pass costs less than starting up does. */
const FEW_SIDES = 4000;
const SCALES: Record<Effort, number> = { fast: 0.75, normal: 1, thorough: 3 };

export const depthWithin = (wanted: number, sides: number): number =>
  Math.ceil(Math.min(wanted, Math.max(16, MOST_CANDIDATES / sides)));

/** The more rivals a true partner has, and the worse MGC sees it, the further down the list it may be. */
export function planOf(
  { tiles, orientations, bleed, gap, grain, isNoise }: TileFacts,
  effort: Effort,
  isExact: boolean,
): Plan {
  const sides = sideCount(tiles.count);
  const isDamaged = bleed > 0 || gap > 0 || grain > 0.5;
  const usual = SCALES[effort] * (bleed > 0 ? 96 : isDamaged || orientations === 4 ? 32 : 20);
  // No bound prunes noise, and no candidate is better than the first to hand.
  if (isNoise && sides > FEW_SIDES) return { depth: 8, secondDepth: 0, epsilon: 1000 };
  if (isExact) return { depth: depthWithin(usual, sides), secondDepth: 0, epsilon: 0 };
  const depth = SCALES[effort] * (sides <= FEW_SIDES || isDamaged ? 12 : 6);
  return { depth: Math.ceil(Math.max(6, depth)), secondDepth: SCALES[effort] * (isDamaged ? 200 : 32), epsilon: 0.5 };
}

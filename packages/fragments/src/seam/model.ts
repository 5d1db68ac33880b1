import { CHANNELS } from "../rim/print.js";

/** Each channel is compared in detail at 1, 2, 4, 8 and 16 steps. */
export const LEVELS = 5;

/** How alike the two sides of a true seam are in one channel at one level of detail. */
export interface Band {
  /** The correlation of strong details. */
  correlation: number;
  /** Details weaker than this are mostly noise. */
  noise: number;
}

/** What true seams are like in the puzzle at hand. Lengths are in steps. */
export interface Model {
  /** The usual width of a seam: what wear took from both sides. */
  gap: number;
  /** How much that width varies. */
  slack: number;
  /** By channel, then by level. Only the heading's are there when colour is not used. */
  bands: Band[];
  /** How strongly colours agree across a seam, as the exponent of `likenessOdds`. */
  likeness: number;
  /** The share of seam ends at which neither, one or both of the outlines have a corner. */
  ends: number[];
  /** The share of seams that are dead straight. */
  straight: number;
  /** Whether it comes from seams of this puzzle. */
  learnt: boolean;
}

/** What is assumed before any seam is known: some wear, and loose agreement. */
export function firstModel(shapeOnly: boolean): Model {
  const bands = Array.from({ length: (shapeOnly ? 1 : CHANNELS) * LEVELS }, (_, index): Band => {
    const level = index % LEVELS;
    if (index < LEVELS) return { correlation: [0.5, 0.75, 0.9, 0.95, 0.97][level], noise: 0.2 / 1.6 ** level };
    return { correlation: [0.4, 0.6, 0.75, 0.85, 0.9][level], noise: 4 };
  });
  return { gap: 0, slack: 0.4, bands, likeness: 1.2, ends: [0.15, 0.4, 0.45], straight: 0.25, learnt: false };
}

/** However tight the seams so far, the next may be this loose. */
const LOOSE = 0.45;

/** Outlines up to this far apart may still be two sides of one seam. */
export const reachOf = ({ gap, slack }: Model): number => gap + Math.min(1.5 + 4 * Math.max(slack, LOOSE), 4);

/** A seam starts and ends where its outlines are this close. */
export const snugOf = ({ gap, slack }: Model): number => gap + 0.3 + 2.5 * Math.max(slack, LOOSE);

/** Outlines that cross by up to this much do not count as overlapping. */
export const giveOf = ({ slack }: Model): number => 0.5 + 2 * slack;

import { areaOf, distance, movePoint } from "@puzzlewerk/imaging";
import { type Contact, contactsOf, type Laid, sizeOf } from "./contacts.js";
import { FragmentsError } from "./errors.js";
import { type Layout, type Matrix, motionOf, type Truth } from "./layout.js";
import { relative } from "./seam/pose.js";
import { checkLayout, checkTruth } from "./stored.js";

/** How well a layout agrees with the truth. Shares run from 0 to 1. */
export interface Score {
  /** The share of true joins that were made. */
  recall: number;
  /** The share of joins made that are right; 1 if none was made. */
  precision: number;
  /** Whether both are 1. */
  perfect: boolean;
}

/**
 * Compares a layout with the truth. A join is two fragments side by side. It is right if, where they meet, their
 * relative pose is off by less than a twelfth of a fragment's width, or 4 pixels.
 */
export function score(layout: Layout, truth: Truth): Score {
  checkLayout(layout);
  checkTruth(truth);
  const found = layout.pieces.map(({ outline, group, matrix }) =>
    matrix && group !== null ? { outline, group, motion: motionOf(matrix) } : undefined,
  );
  const key = keyFor(layout, truth);
  if (!key.slice(0, found.length).some(Boolean)) {
    throw new FragmentsError(
      "bad-layout",
      "the truth has none of the layout's fragments; give the one for this puzzle",
    );
  }
  const size = sizeOf(layout.pieces.map(({ outline }) => outline));
  const isRight = ({ a, b, along }: Contact): boolean => {
    const [seen, wanted] = [found, key].map(({ [a]: one, [b]: other }) =>
      one && one.group === other?.group ? relative(one.motion, other.motion) : undefined,
    );
    if (!seen || !wanted) return false;
    const miss = along.reduce((sum, point) => sum + distance(movePoint(seen, point), movePoint(wanted, point)), 0);
    return miss / along.length < Math.max(4, size / 12);
  };
  const [recall, precision] = [key, found]
    .map((laid) => contactsOf(laid, size))
    .map((contacts) => (contacts.length > 0 ? contacts.filter(isRight).length / contacts.length : 1));
  return { recall, precision, perfect: recall === 1 && precision === 1 };
}

/** The true place of each of the layout's fragments, followed by those of fragments that it lacks. */
function keyFor({ pieces, pictures }: Layout, truth: Truth): (Laid | undefined)[] {
  if (!Array.isArray(truth.pieces)) {
    const matrices = new Map<string | undefined, Matrix>(Object.entries(truth.pieces));
    return pieces.map(({ picture, outline }) => {
      const matrix = matrices.get(pictures[picture].file?.split(/[\\/]/).at(-1));
      return matrix && { outline, group: 0, motion: motionOf(matrix) };
    });
  }
  const left = new Set(truth.pieces);
  const known = pieces.map((piece) => {
    const reach = Math.sqrt(Math.abs(areaOf(piece.outline))) / 4;
    const same = [...left].find((each) => each.picture === piece.picture && distance(each, piece) < reach);
    if (same) left.delete(same);
    return same;
  });
  return [...known, ...left].map((each) => each && { ...each, motion: motionOf(each.matrix) });
}

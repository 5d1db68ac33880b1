import type { Size } from "@puzzlewerk/imaging";
import { type Arrangement, checkArrangement, JigsawError, type Score, scoreArrangement } from "@puzzlewerk/placement";
import { sizeText } from "./model/checks.js";
import { checkTruth, failLayout } from "./model/stored.js";
import type { Truth } from "./model/truth.js";

export type { Score } from "@puzzlewerk/placement";

/** Compares a layout with the truth. Tiles count by identity, so two with equal pixels are wrong when swapped. */
export function score(layout: Arrangement & { tile?: Size }, truth: Truth): Score {
  checkComparable(layout, truth);
  const asItLies = scoreArrangement(layout, truth);
  if (Math.min(truth.tile.width, truth.tile.height) > 1) return asItLies;
  // A line of one pixel is its own mirror image, so the reverse order is the picture mirrored, and as right.
  const reversed = scoreArrangement(layout, { ...truth, order: truth.order.toReversed() });
  return reversed.neighbor > asItLies.neighbor ? reversed : asItLies;
}

function checkComparable(layout: Arrangement & { tile?: Size }, truth: Truth): void {
  const pieces = checkArrangement(layout, failLayout);
  checkTruth(truth);
  // A scramble that was scaled has tiles of another size, in the same order.
  if (layout.tile && !("sources" in layout || "smear" in layout) && sizeText(layout.tile) !== sizeText(truth.tile)) {
    throw new JigsawError(
      "bad-layout",
      `the layout has tiles of ${sizeText(layout.tile)} but the truth of ${sizeText(truth.tile)}; solve with that tile size`,
    );
  }
  if (pieces !== truth.order.length) {
    throw new JigsawError(
      "bad-layout",
      `the layout has ${pieces} pieces but the truth ${truth.order.length}; they belong to different puzzles`,
    );
  }
}

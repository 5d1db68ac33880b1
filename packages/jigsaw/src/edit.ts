// Nothing in the seams tells which way is up, or left from right, so users may set a solved picture straight.

import {
  checkWholeNumber,
  type Grid,
  mirroredPuzzle,
  type Puzzle,
  quarterTurns,
  rolledPuzzle,
  turnedPuzzle,
} from "@puzzlewerk/placement";
import { sourcesOf } from "./input/pieces.js";
import { type Layout, type Source, versioned } from "./model/layout.js";
import { checkLayout } from "./model/stored.js";
import { rectangleOf } from "./shreds/ribs.js";

/** Which of a layout's puzzles to change. By default all are. */
export interface EditOptions {
  puzzle?: number;
}

/** The layout after clockwise quarter turns. */
export function turnLayout(layout: Layout, turns = 1, options: EditOptions = {}): Layout {
  checkWholeNumber("turns", turns, -1e9, 1e9);
  return edited(layout, options, (puzzle) => turnedPuzzle(puzzle, quarterTurns(turns)));
}

/** The layout flipped left to right. */
export const mirrorLayout = (layout: Layout, options: EditOptions = {}): Layout =>
  edited(layout, options, mirroredPuzzle);

/** The layout moved by some columns to the right and rows down. What leaves the frame comes in on the other side. */
export function rollLayout(layout: Layout, { cols = 0, rows = 0 }: Partial<Grid>, options: EditOptions = {}): Layout {
  checkWholeNumber("cols", cols, -1e9, 1e9);
  checkWholeNumber("rows", rows, -1e9, 1e9);
  return edited(layout, options, (puzzle) => rolledPuzzle(puzzle, cols, rows));
}

/** By piece: its rectangle in the picture that was solved, or in its strip's `picture`. Any other list has none. */
export function sourceRectangles(layout: Layout): Source[] {
  checkLayout(layout);
  return layout.strips?.map(rectangleOf) ?? sourcesOf(layout);
}

function edited(layout: Layout, { puzzle: chosen }: EditOptions, change: (puzzle: Puzzle) => Puzzle): Layout {
  checkLayout(layout);
  checkWholeNumber("puzzle", chosen, 0, layout.puzzles.length - 1);
  return versioned({
    ...layout,
    puzzles: layout.puzzles.map((puzzle, at) => (at === (chosen ?? at) ? change(puzzle) : puzzle)),
  });
}

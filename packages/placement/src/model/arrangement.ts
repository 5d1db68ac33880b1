import { pieceOf, turnsOf } from "./pose.js";
import type { Arrangement, Cell, Puzzle } from "./puzzle.js";
import type { BoxedSegment } from "./segment.js";

const cellOf = (pose: number, confidence: number): Cell => ({
  piece: pieceOf(pose),
  turns: turnsOf(pose),
  confidence: Math.round(confidence * 1000) / 1000,
});

/** A segment in its frame, with a confidence for each piece if that is known yet. */
export function puzzleOf(segment: BoxedSegment, confidences?: ArrayLike<number>): Puzzle {
  const { poses, xs, ys, cols, rows } = segment;
  const cells = new Array<Cell | null>(cols * rows).fill(null);
  for (let at = 0; at < poses.length; at++)
    cells[ys[at] * cols + xs[at]] = cellOf(poses[at], confidences?.[pieceOf(poses[at])] ?? 0.5);
  return { cols, rows, cells };
}

/** Orders puzzles by size, and lists the pieces that are in none. */
export function arrangementOf(puzzles: readonly Puzzle[], pieces: number): Arrangement {
  const placed = new Uint8Array(pieces);
  const sized = puzzles.map((puzzle) => {
    const cells = puzzle.cells.filter((cell) => cell !== null);
    for (const { piece } of cells) placed[piece] = 1;
    return { puzzle, size: cells.length };
  });
  return {
    puzzles: sized.sort((a, b) => b.size - a.size).map(({ puzzle }) => puzzle),
    unplaced: Array.from(placed.keys()).filter((piece) => !placed[piece]),
  };
}

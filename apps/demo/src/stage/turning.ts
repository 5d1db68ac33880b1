// No solver can know which way is up, so the page turns whole puzzles.
import type { Cell, Puzzle } from "@puzzlewerk/jigsaw";

export { turnedPuzzle } from "@puzzlewerk/placement";

export const turnedCell = (cell: Cell, turns: number): Cell => ({ ...cell, turns: (cell.turns + turns) % 4 });

/** The quarter turns, 0 to 3, that most of a puzzle's pieces lack. */
export function turnsLacking({ cells }: Puzzle, lackOf: (cell: Cell) => number): number {
  const votes = [0, 0, 0, 0];
  for (const cell of cells) if (cell) votes[lackOf(cell) & 3]++;
  return votes.indexOf(Math.max(...votes));
}

import { DOWN, opposite, RIGHT, sideFacing } from "../model/pose.js";
import type { Trial } from "./trial.js";

/**
 * Rolls bands of whole rows or columns round the frame. Beyond a blank line, as between two lines of print, a band may
 * be sound in itself and yet start in its middle, and no local move can shift it.
 */
export function slideBands(trial: Trial): void {
  const { board } = trial;
  const [cols, rows] = [board.cols, board.rows].map((length) => Array.from({ length }, (_, at) => at));
  slideAlong(
    trial,
    RIGHT,
    rows.map((row) => cols.map((col) => board.cellAt(col, row))),
  );
  slideAlong(
    trial,
    DOWN,
    cols.map((col) => rows.map((row) => board.cellAt(col, row))),
  );
}

function slideAlong(trial: Trial, direction: number, lines: readonly number[][]): void {
  const { board, locked } = trial;
  const starts = lines.map((cells) =>
    cells.every((cell) => board.poses[cell] >= 0 && !locked[cell]) ? bestStart(trial, direction, cells) : 0,
  );
  for (let first = 0, end = 1; first < lines.length; first = end++) {
    while (starts[end] === starts[first]) end++;
    // Where the frame lies round the whole is for the verdict to judge.
    if (starts[first] === 0 || end - first === lines.length) continue;
    for (const cells of lines.slice(first, end)) {
      for (const cell of cells) trial.clear(cell);
      for (const [at, cell] of cells.entries()) {
        board.put(cell, trial.poseBefore(cells[(at + starts[first]) % cells.length]));
      }
    }
    trial.settle();
  }
}

/** The cell after a line's worst seam, counting the one that would join its two ends. */
function bestStart({ board, cache, survey }: Trial, direction: number, cells: readonly number[]): number {
  if (cells.length < 2) return 0;
  const sides = cells.map((cell) => sideFacing(board.poses[cell], direction));
  const round = cache.energyOf(sides[cells.length - 1], sideFacing(board.poses[cells[0]], opposite(direction)));
  const energies = [round, ...sides.slice(0, -1).map((side) => survey.energies[side])];
  return energies.reduce((worst, energy, at) => (energy > energies[worst] ? at : worst), 0);
}

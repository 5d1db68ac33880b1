import { SudokuError } from "./errors.js";
import type { Geometry } from "./geometry.js";
import { maskOf } from "./masks.js";
import type { Rules } from "./rules.js";

/** A puzzle, or a position in solving one. It is plain data, and each array holds the cells by rows. */
export interface Grid {
  /** The digit in each cell, or 0 where it is empty. */
  readonly digits: readonly number[];
  /** Whether each cell's digit came with the puzzle, rather than from the player. */
  readonly givens: readonly boolean[];
  /** The pencil marks of each cell. An empty cell with none may hold any digit that its houses lack. */
  readonly candidates?: readonly (readonly number[])[];
  /**
   * What the pencil marks mean. "candidates": a digit that a marked cell lacks has been ruled out. "notes": they are
   * reminders, and rule nothing out. Default: candidates if nine in ten empty cells are marked, else notes.
   */
  readonly marks?: "candidates" | "notes";
  /** The size and any further rules. Default: classic 9×9. */
  readonly rules?: Rules;
}

/** A grid, or the text of one in any format that `parseGrid` knows. */
export type GridInput = Grid | string;

/** No classic puzzle has fewer givens. */
export const FEWEST_GIVENS = 17;

/** The grid with these rules. A classic one has no such field. */
export const withRules = (grid: Grid, rules: Rules | undefined): Grid =>
  rules && Object.keys(rules).length > 0 ? { ...grid, rules } : grid;

/** The puzzle whose givens are these digits. */
export function puzzleOf(digits: ArrayLike<number>, rules?: Rules): Grid {
  const copy = Array.from(digits);
  return withRules({ digits: copy, givens: copy.map((digit) => digit !== 0) }, rules);
}

/** The digits of the puzzle as it was set, without the player's. */
export function givenDigits(grid: Grid): number[] {
  return grid.digits.map((digit, cell) => (grid.givens[cell] ? digit : 0));
}

/** Whether the pencil marks are only notes. With too few digits for a puzzle, they must be part of it. */
export function hasNotes({ digits, candidates, marks, rules }: Grid): boolean {
  if (marks || !candidates) return marks === "notes";
  const empty = candidates.filter((_, cell) => !digits[cell]);
  if (!rules && digits.length - empty.length < FEWEST_GIVENS) return false;
  return 10 * empty.filter((marked) => marked.length === 0).length > empty.length;
}

/** For each empty cell, the mask of its candidates (all digits if it is unmarked) less its peers' digits; else 0. */
export function candidateMasks(grid: Grid, { cells, peers, allDigits }: Geometry): Int32Array {
  const { digits } = grid;
  const candidates = hasNotes(grid) ? undefined : grid.candidates;
  const masks = new Int32Array(cells.length);
  for (const cell of cells) {
    if (digits[cell]) continue;
    let mask = maskOf(candidates?.[cell] ?? []) || allDigits;
    for (const peer of peers[cell]) mask &= ~((1 << digits[peer]) >> 1);
    masks[cell] = mask;
  }
  return masks;
}

export const noCandidateLeft = (cell: number, geometry: Geometry): SudokuError =>
  new SudokuError(
    "contradiction",
    `No digit fits in ${geometry.cellName(cell)}. Look for a mistake in its row, column or box.`,
    [cell],
  );

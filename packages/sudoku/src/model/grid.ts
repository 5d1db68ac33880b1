import { SudokuError } from "./errors.js";
import { CELLS, cellName, HOUSES, houseName, PEERS } from "./geometry.js";
import { ALL_DIGITS, maskOf } from "./masks.js";

/** A puzzle, or a position in solving one. It is plain data, and each array holds the 81 cells by rows. */
export interface Grid {
  /** The digit in each cell, or 0 where it is empty. */
  readonly digits: readonly number[];
  /** Whether each cell's digit came with the puzzle, rather than from the player. */
  readonly givens: readonly boolean[];
  /** The pencil marks of each cell. An empty cell with none may hold any digit that its houses lack. */
  readonly candidates?: readonly (readonly number[])[];
}

/** A grid, or the text of one in any format that `parseGrid` knows. */
export type GridInput = Grid | string;

/** The puzzle whose givens are these digits. */
export function puzzleOf(digits: ArrayLike<number>): Grid {
  const copy = CELLS.map((cell) => digits[cell]);
  return { digits: copy, givens: copy.map((digit) => digit !== 0) };
}

/** The digits of the puzzle as it was set, without the player's. */
export function givenDigits(grid: Grid): number[] {
  return grid.digits.map((digit, cell) => (grid.givens[cell] ? digit : 0));
}

/** For each empty cell, the mask of its pencil marks (all digits if it has none) less its peers' digits; else 0. */
export function candidateMasks({ digits, candidates }: Grid): Uint16Array {
  const masks = new Uint16Array(81);
  for (const cell of CELLS) {
    if (digits[cell]) continue;
    let mask = maskOf(candidates?.[cell] ?? []) || ALL_DIGITS;
    for (const peer of PEERS[cell]) mask &= ~((1 << digits[peer]) >> 1);
    masks[cell] = mask;
  }
  return masks;
}

/** Throws a `contradiction` that names the cells if a house holds a digit twice. */
export function requireNoRepeats(digits: ArrayLike<number>): void {
  for (let house = 0; house < 27; house++) {
    let seen = 0;
    for (const cell of HOUSES[house]) {
      const digit = digits[cell];
      if (digit && seen & (1 << digit)) {
        const cells = HOUSES[house].filter((other) => digits[other] === digit);
        const names = cells.map(cellName).join(" and ");
        const message = `The digit ${digit} is repeated in ${houseName(house)}, at ${names}. Only one can be right.`;
        throw new SudokuError("contradiction", message, cells);
      }
      seen |= 1 << digit;
    }
  }
}

export const noCandidateLeft = (cell: number): SudokuError =>
  new SudokuError(
    "contradiction",
    `No digit fits in ${cellName(cell)}. Look for a mistake in its row, column or box.`,
    [cell],
  );

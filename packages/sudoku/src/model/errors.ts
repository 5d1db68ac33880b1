/** Why a Sudoku call failed. Codes are stable; messages may improve. */
export type SudokuErrorCode =
  "bad-grid" | "bad-option" | "contradiction" | "no-solution" | "multiple-solutions" | "generation-failed";

/** Input that cannot be used. The message names the cause and the cure. */
export class SudokuError extends Error {
  override readonly name = "SudokuError";
  /** What kind of failure this is. */
  readonly code: SudokuErrorCode;
  /** The cells at fault, where there are any, counted by rows from 0. */
  readonly cells: readonly number[];

  constructor(code: SudokuErrorCode, message: string, cells: readonly number[] = []) {
    super(message);
    this.code = code;
    this.cells = cells;
  }
}

/** Refuses an option that is not a whole number from `min` to `max`. */
export function requireInteger(name: string, value: number, min: number, max = Number.MAX_SAFE_INTEGER): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new SudokuError("bad-option", `${name} must be a whole number ${range}, not ${value}.`);
}

/** Refuses an option that is none of `choices`. */
export function requireChoice(name: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new SudokuError("bad-option", `Unknown ${name} "${value}". Choose one of: ${choices.join(", ")}.`);
}

export const noSolution = (): SudokuError =>
  new SudokuError("no-solution", "The puzzle has no solution. Look for a wrong or misplaced digit.");

export const multipleSolutions = (): SudokuError =>
  new SudokuError("multiple-solutions", "The puzzle has more than one solution. Look for a missing given.");

import { SudokuError } from "../model/errors.js";
import { cellName } from "../model/geometry.js";
import type { Grid, GridInput } from "../model/grid.js";
import { parseGrid } from "./parse.js";

export const isDigit = (value: number): boolean => Number.isInteger(value) && value >= 1 && value <= 9;

/** What every public function does first: reads a string, or checks the shape of a caller's object. */
export function toGrid(input: GridInput): Grid {
  if (typeof input === "string") return parseGrid(input);
  if (!isWellFormed(input)) {
    requireCells("digits", input?.digits, "a number from 0 to 9", (digit) => digit === 0 || isDigit(digit));
    requireCells("givens", input.givens, "true or false", (given) => typeof given === "boolean");
  }
  if (input.candidates !== undefined) {
    const isMarks = (marks: readonly number[]): boolean => Array.isArray(marks) && marks.every(isDigit);
    requireCells("candidates", input.candidates, "an array of digits from 1 to 9", isMarks);
  }
  return input;
}

/** One plain loop, as the checks that can name the fault take longer than a search. */
function isWellFormed(grid: Grid): boolean {
  if (!Array.isArray(grid?.digits) || !Array.isArray(grid.givens)) return false;
  const { digits, givens } = grid;
  for (let cell = 0; cell < 81; cell++) {
    const digit = digits[cell];
    if (!Number.isInteger(digit) || digit < 0 || digit > 9 || typeof givens[cell] !== "boolean") return false;
  }
  return digits.length === 81 && givens.length === 81;
}

function requireCells<T>(field: string, values: readonly T[], expected: string, isValid: (value: T) => boolean): void {
  if (!Array.isArray(values) || values.length !== 81) {
    throw new SudokuError("bad-grid", `A grid is a string, or an object whose "${field}" is an array of 81 cells.`);
  }
  const cell = values.findIndex((value) => !isValid(value));
  if (cell < 0) return;
  const message = `"${field}" holds ${JSON.stringify(values[cell])} for ${cellName(cell)}; it must be ${expected}.`;
  throw new SudokuError("bad-grid", message, [cell]);
}

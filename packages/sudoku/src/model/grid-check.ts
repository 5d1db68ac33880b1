import { SudokuError } from "./errors.js";
import { cellName } from "./geometry.js";
import type { Grid } from "./grid.js";

/** Checks the shape of a caller's grid, but not its rules. */
export function requireGrid(grid: Grid, size: number): void {
  const isDigit = (value: number): boolean => Number.isInteger(value) && value >= 1 && value <= size;
  if (!isWellFormed(grid, size)) {
    requireCells("digits", grid?.digits, size, `a number from 0 to ${size}`, (digit) => digit === 0 || isDigit(digit));
    requireCells("givens", grid.givens, size, "true or false", (given) => typeof given === "boolean");
  }
  if (grid.candidates !== undefined) {
    const isMarks = (marks: readonly number[]): boolean => Array.isArray(marks) && marks.every(isDigit);
    requireCells("candidates", grid.candidates, size, `an array of digits from 1 to ${size}`, isMarks);
  }
  if (grid.marks !== undefined && grid.marks !== "notes" && grid.marks !== "candidates") {
    throw new SudokuError("bad-grid", '"marks" says what the pencil marks mean: "candidates" or "notes".');
  }
}

/** One plain loop, as the checks that can name the fault take longer than a search. */
function isWellFormed(grid: Grid, size: number): boolean {
  if (!Array.isArray(grid?.digits) || !Array.isArray(grid.givens)) return false;
  const { digits, givens } = grid;
  for (let cell = 0; cell < size * size; cell++) {
    const digit = digits[cell];
    if (!Number.isInteger(digit) || digit < 0 || digit > size || typeof givens[cell] !== "boolean") return false;
  }
  return digits.length === size * size && givens.length === size * size;
}

function requireCells<T>(
  field: string,
  values: readonly T[],
  size: number,
  expected: string,
  isValid: (value: T) => boolean,
): void {
  if (!Array.isArray(values) || values.length !== size * size) {
    const message = `A grid is a string, or an object whose "${field}" is an array of ${size * size} cells.`;
    throw new SudokuError("bad-grid", `${message} For another size, set rules.size.`);
  }
  const cell = values.findIndex((value) => !isValid(value));
  if (cell < 0) return;
  const message = `"${field}" holds ${JSON.stringify(values[cell])} for ${cellName(cell, size)}; it must be ${expected}.`;
  throw new SudokuError("bad-grid", message, [cell]);
}

// After its grid, Simple Sudoku saves a line for each move: "I021" puts 1 in cell 02, and "E05002" erases 2 from cell 05.
import { SudokuError } from "../model/errors.js";
import { cellName, classicGeometry } from "../model/geometry.js";
import { candidateMasks, type Grid, noCandidateLeft } from "../model/grid.js";
import { bitOf, digitsOf } from "../model/masks.js";

export const isMove = (text: string): boolean => /^\s*(I\d{3}|E\d{3,5})\s*$/.test(text);

/** Whether a line is a row as Simple Sudoku writes it, so that moves may follow its grid. */
export const isSimpleSudokuRow = (text: string): boolean => /^\s*\|?([\d.xX]{3}[|!]){2}[\d.xX]{3}\|?\s*$/.test(text);

export function withMoves(start: Grid, moves: readonly string[]): Grid {
  const digits = [...start.digits];
  const erased = new Int32Array(81);
  for (const move of moves.map((text) => text.trim())) {
    const [cell, digit] = [Number(move.slice(1, 3)), Number(move.at(-1))];
    if (cell > 80 || start.givens[cell]) {
      throw new SudokuError(
        "bad-grid",
        `The move ${move} is ${cell > 80 ? "off the grid" : `on the given at ${cellName(cell)}`}. Remove its line.`,
      );
    }
    if (move[0] === "I") digits[cell] = digit;
    else if (digit) erased[cell] |= bitOf(digit);
  }
  const grid = { digits, givens: start.givens };
  if (!erased.some(Boolean)) return grid;
  // Only the givens thin the marks out, or one wrong digit would count as many wrongly erased ones.
  const masks = candidateMasks(start, classicGeometry()).map((mask, cell) => (digits[cell] ? 0 : mask));
  const emptied = masks.findIndex((mask, cell) => mask !== 0 && !(mask & ~erased[cell]));
  if (emptied >= 0) throw noCandidateLeft(emptied, classicGeometry());
  return { ...grid, candidates: Array.from(masks, (mask, cell) => digitsOf(mask & ~erased[cell])) };
}

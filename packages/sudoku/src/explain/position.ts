import { noSolution, SudokuError } from "../model/errors.js";
import { CELLS, cellName } from "../model/geometry.js";
import { candidateMasks, type Grid, givenDigits, requireNoRepeats } from "../model/grid.js";
import { bitOf, digitsOf } from "../model/masks.js";
import { search } from "../search/search.js";
import { Board, type SolutionSpace } from "../techniques/board.js";

/** The board for a grid. Refuses a position that cannot be completed, since anything follows from a mistake. */
export function boardOf(grid: Grid): Board {
  const masks = candidateMasks(grid);
  return new Board(Uint8Array.from(grid.digits), masks, solutionSpaceOf(grid, masks));
}

function solutionSpaceOf(grid: Grid, masks: Uint16Array): SolutionSpace {
  const { count, solution } = search(grid.digits, 2);
  if (count === 0) {
    requireNoRepeats(grid.digits);
    throw wrongDigits(grid) ?? noSolution();
  }
  if (count > 1) return { unique: false, viable: viableDigits(grid.digits, masks), givens: grid.givens };
  const viable = Uint16Array.from(solution, bitOf);
  const spoilt = CELLS.filter((cell) => !grid.digits[cell] && !(masks[cell] & viable[cell]));
  if (spoilt.length > 0) {
    const message = `The pencil marks of ${spoilt.map(cellName).join(", ")} lack the right digit. Restore or clear them.`;
    throw new SudokuError("no-solution", message, spoilt);
  }
  // If it takes the player's digits to make the solution unique, they count as givens.
  const played = grid.digits.some((digit, cell) => digit && !grid.givens[cell]);
  const givensSuffice = !played || search(givenDigits(grid), 2).count === 1;
  return { unique: true, viable, givens: givensSuffice ? grid.givens : grid.digits.map(Boolean) };
}

/** Names the player's digits that spoil a sound puzzle. */
function wrongDigits(grid: Grid): SudokuError | undefined {
  const { count, solution } = search(givenDigits(grid), 2);
  if (count !== 1) return undefined;
  const cells = CELLS.filter((cell) => grid.digits[cell] && grid.digits[cell] !== solution[cell]);
  const names = cells.map(cellName).join(", ");
  return new SudokuError("no-solution", `A wrong digit stands in ${names}. Erase it to go on.`, cells);
}

/** For each cell, the digits that it holds in at least one solution that keeps to the candidates. */
function viableDigits(digits: readonly number[], masks: Uint16Array): Uint16Array {
  const viable = new Uint16Array(81);
  const addSolution = (marks: Uint16Array): boolean => {
    const { count, solution } = search(digits, 1, marks);
    if (count > 0) for (const cell of CELLS) viable[cell] |= bitOf(solution[cell]);
    return count > 0;
  };
  if (!addSolution(masks)) {
    throw new SudokuError("no-solution", "No solution fits the pencil marks. Look for a candidate erased by mistake.");
  }
  for (const cell of CELLS) {
    for (const digit of digitsOf(masks[cell] & ~viable[cell])) addSolution(masks.with(cell, bitOf(digit)));
  }
  return viable;
}

/** The position on a board, with its pencil marks. */
export function gridOf(board: Board, givens: readonly boolean[]): Grid {
  return { digits: Array.from(board.digits), givens: [...givens], candidates: Array.from(board.masks, digitsOf) };
}

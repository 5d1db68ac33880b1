import { requireNoConflict } from "../model/conflicts.js";
import { noSolution, SudokuError } from "../model/errors.js";
import type { Geometry } from "../model/geometry.js";
import { candidateMasks, type Grid, givenDigits, withRules } from "../model/grid.js";
import { bitOf, digitsOf } from "../model/masks.js";
import { geometryOf } from "../rules/compile.js";
import { searchFor } from "../search/choose.js";
import { solutionDespiteDescription } from "../search/unstated.js";
import { viableDigits } from "../search/viable.js";
import { Board, type SolutionSpace } from "../techniques/board.js";

/** The board for a grid. Refuses a position that cannot be completed, since anything follows from a mistake. */
export function boardOf(grid: Grid): Board {
  solutionDespiteDescription(grid);
  const geometry = geometryOf(grid.rules);
  const masks = candidateMasks(grid, geometry);
  return new Board(geometry, Uint8Array.from(grid.digits), masks, solutionSpaceOf(grid, geometry, masks));
}

function solutionSpaceOf(grid: Grid, geometry: Geometry, masks: Int32Array): SolutionSpace {
  const search = searchFor(geometry);
  const { count, solution } = search(grid.digits, 2);
  if (count === 0) {
    requireNoConflict(grid.digits, geometry, grid.rules?.symbols);
    throw wrongDigits(grid, geometry) ?? noSolution();
  }
  if (count > 1) {
    const viable = viableDigits(geometry, grid.digits, masks);
    if (viable[0]) return { unique: false, viable, givens: grid.givens };
    throw new SudokuError("no-solution", "No solution fits the pencil marks. Look for a candidate erased by mistake.");
  }
  const viable = Int32Array.from(solution, bitOf);
  const spoilt = geometry.cells.filter((cell) => !grid.digits[cell] && !(masks[cell] & viable[cell]));
  if (spoilt.length > 0) {
    const message = `The pencil marks of ${spoilt.map((cell) => geometry.cellName(cell)).join(", ")} lack the right digit. Restore or clear them.`;
    throw new SudokuError("no-solution", message, spoilt);
  }
  // If it takes the player's digits to make the solution unique, they count as givens.
  const played = grid.digits.some((digit, cell) => digit && !grid.givens[cell]);
  const givensSuffice = !played || search(givenDigits(grid), 2).count === 1;
  return { unique: true, viable, givens: givensSuffice ? grid.givens : grid.digits.map(Boolean) };
}

/** Names the player's digits that spoil a sound puzzle. */
function wrongDigits(grid: Grid, geometry: Geometry): SudokuError | undefined {
  const { count, solution } = searchFor(geometry)(givenDigits(grid), 2);
  if (count !== 1) return undefined;
  const cells = geometry.cells.filter((cell) => grid.digits[cell] && grid.digits[cell] !== solution[cell]);
  const names = cells.map((cell) => geometry.cellName(cell)).join(", ");
  return new SudokuError("no-solution", `A wrong digit stands in ${names}. Erase it to go on.`, cells);
}

/** The position on a board, with its pencil marks. */
export function gridOf(board: Board, { givens, rules }: Grid): Grid {
  return withRules(
    { digits: Array.from(board.digits), givens: [...givens], candidates: Array.from(board.masks, digitsOf) },
    rules,
  );
}

// A game, and what each move makes of it.
import { applyStep, fillCandidates, type Grid, type Step } from "@puzzlewerk/sudoku";
import { geometryOf } from "./rules.js";

/** One attempt at a puzzle. Starting again makes another game, so that this one stays. */
export interface Game {
  id: string;
  /** As it was set: the givens, the rules and, in a Sukaku, the marks. */
  puzzle: Grid;
  /** With the player's digits and marks. A digit only hides the marks that it rules out, so they return when it goes. */
  grid: Grid;
  /** The position that it was opened in, if that had moves. */
  origin?: Grid;
  /** While the puzzle is typed in, each digit is a given. */
  typing?: boolean;
}

export const sizeOf = ({ digits }: Grid): number => Math.sqrt(digits.length);

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export const newGame = (puzzle: Grid, grid = puzzle): Game => ({ id: newId(), puzzle, grid });

export const givensOf = ({ candidates, marks, ...grid }: Grid): Grid => ({
  ...grid,
  digits: grid.digits.map((digit, cell) => (grid.givens[cell] ? digit : 0)),
});

const marksOf = (grid: Grid): readonly (readonly number[])[] => grid.candidates ?? grid.digits.map(() => []);

/** Whether two positions of one puzzle have the same digits and marks. */
export const isSamePosition = (a: Grid, b: Grid): boolean =>
  JSON.stringify([a.digits, marksOf(a)]) === JSON.stringify([b.digits, marksOf(b)]);

export const hasMoves = ({ puzzle, grid }: Game): boolean => !isSamePosition(puzzle, grid);

/** Whether one of the player's digits rules a mark out. */
export const isHidden = (grid: Grid, cell: number, mark: number): boolean =>
  geometryOf(grid).peers[cell].some((peer) => grid.digits[peer] === mark && !grid.givens[peer]);

/** The grid without the marks that lie under digits. */
export const uncovered = (grid: Grid): Grid =>
  grid.candidates
    ? { ...grid, candidates: grid.candidates.map((marks, cell) => (grid.digits[cell] ? [] : marks)) }
    : grid;

/** The grid as the player sees it. */
export function visible(grid: Grid): Grid {
  const candidates = uncovered(grid).candidates?.map((marks, cell) =>
    marks.filter((mark) => !isHidden(grid, cell, mark)),
  );
  return candidates ? { ...grid, candidates } : grid;
}

export const withDigit = (grid: Grid, cell: number, digit: number): Grid => ({
  ...grid,
  digits: grid.digits.with(cell, digit),
});

export const withGiven = (grid: Grid, cell: number, digit: number): Grid => ({
  ...withDigit(grid, cell, digit),
  givens: grid.givens.with(cell, digit > 0),
});

export const withMarks = (grid: Grid, cell: number, marks: readonly number[]): Grid => ({
  ...withDigit(grid, cell, 0),
  candidates: marksOf(grid).with(cell, marks),
});

export function withMarkToggled(grid: Grid, cell: number, mark: number): Grid {
  const marks = marksOf(uncovered(grid))[cell];
  const others = marks.filter((other) => other !== mark);
  return withMarks(grid, cell, marks.includes(mark) ? others : [...others, mark].sort((a, b) => a - b));
}

/** Marks every cell by the givens alone, since any of the player's digits may go again. Eliminations stay. */
export function withAllMarks({ puzzle, grid }: Game): Grid {
  const [all, own] = [
    marksOf(fillCandidates(puzzle)),
    marksOf(fillCandidates({ ...givensOf(grid), candidates: grid.candidates, marks: grid.marks })),
  ];
  return {
    ...grid,
    marks: "candidates",
    candidates: all.map((marks, cell) => marks.filter((mark) => own[cell].includes(mark))),
  };
}

/** A player who keeps no pencil marks gets them only when a step erases some. */
export const afterStep = (grid: Grid, step: Step): Grid =>
  step.eliminate.length > 0
    ? { ...applyStep(visible(grid), step), marks: "candidates" }
    : step.place.reduce((next, { cell, digit }) => withDigit(next, cell, digit), grid);

/** The game once its givens have been typed in or corrected. The player's moves stay where no given has come, and
 * marks that came from other givens rule nothing out. */
export function withGivensSettled({ id, puzzle, grid }: Game): Game {
  const digits = puzzle.digits.map((given, cell) => given || (grid.givens[cell] ? 0 : grid.digits[cell]));
  return {
    id,
    puzzle,
    grid: {
      ...grid,
      digits,
      givens: puzzle.givens,
      marks: grid.candidates && !puzzle.candidates ? "notes" : undefined,
    },
  };
}

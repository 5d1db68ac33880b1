// What an app needs after each of a player's moves, with no look at the solution.

import { isDigit, toGrid } from "../formats/input.js";
import type { Candidate } from "../model/candidate.js";
import { SudokuError } from "../model/errors.js";
import { CELLS, PEERS } from "../model/geometry.js";
import { candidateMasks, type Grid, type GridInput } from "../model/grid.js";
import { bitOf, digitsOf } from "../model/masks.js";
import type { Step } from "./step.js";

/** Gives each unmarked empty cell all its pencil marks, and erases the marks that a digit in their houses rules out. */
export function fillCandidates(position: GridInput): Grid {
  const grid = toGrid(position);
  return { digits: [...grid.digits], givens: [...grid.givens], candidates: Array.from(candidateMasks(grid), digitsOf) };
}

/** The cells whose digit stands a second time in their row, column or box, counted by rows from 0. */
export function findConflicts(position: GridInput): number[] {
  const { digits } = toGrid(position);
  return CELLS.filter((cell) => digits[cell] && PEERS[cell].some((peer) => digits[peer] === digits[cell]));
}

const isCandidate = (move: Candidate): boolean => CELLS.includes(move?.cell) && isDigit(move.digit);

/** The position after a step's moves, with full pencil marks. The grid passed in is left as it was. */
export function applyStep(position: GridInput, step: Pick<Step, "place" | "eliminate">): Grid {
  const grid = toGrid(position);
  if (![step?.place, step?.eliminate].every((moves) => Array.isArray(moves) && moves.every(isCandidate))) {
    const message = 'A step has the arrays "place" and "eliminate", of { cell: 0 to 80, digit: 1 to 9 }.';
    throw new SudokuError("bad-option", message);
  }
  const [digits, masks] = [[...grid.digits], candidateMasks(grid)];
  for (const { cell, digit } of step.eliminate) masks[cell] &= ~bitOf(digit);
  for (const { cell, digit } of step.place) {
    digits[cell] = digit;
    masks[cell] = 0;
    for (const peer of PEERS[cell]) masks[peer] &= ~bitOf(digit);
  }
  return { digits, givens: [...grid.givens], candidates: Array.from(masks, digitsOf) };
}

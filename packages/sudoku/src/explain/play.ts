// What an app needs after each of a player's moves, with no look at the solution.

import { toGrid } from "../formats/input.js";
import type { Candidate } from "../model/candidate.js";
import { brokenConstraints } from "../model/conflicts.js";
import { SudokuError } from "../model/errors.js";
import { candidateMasks, type Grid, type GridInput, withRules } from "../model/grid.js";
import { bitOf, digitsOf } from "../model/masks.js";
import { geometryOf } from "../rules/compile.js";
import type { Step } from "./step.js";

/** The position with full pencil marks: what no peer's digit rules out. Candidates stay erased; notes are replaced. */
export function fillCandidates(position: GridInput): Grid {
  const grid = toGrid(position);
  return marked(grid, [...grid.digits], candidateMasks(grid, geometryOf(grid.rules)));
}

const marked = ({ givens, rules }: Grid, digits: number[], masks: Int32Array): Grid =>
  withRules({ digits, givens: [...givens], candidates: Array.from(masks, digitsOf) }, rules);

/** The cells whose digit stands a second time among their peers, or helps to break a clue, counted by rows from 0. */
export function findConflicts(position: GridInput): number[] {
  const { digits, rules } = toGrid(position);
  const geometry = geometryOf(rules);
  const inBroken = new Set(brokenConstraints(digits, geometry).flatMap(({ pruner }) => pruner.cells));
  const isRepeated = (cell: number): boolean => geometry.peers[cell].some((peer) => digits[peer] === digits[cell]);
  return geometry.cells.filter((cell) => digits[cell] && (inBroken.has(cell) || isRepeated(cell)));
}

/** The position after a step's moves, with full pencil marks. The grid passed in is left as it was. */
export function applyStep(position: GridInput, step: Pick<Step, "place" | "eliminate">): Grid {
  const grid = toGrid(position);
  const geometry = geometryOf(grid.rules);
  const { cells, size } = geometry;
  const isCandidate = (move: Candidate): boolean => cells.includes(move?.cell) && geometry.digits.includes(move.digit);
  if (![step?.place, step?.eliminate].every((moves) => Array.isArray(moves) && moves.every(isCandidate))) {
    const message = `A step has the arrays "place" and "eliminate", of { cell: 0 to ${cells.length - 1}, digit: 1 to ${size} }.`;
    throw new SudokuError("bad-option", message);
  }
  const [digits, masks] = [[...grid.digits], candidateMasks(grid, geometry)];
  for (const { cell, digit } of step.eliminate) masks[cell] &= ~bitOf(digit);
  for (const { cell, digit } of step.place) {
    digits[cell] = digit;
    masks[cell] = 0;
    for (const peer of geometry.peers[cell]) masks[peer] &= ~bitOf(digit);
  }
  return marked(grid, digits, masks);
}

import type { Candidate } from "../model/candidate.js";
import { requireChoice, SudokuError } from "../model/errors.js";
import { isSingle } from "../model/masks.js";
import type { Wording } from "../model/wording.js";
import type { Board } from "../techniques/board.js";
import type { Deduction } from "../techniques/strategy.js";
import { STRATEGIES, TECHNIQUES, type Technique } from "../techniques/table.js";
import type { Step } from "./step.js";

/** A deduction and the technique that made it. */
export interface Finding {
  readonly technique: Technique;
  readonly deduction: Deduction;
}

/** Checks the option `techniques`. */
export function chosenTechniques(techniques: readonly Technique[] = TECHNIQUES): readonly Technique[] {
  if (!Array.isArray(techniques)) {
    throw new SudokuError("bad-option", 'techniques must be an array of names, such as ["hidden-single"].');
  }
  for (const technique of techniques) requireChoice("technique", technique, TECHNIQUES);
  return techniques;
}

export const makesMove = ({ place, eliminate }: Deduction): boolean => Boolean(place?.length || eliminate?.length);

/** What a technique offers here: nothing, if it needs a unique solution and there are several. */
export function deductionsOf(
  board: Board,
  technique: Technique,
  find = STRATEGIES[technique].find,
): Iterable<Deduction> {
  return STRATEGIES[technique].assumesUnique && !board.solutions.unique ? [] : find(board);
}

export function firstMove(deductions: Iterable<Deduction>): Deduction | undefined {
  for (const deduction of deductions) if (makesMove(deduction)) return deduction;
  return undefined;
}

/** Whether every candidate is in some solution and none in all, so that nothing can be deduced. */
const isExhausted = ({ masks, solutions }: Board): boolean =>
  masks.every((mask, cell) => !mask || (mask === solutions.viable[cell] && !isSingle(mask)));

/** The simplest deduction of the first technique that has one. */
export function nextFinding(board: Board, techniques: readonly Technique[]): Finding | undefined {
  if (!board.solutions.unique && isExhausted(board)) return undefined;
  for (const technique of techniques) {
    const deduction = firstMove(deductionsOf(board, technique));
    if (deduction) return { technique, deduction };
  }
  return undefined;
}

export function applyDeduction(board: Board, { place = [], eliminate = [] }: Deduction): void {
  for (const { cell, digit } of eliminate) board.eliminate(cell, digit);
  for (const { cell, digit } of place) board.place(cell, digit);
}

/** Solves as far as the techniques reach. Each finding is yielded before it is applied. */
export function* solvingPath(board: Board, techniques: readonly Technique[], report?: () => void): Iterable<Finding> {
  for (report?.(); !board.solved; report?.()) {
    const finding = nextFinding(board, techniques);
    if (!finding) return;
    yield finding;
    applyDeduction(board, finding.deduction);
  }
}

/** The candidates in reading order, each once. */
export function inOrder(candidates: readonly Candidate[] = []): Candidate[] {
  const byId = new Map(candidates.map(({ cell, digit }) => [32 * cell + digit, { cell, digit }]));
  return [...byId.values()].sort((a, b) => a.cell - b.cell || a.digit - b.digit);
}

// A sentence may start with a house, but a cell's name keeps its case.
const capitalise = (text: string): string => text.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());

export function stepOf({ technique, deduction }: Finding, words: Wording): Step {
  const { because, variant, houses = [], candidates = [], links = [], cells } = deduction.argue(words);
  const [place, eliminate] = [inOrder(deduction.place), inOrder(deduction.eliminate)];
  return {
    technique,
    ...(variant && { variant: variant.id }),
    name: words.say(variant?.title ?? STRATEGIES[technique].title),
    text: `${capitalise(words.say(because))} ${words.conclusion(place, eliminate)}`,
    place,
    eliminate,
    cells: [...new Set(cells ?? candidates.map(({ cell }) => cell))],
    houses: [...new Set(houses)],
    candidates,
    links,
  };
}

import { solvingPath } from "../explain/deduce.js";
import { LEVEL_CEILINGS, type Level, levelOf } from "../explain/levels.js";
import { boardOf } from "../explain/position.js";
import { hardestStep } from "../explain/rate.js";
import { puzzleOf } from "../model/grid.js";
import type { Rules } from "../model/rules.js";
import type { Technique } from "../techniques/table.js";

/** A unique puzzle, with what it was dug from. */
export interface Draft {
  digits: Uint8Array;
  solution: Uint8Array;
  rules?: Rules;
  /** The cells that are given or empty together, in random order. */
  orbits: readonly number[][];
}

export function hasLevel({ digits, rules }: Draft, level: Level): boolean {
  const hardest = hardestStep(boardOf(puzzleOf(digits, rules)), LEVEL_CEILINGS[level]);
  return hardest !== undefined && levelOf(hardest.rating) === level;
}

/** Puts givens back wherever solving would take a step above the level. */
export function easeToLevel(draft: Draft, level: Level): Draft {
  const digits = draft.digits.slice();
  const board = boardOf(puzzleOf(digits, draft.rules));
  while (!hardestStep(board, LEVEL_CEILINGS[level])) {
    for (const cell of draft.orbits.find((orbit) => orbit.some((cell) => !board.digits[cell])) ?? []) {
      digits[cell] = draft.solution[cell];
      board.place(cell, digits[cell]);
    }
  }
  return { ...draft, digits };
}

/** Solves as far as these techniques go. */
export function follow(
  { digits, rules }: Draft,
  techniques: readonly Technique[],
): { used: Set<Technique>; reached: Uint8Array } {
  const board = boardOf(puzzleOf(digits, rules));
  const used = new Set(Array.from(solvingPath(board, techniques), (finding) => finding.technique));
  return { used, reached: board.digits };
}

/** Puts givens back wherever the allowed techniques get stuck. The result must still need the wanted one, if any. */
export function ease(draft: Draft, allowed: readonly Technique[], wanted?: Technique): Uint8Array | undefined {
  const digits = draft.digits.slice();
  for (;;) {
    const { used, reached } = follow({ ...draft, digits }, allowed);
    const stuck = draft.orbits.find((orbit) => orbit.some((cell) => !reached[cell]));
    if (!stuck) return !wanted || used.has(wanted) ? digits : undefined;
    for (const cell of stuck) digits[cell] = draft.solution[cell];
  }
}

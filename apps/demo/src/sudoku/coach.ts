// Hints, mistakes, the whole solution and the rating.
import { effect, signal, untracked } from "@preact/signals";
import { applyStep, type Grid, type Hint, type Mistake, type Rating, type Step } from "@puzzlewerk/sudoku";
import { Job } from "../ui/job.js";
import { game, play, puzzle } from "./game.js";
import { afterStep, type Game, uncovered, visible } from "./moves.js";
import { pool } from "./puzzles.js";
import { errorText, language } from "./words.js";

/** A hint gives away the place, then the technique, then the step. */
export const GRADES = 3;

export type Advice =
  | { kind: "hint"; hint: Hint; grade: number }
  | { kind: "mistakes"; mistakes: readonly Mistake[] }
  /** No technique applies. */
  | { kind: "stuck" }
  /** `grids[i]` is the position before `steps[i]`; the last is where the reasoning ends. */
  | { kind: "solution"; steps: readonly Step[]; grids: Grid[]; index: number };

export const advice = signal<Advice | undefined>(undefined);
export const thinking = new Job(errorText);
export const rating = signal<Rating | undefined>(undefined);
export const rater = new Job(errorText);

game.subscribe(dismiss);
language.subscribe(sayAgain);

effect(() => {
  const [grid, chosen] = [puzzle.value, language.value];
  rating.value = undefined;
  if (!grid) return;
  untracked(() =>
    rater.run(async (signal) => {
      rating.value = await pool.run("rate", { grid, language: chosen }, { signal });
    }),
  );
});

export function dismiss(): void {
  thinking.cancel();
  advice.value = undefined;
}

export const findMistakes = (): Promise<void> => unlessMistaken(async () => ({ kind: "mistakes", mistakes: [] }));

/** Each call gives more away, and the last makes the move. */
export function nextHint(): void {
  const given = advice.value;
  if (given?.kind !== "hint") askForHint(1);
  else if (given.grade < GRADES) advice.value = { ...given, grade: given.grade + 1 };
  else if (game.value) play(afterStep(game.value.grid, given.hint.step));
}

export function showSolution(index = 0): Promise<void> {
  return unlessMistaken(async (grid, signal) => {
    const { steps } = await pool.run("explain", { grid, language: language.value }, { signal });
    const grids = [grid];
    for (const step of steps) grids.push(applyStep(grids[grids.length - 1], step));
    return { kind: "solution", steps, grids, index };
  });
}

function sayAgain(): void {
  const given = advice.value;
  if (given?.kind === "hint") askForHint(given.grade);
  else if (given?.kind === "solution") showSolution(given.index);
  else if (given?.kind === "mistakes") findMistakes();
}

function askForHint(grade: number): Promise<void> {
  return unlessMistaken(async (grid, signal) => {
    const hint = await pool.run("hint", { grid, language: language.value }, { signal });
    return hint ? { kind: "hint", hint, grade } : { kind: "stuck" };
  });
}

/** Hidden marks count as present, since the player did not erase them. A Sukaku's own marks are its rule. */
function toCheck({ puzzle, grid }: Game): Grid {
  const givenMarks = puzzle.candidates?.flatMap((digits, cell) =>
    digits.length > 0 ? [{ cells: [cell], digits }] : [],
  );
  return givenMarks ? { ...uncovered(grid), rules: { ...grid.rules, givenMarks } } : uncovered(grid);
}

/** No reasoning holds on top of a mistake, so mistakes are pointed out first. */
function unlessMistaken(work: (position: Grid, signal: AbortSignal) => Promise<Advice>): Promise<void> {
  const now = game.value;
  return thinking.run(async (signal) => {
    if (!now) return;
    const mistakes = await pool.run("check", { grid: toCheck(now), language: language.value }, { signal });
    advice.value = mistakes.length > 0 ? { kind: "mistakes", mistakes } : await work(visible(now.grid), signal);
  });
}

// The ways to get a puzzle.
import { signal } from "@preact/signals";
import { type GenerateOptions, type Grid, type Level, parseGrids, type SudokuErrorCode } from "@puzzlewerk/sudoku";
import { readText } from "../ui/files.js";
import { Job } from "../ui/job.js";
import { poolFor } from "../ui/pool.js";
import { game, showInAddress, start } from "./game.js";
import { hashFor, puzzleInLink, puzzleInText } from "./link.js";
import { type Game, givensOf, isSamePosition, newGame, newId, withGivensSettled } from "./moves.js";
import { inNumbers, KINDS, type SIZES } from "./rules.js";
import { saved } from "./storage.js";
import { errorText } from "./words.js";
import type { SudokuTasks } from "./worker.js";

const SLIPS: SudokuErrorCode[] = ["contradiction", "no-solution", "multiple-solutions"];

/** Two workers, so that a hint need not wait for a hard rating. */
export const pool = poolFor<SudokuTasks>("sudoku", 2);

export const fetching = new Job(errorText);
/** What to generate. A puzzle that is typed in has this size too. */
export const wanted = signal<{ level: Level | "any"; size: `${keyof typeof SIZES}`; kind: keyof typeof KINDS }>({
  level: "medium",
  size: "9",
  kind: "classic",
});
/** The puzzles of a file that holds several. */
export const collection = signal<{ grids: Grid[]; index: number } | undefined>(undefined);

/** Opens the link's puzzle. Without one, or if it is broken, the last game goes on, or a new one starts. */
export function followLink(query: URLSearchParams): Promise<void> {
  const reloaded = savedGame(({ id }) => id === history.state?.game);
  return fetching.run(async (signal) => {
    try {
      const linked = reloaded ? undefined : puzzleInLink(query);
      if (linked) await open(inNumbers(linked), signal);
      else if (reloaded) resume(reloaded);
    } finally {
      if (!game.value && !signal.aborted) start(saved.value[0]?.game ?? (await generated(signal)));
      showInAddress();
    }
  });
}

export function generateNew(): Promise<void> {
  collection.value = undefined;
  return fetching.run(async (signal) => start(await generated(signal)));
}

export const openText = (text: string): Promise<void> => fetching.run((signal) => openAll(text, signal));

export const openFile = ([file]: File[]): Promise<void> =>
  fetching.run(async (signal) => openAll(await readText(file), signal));

export function openFromCollection(index: number): Promise<void> {
  return fetching.run(async (signal) => {
    if (!collection.value) return;
    collection.value = { ...collection.value, index };
    await open(collection.value.grids[index], signal);
  });
}

export function resume(chosen: Game): void {
  if (chosen.id !== game.value?.id) start(chosen);
}

export function startTyping(): void {
  const digits = new Array(Number(wanted.value.size) ** 2).fill(0);
  fetching.cancel();
  start({ ...newGame({ digits, givens: digits.map(Boolean), rules: wantedOptions().rules }), typing: true });
}

export function correctGivens(): void {
  fetching.cancel();
  if (game.value) start({ ...game.value, id: newId(), typing: true });
}

export function finishTyping(): Promise<void> {
  return fetching.run(async (signal) => {
    if (!game.value) return;
    const typed = game.value;
    await pool.run("puzzleOf", typed.puzzle, { signal });
    if (game.value === typed) start(withGivensSettled(typed));
  });
}

/** What was typed stays among the recent games. */
export function stopTyping(): void {
  const before = savedGame(({ typing }) => !typing);
  fetching.cancel();
  if (before) start(before);
  else generateNew();
}

const savedGame = (isIt: (game: Game) => boolean): Game | undefined => saved.value.find(({ game }) => isIt(game))?.game;

function wantedOptions(): GenerateOptions {
  const { level, size, kind } = wanted.value;
  const options: GenerateOptions = KINDS[kind];
  const rules = size === "9" ? options.rules : { ...options.rules, size: Number(size) };
  return { ...options, rules, level: level === "any" ? undefined : level, symmetry: "rotate-180" };
}

const generated = async (signal: AbortSignal): Promise<Game> =>
  newGame(await pool.run("generate", wantedOptions(), { signal }));

/** A single puzzle with a slip in its givens is put on the board to be corrected, under the error that names it. */
async function openAll(text: string, signal: AbortSignal): Promise<void> {
  const linked = puzzleInText(text);
  const grids = (linked ? [linked] : parseGrids(text)).map(inNumbers);
  collection.value = grids.length > 1 ? { grids, index: 0 } : undefined;
  try {
    await open(grids[0], signal);
  } catch (error) {
    const isSlip = SLIPS.includes(Object(error).code) && grids.length === 1 && grids[0].givens.includes(true);
    if (isSlip) start({ ...newGame(givensOf(grids[0])), typing: true });
    throw error;
  }
}

/** What has been opened before goes on where it was left. */
async function open(grid: Grid, signal: AbortSignal): Promise<void> {
  const puzzle = await pool.run("puzzleOf", grid, { signal });
  const [hash, origin] = [hashFor(puzzle), isSamePosition(puzzle, grid) ? undefined : grid];
  const isFromHere = (other: Game): boolean => !origin || isSamePosition(other.origin ?? other.grid, origin);
  const begun = savedGame((other) => !other.typing && hashFor(other.puzzle) === hash && isFromHere(other));
  resume(begun ?? { ...newGame(puzzle, origin), origin });
}

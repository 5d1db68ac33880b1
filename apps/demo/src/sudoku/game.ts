// The game on the board, and the player's moves.
import { computed, signal } from "@preact/signals";
import { findConflicts, type Grid } from "@puzzlewerk/sudoku";
import { route } from "../route.js";
import { History } from "../ui/history.js";
import { revealBoard } from "../ui/reveal.js";
import { hashFor } from "./link.js";
import {
  type Game,
  isHidden,
  newGame,
  visible,
  withAllMarks,
  withDigit,
  withGiven,
  withMarks,
  withMarkToggled,
} from "./moves.js";
import { reread, save } from "./storage.js";

/** It runs through all games, so that leaving one can be undone like a move. */
export const timeline = new History<Game | undefined>(undefined);
export const game = timeline.state;
export const typing = computed(() => Boolean(game.value?.typing));
/** Changes only when another puzzle starts. */
export const puzzle = computed(() => (typing.value ? undefined : game.value?.puzzle));
/** What the board shows. */
export const position = computed(() => game.value && (typing.value ? game.value.puzzle : visible(game.value.grid)));
export const selected = signal(0);
export const pencil = signal(false);
/** The mark that was just refused, since it would not show. */
export const refusedMark = signal(0);
export const conflicts = computed(() => (position.value ? findConflicts(position.value) : []));
export const isSolved = computed(() => position.value?.digits.includes(0) === false && conflicts.value.length === 0);

/** The game as another tab has just saved it. */
let theirs: Game | undefined;

game.subscribe((now) => {
  refusedMark.value = 0;
  if (now && selected.value >= now.puzzle.digits.length) selected.value = 0;
  if (now && now !== theirs) save(now);
});

for (const type of ["storage", "pageshow"]) addEventListener(type, followOtherTabs);

function followOtherTabs(): void {
  theirs = game.value && reread(game.value.id);
  if (theirs && JSON.stringify(theirs) !== JSON.stringify(game.value)) timeline.commit(theirs);
}

puzzle.subscribe(showInAddress);
computed(() => game.value?.id).subscribe(showInAddress);

/** The address holds the puzzle, and its state the game, by which a reload finds it. */
export function showInAddress(): void {
  // The player may have gone to another screen while a puzzle was being made.
  if (!game.value || route.value.screen !== "sudoku") return;
  history.replaceState({ game: game.value.id }, "", puzzle.value ? hashFor(puzzle.value) : "#/sudoku");
}

export function start(next: Game): void {
  if (game.value) {
    timeline.commit(next);
    revealBoard();
  } else timeline.amend(next);
  selected.value = Math.max(0, (next.typing ? next.puzzle : next.grid).digits.indexOf(0));
}

export function play(grid: Grid): void {
  if (game.value) timeline.commit({ ...game.value, grid });
}

export function restart(): void {
  if (game.value) start(newGame(game.value.puzzle));
}

export function fillMarks(): void {
  if (game.value) play(withAllMarks(game.value));
}

/** Writes a digit or a pencil mark in the selected cell. The same again, or 0, takes it out. */
export function enter(digit: number, asMark = pencil.value): void {
  if (!game.value) return;
  const [{ puzzle, grid }, cell] = [game.value, selected.value];
  if (typing.value) {
    timeline.commit({ ...game.value, puzzle: withGiven(puzzle, cell, digit) });
    selected.value = Math.min(puzzle.digits.length - 1, cell + 1);
  } else if (grid.givens[cell]) return;
  else if (digit === 0) play(grid.digits[cell] ? withDigit(grid, cell, 0) : withMarks(grid, cell, []));
  else if (!asMark) play(withDigit(grid, cell, grid.digits[cell] === digit ? 0 : digit));
  else if (isHidden(grid, cell, digit)) refusedMark.value = digit;
  else play(withMarkToggled(grid, cell, digit));
}

/** Empties the selected cell, or while typing, as in a text, the one before an empty one. */
export function erase(): void {
  if (typing.value && !position.value?.digits[selected.value]) selected.value = Math.max(0, selected.value - 1);
  const cell = selected.value;
  enter(0);
  selected.value = cell;
}

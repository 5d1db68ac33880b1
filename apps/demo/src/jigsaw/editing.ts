// A person's corrections to the largest puzzle of a result.
import { computed, signal } from "@preact/signals";
import {
  type Cell,
  type Layout,
  mirrorLayout,
  type NoteCode,
  type Puzzle,
  rollLayout,
  turnLayout,
} from "@puzzlewerk/jigsaw";
import { mirroredCell, verdictOf } from "@puzzlewerk/placement";
import { update } from "../desk/desk.js";
import { solving } from "../desk/running.js";
import { turnedCell } from "../stage/turning.js";
import { jigsaw, type Result } from "./bench.js";
import { hasTiles } from "./scene.js";
import { roundShown } from "./solving.js";

const MOVES: Record<string, [cols: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LARGEST = { puzzle: 0 };
const NONE: ReadonlySet<number> = new Set();

/** The cell that the keyboard is at. */
export const cursor = signal<number | undefined>(undefined);
/** The cell whose tile is picked up, to be swapped with the next one chosen. */
export const picked = signal<number | undefined>(undefined);
/** Whether a swap has just been refused, since its target is locked. */
export const isRefused = signal(false);

const result = computed(() => jigsaw.value?.result);
export const locked = computed(() => result.value?.locked ?? NONE);

/** The puzzle, while it can be edited. */
export const editable = computed((): Puzzle | undefined => {
  const found = result.value;
  const isOnShow = found && hasTiles(found.layout) && !solving.busy.value && roundShown.value >= found.rounds.length;
  return isOnShow && found.layout.puzzles[0]?.cells.length > 1 ? found.layout.puzzles[0] : undefined;
});

solving.busy.subscribe(deselect);
computed(() => `${editable.value?.cols} ${editable.value?.rows}`).subscribe(deselect);
result.subscribe(putDown);

// A solve can be run again, but corrections by hand would go with the page.
addEventListener("beforeunload", (event) => {
  if (locked.value.size > 0) event.preventDefault();
});

export const cellAtCursor = (): Cell | undefined => editable.value?.cells[cursor.value ?? -1] ?? undefined;

export const canTurn = (): boolean => jigsaw.value?.scrambling?.rotate ?? jigsaw.value?.described.rotate !== "no";

export const canFlip = (): boolean => Boolean(editable.value?.cells.some((cell) => cell?.mirrored));

/** Lines of pixels fit as well in the reverse order. */
export const mayBeMirrored = (): boolean =>
  canFlip() || Boolean(result.value?.layout.notes?.some(({ code }) => code === ("lines" satisfies NoteCode)));

/** Picks a tile up, or puts the picked one here. A tile that a person has placed is locked. */
export function choose(at: number): void {
  const [puzzle, from] = [editable.value, picked.value];
  if (!puzzle) return;
  putDown();
  cursor.value = at;
  if (from === undefined && puzzle.cells[at]) picked.value = at;
  if (from === undefined || from === at) return;
  // The solver's confidence was in the old places.
  const [moved, displaced] = [from, at]
    .map((place) => puzzle.cells[place])
    .map((cell) => cell && { ...cell, confidence: 0 });
  if (displaced && locked.value.has(displaced.piece)) isRefused.value = true;
  else if (moved) correct(puzzle.cells.with(at, moved).with(from, displaced), moved);
}

export function turnTile(): void {
  if (canTurn()) changeTile((cell) => turnedCell(cell, smallestTurn()));
}

export const flipTile = (): void => changeTile(mirroredCell);

export const turnPicture = (): void => rearrange((layout) => turnLayout(layout, smallestTurn(), LARGEST));

export const flipPicture = (): void => rearrange((layout) => mirrorLayout(layout, LARGEST));

/** Rolls the picture round its frame, until the tile at the cursor is at the top left. */
export function startFromTile(): void {
  const [at, cols] = [cursor.value ?? 0, editable.value?.cols ?? 1];
  rearrange((layout) => rollLayout(layout, { cols: -(at % cols), rows: -Math.floor(at / cols) }, LARGEST));
}

export function toggleLock(): void {
  const piece = cellAtCursor()?.piece;
  if (piece === undefined) return;
  const others = [...locked.value].filter((other) => other !== piece);
  amend({ locked: new Set(locked.value.has(piece) ? others : [...others, piece]) });
}

export function lockSureTiles(): void {
  const sure = editable.value?.cells.flatMap((cell) =>
    cell && verdictOf(cell.confidence).level === "sure" ? [cell.piece] : [],
  );
  amend({ locked: new Set([...locked.value, ...(sure ?? [])]) });
}

export const unlockAll = (): void => amend({ locked: NONE });

/** Returns whether the key means something here. */
export function pressKey(key: string): boolean {
  if (!editable.value) return false;
  const { cols, rows } = editable.value;
  const at = cursor.value;
  if (MOVES[key]) {
    const within = (value: number, length: number): number => Math.min(length - 1, Math.max(0, value));
    const [dx, dy] = MOVES[key];
    cursor.value =
      at === undefined ? 0 : within(Math.floor(at / cols) + dy, rows) * cols + within((at % cols) + dx, cols);
  } else if (key === "Enter" || key === " ") choose(at ?? 0);
  else if (key.toLowerCase() === "r") turnTile();
  else if (key.toLowerCase() === "l") toggleLock();
  else if (key === "Escape") deselect();
  else return false;
  return true;
}

function putDown(): void {
  picked.value = undefined;
  isRefused.value = false;
}

function deselect(): void {
  cursor.value = undefined;
  putDown();
}

function changeTile(change: (cell: Cell) => Cell): void {
  const [puzzle, cell] = [editable.value, cellAtCursor()];
  if (puzzle && cell)
    correct(
      puzzle.cells.map((other) => (other === cell ? { ...change(cell), confidence: 0 } : other)),
      cell,
    );
}

/** Locks the tile that the person has placed. The solver's doubts were about another arrangement. */
function correct(cells: Puzzle["cells"], placed: Cell): void {
  if (!result.value) return;
  const { puzzles, notes, verdict, ...layout } = result.value.layout;
  amend({
    layout: {
      ...layout,
      puzzles: puzzles.with(0, { ...puzzles[0], cells }),
      notes: notes?.filter(({ level }) => level === "info"),
    },
    locked: new Set([...locked.value, placed.piece]),
    isEdited: true,
  });
}

function rearrange(change: (layout: Layout) => Layout): void {
  if (result.value) amend({ layout: change(result.value.layout) });
  deselect();
}

function amend(changes: Partial<Result>): void {
  if (jigsaw.value?.result) update({ ...jigsaw.value, result: { ...jigsaw.value.result, ...changes } });
}

const smallestTurn = (): number => (result.value?.layout.tile.width === result.value?.layout.tile.height ? 1 : 2);

// The games that this browser keeps, one entry each.
import { signal } from "@preact/signals";
import { findConflicts, parseGrid } from "@puzzlewerk/sudoku";
import { withStorage } from "../ui/storage.js";
import { type Game, givensOf, hasMoves, newId } from "./moves.js";

const VERSION = 2;
const PREFIX = "puzzlewerk.sudoku.";
/** Games with moves are all kept. */
const MOST_UNPLAYED = 10;

export interface Saved {
  game: Game;
  /** When it was last played, in milliseconds since 1970. */
  time: number;
}

/** The latest first. */
export const saved = signal<Saved[]>(readAll());
export const isUnsaved = signal(false);

/** Each entry as this tab last knew it. */
const known = new Map<string, string>();

/** Keeps a game. If another tab has changed it unnoticed, that tab's position is kept as a game of its own. */
export function save(game: Game): void {
  const time = Math.max(Date.now(), (saved.peek()[0]?.time ?? 0) + 1);
  const text = JSON.stringify({ version: VERSION, game, time });
  const done = withStorage((storage) => {
    const there = storage.getItem(PREFIX + game.id);
    const other = known.has(game.id) && there !== known.get(game.id) ? read(game.id, there) : undefined;
    if (other && JSON.stringify(other.game) !== JSON.stringify(game)) {
      const fork = { ...other, game: { ...other.game, id: newId() } };
      storage.setItem(PREFIX + fork.game.id, JSON.stringify({ version: VERSION, ...fork }));
      saved.value = [fork, ...saved.peek()];
    }
    storage.setItem(PREFIX + game.id, text);
    known.set(game.id, text);
    return true;
  });
  isUnsaved.value = !done;
  saved.value = [{ game, time }, ...saved.peek().filter((entry) => entry.game.id !== game.id)];
  const unplayed = saved
    .peek()
    .filter(({ game }) => !hasMoves(game) && !(game.typing && game.puzzle.givens.includes(true)));
  for (const entry of unplayed.slice(MOST_UNPLAYED)) forget(entry);
}

function forget(entry: Saved): void {
  withStorage((storage) => storage.removeItem(PREFIX + entry.game.id));
  saved.value = saved.peek().filter((other) => other !== entry);
}

/** Catches up with other tabs, and returns one game as it now stands. */
export function reread(id: string): Game | undefined {
  const text = withStorage((storage) => storage.getItem(PREFIX + id));
  if (!isUnsaved.peek()) saved.value = readAll();
  if (!text || text === known.get(id)) return undefined;
  known.set(id, text);
  return read(id, text)?.game;
}

function readAll(): Saved[] {
  const entries = withStorage((storage) => Object.entries<string>({ ...storage })) ?? [];
  const all = entries.flatMap(([key, text]) => (key.startsWith(PREFIX) && read(key.slice(PREFIX.length), text)) || []);
  // Version 1 named its last puzzle in an entry of its own, and kept the moves under the givens.
  const last = all.find(({ game }) => game.id === "last");
  const played = all.find(({ game }) => game.id === last?.game.puzzle.digits.join(""));
  if (played) played.time ||= 1;
  return all.filter((entry) => !played || entry !== last).sort((a, b) => b.time - a.time);
}

/** Passes over an entry that is damaged, or from a later version. */
function read(id: string, text: string | null): Saved | undefined {
  try {
    const entry = JSON.parse(text ?? "");
    if (entry.version > VERSION) return undefined;
    const { game, time }: Saved = entry.version === 1 ? fromVersion1(id, entry) : entry;
    for (const grid of [game.puzzle, game.grid]) findConflicts(grid);
    return { game, time };
  } catch {
    return undefined;
  }
}

function fromVersion1(id: string, entry: { puzzle: string; grid?: Game["grid"] }): Saved {
  const grid = entry.grid ?? parseGrid(entry.puzzle);
  return { game: { id, puzzle: givensOf(grid), grid }, time: entry.grid ? 0 : 1 };
}

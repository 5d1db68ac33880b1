// A link holds a puzzle, without the moves.
import { type Grid, parseGrid } from "@puzzlewerk/sudoku";
import { Refusal } from "../ui/job.js";
import { words } from "./words.js";

const VERSION = 2;

/** Classic puzzles keep version 1. It has zeros for the empty cells: chat programs cut full stops off a link. */
export function hashFor(puzzle: Grid): string {
  if (!puzzle.candidates) return `#/sudoku?v=1&puzzle=${puzzle.digits.join("")}`;
  return `#/sudoku?v=${VERSION}&puzzle=${encodeURIComponent(JSON.stringify(puzzle))}`;
}

export function puzzleInLink(query: URLSearchParams): Grid | undefined {
  const [text, version] = [query.get("puzzle"), Number(query.get("v") ?? 1)];
  if (version > VERSION) throw new Refusal(words.value.newerLink);
  if (text === null && !query.has("v")) return undefined;
  try {
    // Part of a classic puzzle could pass for a smaller one.
    if (text && (version > 1 || text.length >= 81)) return version > 1 ? JSON.parse(text) : parseGrid(text);
  } catch {}
  throw new Refusal(words.value.cutLink);
}

// A link holds a puzzle, without the moves.
import { type Grid, parseGrid } from "@puzzlewerk/sudoku";
import { Refusal } from "../ui/job.js";
import { words } from "./words.js";

const VERSION = 2;

/** Chat programs cut full stops and brackets off a link, so it has zeros for empty cells, or else base64url. */
export function hashFor({ digits, candidates, rules }: Grid): string {
  if (!candidates && !rules) return `#/sudoku?v=1&puzzle=${digits.join("")}`;
  const bytes = new TextEncoder().encode(JSON.stringify({ digits, candidates, rules }));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#/sudoku?v=${VERSION}&set=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function puzzleInLink(query: URLSearchParams): Grid | undefined {
  const [line, set] = [query.get("puzzle") ?? "", query.get("set")];
  if (Number(query.get("v")) > VERSION) throw new Refusal(words.value.newerLink);
  if (!query.has("v") && !query.has("puzzle")) return undefined;
  try {
    if (set) return unpacked(set);
    // Part of a classic puzzle could pass for a smaller one.
    if (line.length >= 81) return parseGrid(line);
  } catch {}
  throw new Refusal(words.value.cutLink);
}

/** The puzzle, if the text is one of the page's own links. */
export function puzzleInText(text: string): Grid | undefined {
  const query = /^\S*#\/sudoku\?(\S*)$/.exec(text.trim())?.[1];
  return query ? puzzleInLink(new URLSearchParams(query)) : undefined;
}

function unpacked(set: string): Grid {
  const bytes = Uint8Array.from(atob(set.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  const { digits, candidates, rules } = JSON.parse(new TextDecoder().decode(bytes));
  return { digits, givens: digits.map(Boolean), candidates, rules };
}

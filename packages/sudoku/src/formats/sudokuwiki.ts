// SudokuWiki's links. `bd=` holds 81 digits, or two characters for each cell, which keep the player's work.
import { SudokuError } from "../model/errors.js";
import { cellName, classicGeometry } from "../model/geometry.js";
import { candidateMasks, type Grid, withRules } from "../model/grid.js";
import { digitsOf, isSingle, lowestDigit } from "../model/masks.js";
import type { Rules } from "../model/rules.js";
import { isPlainLine, readPlainLine } from "./plain-line.js";
import { unsupported } from "./variants.js";

const LINK = /sudokuwiki\.org\/([\w/]*)(?:\.\w+)?\?(?:\S*&)?bd=([^\s&#"')]*)/i;
const PACKED = /^(?:S9B[\da-z]*|(?=.*[a-v])[\da-v]{162})$/;
/** The rules that the page's name stands for. */
const PAGES: Record<string, Rules> = { "": {}, sudoku: {}, sudokux: { diagonal: "both" }, windoku: { windoku: true } };

export const isSudokuWiki = (text: string): boolean => LINK.test(text) || PACKED.test(text);

interface Cell {
  digit: number;
  given: boolean;
  mask: number;
}

/** Base 36: 1 to 9 a given, 10 to 18 a player's digit plus 9, and above that 18 plus the candidates' mask. */
function newerCell(text: string): Cell {
  const value = Number.parseInt(text, 36);
  return {
    digit: value > 18 ? 0 : value > 9 ? value - 9 : value,
    given: value > 0 && value <= 9,
    mask: Math.max(0, value - 18),
  };
}

/** Base 32: the mask shifted left once, with the low bit set for a given. */
function olderCell(text: string): Cell {
  const value = Number.parseInt(text, 32);
  const mask = value >> 1;
  return isSingle(mask)
    ? { digit: lowestDigit(mask), given: value % 2 === 1, mask: 0 }
    : { digit: 0, given: false, mask };
}

export function readSudokuWiki(text: string): Grid {
  const [, page = "", board = text] = LINK.exec(text) ?? [];
  const name = page.toLowerCase().replace(/.*\/|solver/g, "");
  if (!Object.hasOwn(PAGES, name)) throw unsupported([`SudokuWiki's ${name}`]);
  if (isPlainLine(board)) return withRules(readPlainLine(board), PAGES[name]);
  const pairs = board.replace(/^S9B/, "");
  if (!PACKED.test(board) || pairs.length !== 162) {
    throw new SudokuError(
      "bad-grid",
      `The SudokuWiki board has ${pairs.length} characters, not 81 digits or 81 pairs. Copy all of the link.`,
    );
  }
  const cells = (pairs.match(/../g) as string[]).map(pairs === board ? olderCell : newerCell);
  const odd = cells.findIndex(({ mask }) => mask > 0x1ff);
  if (odd >= 0)
    throw new SudokuError("bad-grid", `The SudokuWiki board is damaged at ${cellName(odd)}. Copy the link again.`, [
      odd,
    ]);
  const marks = cells.some(({ mask }) => mask) && { candidates: cells.map(({ mask }) => digitsOf(mask)) };
  return withRules(
    { digits: cells.map(({ digit }) => digit), givens: cells.map(({ given }) => given), ...marks },
    PAGES[name],
  );
}

export function writeSudokuWiki(grid: Grid): string {
  const { digits, givens, candidates } = grid;
  const masks = candidateMasks(grid, classicGeometry());
  const values = digits.map((digit, cell) => (digit ? digit + (givens[cell] ? 0 : 9) : 18 + (masks[cell] || 0x1ff)));
  const isUntouched = !candidates && digits.every((digit, cell) => !digit || givens[cell]);
  const board = isUntouched
    ? digits.join("")
    : `S9B${values.map((value) => value.toString(36).padStart(2, "0")).join("")}`;
  return `https://www.sudokuwiki.org/sudoku.htm?bd=${board}`;
}

// Lines and grids of other sizes than 9×9, in numbers or letters.
import { SudokuError } from "../model/errors.js";
import { cellName, usualBox } from "../model/geometry.js";
import { type Grid, withRules } from "../model/grid.js";
import type { Rules } from "../model/rules.js";
import { isBlank } from "./cells.js";

export const USUAL_SYMBOLS = "123456789ABCDEFGHIJKLMNOP";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY";
const BARS = /[|!¦│┃║]/;

const hasBoxes = (size: number): boolean => Number.isInteger(size) && size <= 25 && usualBox(size) !== undefined;

/** From 24 up, X is a digit. */
const isEmpty = (cell: string, size: number): boolean =>
  /^(\.\.|--|__|00)$/.test(cell) || (isBlank(cell) && !(size >= 24 && /x/i.test(cell)));

/** Pencil marks run together below 10, and have slashes between them above. */
function numbersIn(cell: string, size: number): number[] | undefined {
  const numbers = (size < 10 ? [...cell] : cell.split("/")).map((text) => (/^\d+$/.test(text) ? Number(text) : 0));
  return numbers.every((number, at) => number > (numbers[at - 1] ?? 0) && number <= size) ? numbers : undefined;
}

const isCell = (cell: string, size: number): boolean =>
  isEmpty(cell, size) ||
  numbersIn(cell, size) !== undefined ||
  (cell.length === 1 && LETTERS.slice(0, size).includes(cell.toUpperCase()));

/** The characters of the digits: 1-9 then letters, letters alone, or from 0 where something else marks the empty cells. */
function symbolsOf(cells: readonly string[], size: number): string {
  const used = new Set(cells.map((cell) => cell.toUpperCase()));
  const hasLetter = [...LETTERS.slice(0, size)].some((letter) => used.has(letter));
  if (hasLetter && !cells.some((cell) => /[1-9]/.test(cell))) return LETTERS.slice(0, size);
  const zeros = cells.filter((cell) => cell === "0").length;
  const isFull = zeros === size && !cells.some((cell) => cell !== "0" && isEmpty(cell, size));
  const hasOtherBlank = cells.some((cell) => cell !== "0" && isEmpty(cell, size));
  const fromZero = hasLetter && zeros > 0 && (hasOtherBlank || isFull) && !used.has(USUAL_SYMBOLS[size - 1]);
  return (fromZero ? `0${USUAL_SYMBOLS}` : USUAL_SYMBOLS).slice(0, size);
}

function gridOfSize(cells: readonly string[], size: number, boxColumns?: number): Grid {
  const symbols = symbolsOf(cells, size);
  const numbers = cells.map((text, cell) => {
    const digit = text.length === 1 ? symbols.indexOf(text.toUpperCase()) + 1 : 0;
    const found = digit ? [digit] : isEmpty(text, size) ? [] : numbersIn(text, size);
    if (found) return found;
    const holds = `${cellName(cell, size)} holds ${JSON.stringify(text.slice(0, 20))}`;
    throw new SudokuError(
      "bad-grid",
      `${holds}. In a ${size}x${size} grid write one of ${symbols}, or "." for an empty cell.`,
      [cell],
    );
  });
  const isUnusual = boxColumns !== undefined && size % boxColumns === 0 && boxColumns !== usualBox(size)?.columns;
  const rules: Rules = {
    ...(size !== 9 && { size }),
    ...(isUnusual && { box: { rows: size / boxColumns, columns: boxColumns } }),
    ...(!USUAL_SYMBOLS.startsWith(symbols) && { symbols }),
  };
  const digits = numbers.map((found) => (found.length === 1 ? found[0] : 0));
  const marks = numbers.some((found) => found.length > 1) && {
    candidates: numbers.map((found) => (found.length > 1 ? found : [])),
  };
  return withRules({ digits, givens: digits.map(Boolean), ...marks }, rules);
}

/** Whether a word is a whole puzzle of another size, or a 9×9 one in letters, with a character for each cell. */
export function isSizedLine(word: string): boolean {
  const size = Math.sqrt(word.length);
  if (!hasBoxes(size) || (size === 9 && (/[1-9]/.test(word) || !/[A-I]/i.test(word)))) return false;
  // A long line with a few strays is still a puzzle, so that the error can name the cell.
  const strays = [...word].filter((cell) => !isCell(cell, size)).length;
  return strays <= (size > 9 ? 2 : 0);
}

export const readSizedLine = (word: string): Grid => gridOfSize([...word], Math.sqrt(word.length));

/** The ways to cut a line into cells: at delimiters, at spaces, or into characters. */
function cutsOf(line: string): string[][] {
  const text = line
    .normalize("NFKC")
    .replace(/ (#|\/\/).*|["'\ufeff]/g, "")
    .replace(/^\s*\[+|\]+,?\s*$/g, "");
  const fields = text.split(/[,;\t]/).map((field) => field.trim().replace(/^(\d+)\.0+$/, "$1"));
  // Some programs end each row with a delimiter.
  if (fields.length >= 4) return fields.at(-1) ? [fields] : [fields, fields.slice(0, -1)];
  const barred = text
    .trim()
    .replace(/^\||\|$/g, "")
    .split("|")
    .map((field) => field.trim());
  const words = text.split(/[\s|!¦\u2500-\u257f]+/).filter(Boolean);
  return [words, [...words.join("")], barred];
}

/** A line's cells, if it can be a row of another size than 9. */
export function sizedRow(line: string, size?: number): string[] | undefined {
  if (line.length > 2000) return undefined;
  const cuts = cutsOf(line);
  const fits = (cells: string[]): boolean => cells.every((cell) => isCell(cell, cells.length));
  if (size !== undefined) return cuts.find((cells) => cells.length === size && fits(cells));
  const found = cuts.find((cells) => (cells.length === 9 || hasBoxes(cells.length)) && fits(cells));
  return found?.length === 9 && !(found.some((cell) => /^[A-I]$/i.test(cell)) && !/[1-9]/.test(line))
    ? undefined
    : found;
}

/** Whether rows of more than nine cells show a digit above 9, which no labelled or padded 9×9 grid does. */
export const hasLargeDigit = (rows: readonly string[][]): boolean =>
  rows.some(
    (cells) => cells.length > 9 && cells.slice(1).some((cell) => !isEmpty(cell, cells.length) && !/^\d$/.test(cell)),
  );

export const SIZED_HEADING = "[Grid]";

/** Reads the rows that the splitter has gathered under its heading. */
export function readSizedRows(text: string): Grid {
  const lines = text
    .split("\n")
    .slice(1)
    .filter((line) => line.trim());
  const size = sizedRow(lines[0] ?? "")?.length ?? 9;
  const rows = lines.map((line) => sizedRow(line, size) ?? cutsOf(line).find((cells) => cells.length === size));
  const odd = rows.indexOf(undefined);
  if (odd >= 0 || rows.length !== size) {
    const fault = odd >= 0 ? `row ${odd + 1} has another number` : `there are ${rows.length} rows`;
    throw new SudokuError(
      "bad-grid",
      `The first row has ${size} cells, but ${fault}. Write each empty cell as "." or "0".`,
    );
  }
  const boxes = lines[0].split(BARS).filter((part) => part.trim()).length;
  return gridOfSize(
    (rows as string[][]).flat(),
    size,
    boxes > 1 && boxes < size && size % boxes === 0 ? size / boxes : undefined,
  );
}

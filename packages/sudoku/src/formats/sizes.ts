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

/** A plus marks a player's digit. */
const withoutPlus = (cell: string): string => cell.replace(/^\+(?=\w)/, "");
const charactersOf = (word: string): string[] => word.match(/\+\w|./gsu) ?? [];

function isCell(text: string, size: number): boolean {
  const cell = withoutPlus(text);
  if (isEmpty(cell, size) || numbersIn(cell, size)) return true;
  const parts = cell.toUpperCase().split("/");
  const symbols = LETTERS.slice(0, size) + (size > 9 ? "0123456789" : "");
  return parts.every((part) => part.length === 1 && symbols.includes(part));
}

/** The characters of the digits: 1-9 then letters, letters alone, or from 0 where something else marks the empty cells. */
function symbolsOf(cells: readonly string[], size: number): string | undefined {
  const used = new Set(cells.flatMap((cell) => cell.toUpperCase().split("/")));
  const letters = cells.filter((cell) => /[a-z]/i.test(cell) && !isEmpty(cell, size) && isCell(cell, size)).length;
  const numbers = cells.filter((cell) => /[1-9]/.test(cell)).length;
  // A small grid has one kind or the other, and the rarer is the slip.
  if (letters > 0 && (size <= 9 ? letters > numbers : numbers === 0)) return LETTERS.slice(0, size);
  if (letters === 0 || size <= 9) return undefined;
  const zeros = cells.filter((cell) => cell === "0").length;
  const isFull = zeros === size && !cells.some((cell) => cell !== "0" && isEmpty(cell, size));
  const hasOtherBlank = cells.some((cell) => cell !== "0" && isEmpty(cell, size));
  const fromZero = zeros > 0 && (hasOtherBlank || isFull) && !used.has(USUAL_SYMBOLS[size - 1]);
  return (fromZero ? `0${USUAL_SYMBOLS}` : USUAL_SYMBOLS).slice(0, size);
}

function gridOfSize(texts: readonly string[], size: number, boxColumns?: number): Grid {
  const cells = texts.map(withoutPlus);
  const lettered = symbolsOf(cells, size);
  const symbols = lettered ?? USUAL_SYMBOLS.slice(0, size);
  const takesNumbers = USUAL_SYMBOLS.startsWith(symbols);
  const numbers = cells.map((text, cell) => {
    const own = text.split("/").map((part) => (part.length === 1 ? symbols.indexOf(part.toUpperCase()) + 1 : 0));
    const found = !own.includes(0) ? own : isEmpty(text, size) ? [] : takesNumbers && numbersIn(text, size);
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
    ...(lettered && { symbols }),
  };
  const digits = numbers.map((found) => (found.length === 1 ? found[0] : 0));
  const marks = numbers.some((found) => found.length > 1) && {
    candidates: numbers.map((found) => (found.length > 1 ? found : [])),
  };
  const givens = digits.map((digit, cell) => digit > 0 && texts[cell] === cells[cell]);
  return withRules({ digits, givens, ...marks }, rules);
}

/** Whether a word is a whole puzzle of another size, or a 9×9 one in letters, with a character for each cell. */
export function isSizedLine(word: string): boolean {
  const size = Math.sqrt(word.replace(/\+(?=\w)/g, "").length);
  if (!hasBoxes(size) || (size === 9 && (/[1-9]/.test(word) || !/[A-I]/i.test(word)))) return false;
  // A line with a few strays is still a puzzle, so that the error can name the cell. A short one may be an ID.
  const strays = charactersOf(word).filter((cell) => !isCell(cell, size)).length;
  return strays <= (size > 9 ? 2 : /\..*\..*\./.test(word) && !/[,;:|]/.test(word) ? 1 : 0);
}

export function readSizedLine(word: string): Grid {
  const cells = charactersOf(word);
  return gridOfSize(cells, Math.sqrt(cells.length));
}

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
  // In a table with a bar after each cell, a space is an empty cell.
  if (barred.length >= 4 && barred.includes("") && barred.every((field) => !/\s/.test(field))) return [barred];
  const words = text.split(/[\s|!¦\u2500-\u257f]+/).filter(Boolean);
  return [words, charactersOf(words.join("")), barred];
}

/** A line's cells, if it can be a row of another size than 9. */
export function sizedRow(line: string, size?: number): string[] | undefined {
  if (line.length > 2000) return undefined;
  const cuts = cutsOf(line);
  const fits = (cells: string[]): boolean => cells.every((cell) => isCell(cell, cells.length));
  if (size !== undefined) return cuts.find((cells) => cells.length === size && fits(cells));
  const found = cuts.find((cells) => (cells.length === 9 || hasBoxes(cells.length)) && fits(cells));
  // Nine cells with a number are the classic reader's.
  return found?.length === 9 && /[1-9]/.test(line) ? undefined : found;
}

/** A line's cells, if it can be a row of a small grid with a slip: a stray character, or a cell too many or too few. */
export function roughRow(line: string): string[] | undefined {
  if (line.length > 200) return undefined;
  const isRough = (cells: string[]): boolean =>
    cells.length >= 3 &&
    cells.length <= 9 &&
    cells.every((cell) => withoutPlus(cell).length <= 1) &&
    [/\d/, /[a-i]/i].some((kind) => cells.filter((cell) => !isBlank(cell) && !kind.test(cell)).length <= 1);
  // In a spreadsheet the stray may be a word.
  const fields = line.split(/[,;\t]/).map((field) => field.trim());
  const strays = fields.filter((field) => !isCell(field, fields.length)).length;
  if (strays === 1 && fields.length >= 4 && fields.length < 9 && fields.filter(Boolean).length > 1)
    return sizedRow(line) ?? fields;
  return sizedRow(line) ?? (/\p{Lu}\p{Ll}/u.test(line) ? undefined : cutsOf(line).find(isRough));
}

/** The size below 9 that at least half of some rows fit, and at least two. */
export function smallSizeOf(lines: readonly string[]): number | undefined {
  const lengths = lines.map((line) => sizedRow(line)?.length);
  return [4, 6, 8].find((size) => lengths.filter((length) => length === size).length >= Math.max(2, lines.length / 2));
}

/** Column labels look like a first row in order. */
export const isColumnLabels = (cells: readonly string[]): boolean =>
  cells.every((cell, at) => [`${at + 1}`, USUAL_SYMBOLS[at], LETTERS[at]].includes(cell.toUpperCase()));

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
    .filter((line) => /[\S\t]/.test(line));
  const size = smallSizeOf(lines) ?? sizedRow(lines[0] ?? "")?.length ?? roughRow(lines[0] ?? "")?.length ?? 9;
  const rows = lines.map((line) => sizedRow(line, size) ?? cutsOf(line).find((cells) => cells.length === size));
  const odd = rows.indexOf(undefined);
  if (odd >= 0 || rows.length !== size) {
    const fault =
      odd >= 0
        ? `row ${odd + 1} has another number. Write each empty cell as "." or "0"`
        : `there are ${rows.length} rows. Look for a missing row, or a line that is none`;
    throw new SudokuError("bad-grid", `The rows have ${size} cells, but ${fault}.`);
  }
  const boxes = lines[0].split(BARS).filter((part) => part.trim()).length;
  return gridOfSize(
    (rows as string[][]).flat(),
    size,
    boxes > 1 && boxes < size && size % boxes === 0 ? size / boxes : undefined,
  );
}

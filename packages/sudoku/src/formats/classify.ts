// Decides what one line of text is, without looking at its neighbours.
import { BLANKS, cellShare, characterCells, isBlank } from "./cells.js";
import { isHodokuLine } from "./hodoku.js";

export type Line =
  | { kind: "gap" | "ignored" }
  | { kind: "prose"; text: string }
  /** Whole puzzles, or attempts at them. */
  | { kind: "puzzles"; texts: string[] }
  /** The cells of a row, or of several. */
  | { kind: "cells"; cells: string[] };

const COMMENT = /^"?(#|\/\/|%|```|sep=)/;
const BORDER = /^[-=_+*|!:.'"`,;~\s\u2500-\u257f]+$/;
const BARS = /[|!¦│┃║┆┊╎]/;
const SEPARATORS = /[\s,;:|!¦/"'[\](){}\u2500-\u257f]+/;
const LONG_WORDS = /[^\s,;:|/"'[\]()#=&]{60,}/g;
/** A separator, then a field that starts with a word, to the end of the line. "xx" is two empty cells. */
const REMARK = /[\s,;](?:"|[(<←=-]{1,3} ?)?(?![xX]+\b)\p{L}{2}.*/u;
/** "1.12.2025 Daily" is a title, though it starts with nine cells. */
const DATE = /^\s*(\d\d?[.-]\d\d?[.-]20\d\d|20\d\d[.-]\d\d?[.-]\d\d?)\b/;
const HAS_BLANK = new RegExp(`[${BLANKS}]`);

export function classify(raw: string): Line {
  // Word processors turn "..." into one character, and spaces into hard ones.
  const line = raw.normalize("NFKC").replace(/[\u200b-\u200f\u2060\ufeff]|\p{Cc}(?<!\t)/gu, "");
  const text = line.trim();
  if (isHodokuLine(text)) return { kind: "puzzles", texts: [text] };
  if (COMMENT.test(text) || isBorder(text)) return { kind: "ignored" };

  const words = (text.match(LONG_WORDS) ?? []).filter((word) => /[\d.]/.test(word) && cellShare(word) > 0.5);
  const puzzles = words.filter((word) => cellShare(word.replaceAll("+", "")) > 0.9);
  if (puzzles.length > 0) {
    // Other columns hold solutions, except in a list in brackets.
    const open = puzzles.filter((word) => HAS_BLANK.test(word));
    return {
      kind: "puzzles",
      texts: (open.length > 0 ? open : puzzles).slice(0, text.startsWith("[") ? undefined : 1),
    };
  }

  // qqwing's instructions count as prose, whatever numbers they hold.
  if (/^\d+\. Round: /.test(text)) return { kind: "prose", text };
  const uncommented = line.replace(/ (#|\/\/).*/, "");
  const cells = cellsOf(uncommented);
  if (cells.length === 0) return { kind: "gap" };
  return besideRemark(uncommented) ?? (isProse(cells) ? { kind: "prose", text } : { kind: "cells", cells });
}

const isCell = (cell: string): boolean => isBlank(cell) || /^[+u]?\d+$/.test(cell);

/** The whole row or the border that stands to the left of a remark, if there is one. */
function besideRemark(line: string): Line | undefined {
  const start = line.replace(REMARK, "");
  if (start === line || DATE.test(start)) return undefined;
  if (isBorder(start.trim()) && /[+|\u2500-\u257f]/.test(start)) return { kind: "ignored" };
  const cells = cellsOf(start);
  return cells.length === 9 && cells.every(isCell) ? { kind: "cells", cells } : undefined;
}

/** A row with one spoilt cell is still a row, so that the error can name the cell. */
function isProse(cells: string[]): boolean {
  const strays = cells.filter((cell) => !isCell(cell));
  if (cells.length === 9 && strays.length === 1 && strays[0] !== cells[0]) return false;
  return cells.length < 5 || strays.length > cells.length / 4 || strays.some((cell) => /\p{L}{3}/u.test(cell));
}

/** Nine dashes may be an empty row, so they are left to the caller. */
function isBorder(text: string): boolean {
  if (!BORDER.test(text) || !/--|==|__|[─━═┄┈╌]|- -|\+ /.test(text)) return false;
  return !/^(-{9}|_{9})$/.test(text.replace(/[\s|,;"]/g, ""));
}

function cellsOf(line: string): string[] {
  const fields = delimitedCells(line);
  if (fields) return fields;
  const words = line.split(SEPARATORS).filter((word) => word && word !== "+");
  if (/^([A-J]|[rR][1-9])$/.test(words[0]) && words.length > 1) words.shift();
  const spaced = words.length === 9 ? undefined : spacedCells(line);
  if (spaced?.length === 81) return spaced;
  const hasMarks = words.every((word) => word.length === 1 || !HAS_BLANK.test(word));
  if (hasMarks && words.length >= 7 && !areRowsOfDigits(words)) return words;
  const cells = words.flatMap(characterCells);
  if (cells.length % 9 === 0 && cells.length > 0) return cells;
  return spaced ?? (words.some((word) => /^\p{L}{3}/u.test(word) && cellShare(word) < 0.5) ? words : cells);
}

/** Tells the nine rows of a full grid on one line from nine cells of pencil marks. */
const areRowsOfDigits = (words: string[]): boolean =>
  words.every((word) => word.length === words[0].length && word.length % 3 === 0) &&
  words.some((word) => word !== [...word].sort().join(""));

/** Cells between commas, semicolons, tabs or bars, where an empty field is an empty cell. */
function delimitedCells(line: string): string[] | undefined {
  for (const delimiter of [";", "\t", ",", BARS]) {
    const fields = line.split(delimiter);
    if (fields.length < 9) continue;
    const cells = fields.map((field) =>
      field.replace(/["'[\]\s]/g, "").replace(/^(\d)[.,]0+$|^(?:null|None|NaN)$/, "$1"),
    );
    if (delimiter === BARS && cells[0] === "" && cells.length > 10) cells.shift();
    // Spreadsheets pad rows with empty fields.
    const size = cells.length >= 81 ? 81 : 9;
    while (cells.length > size && cells.at(-1) === "") cells.pop();
    const holdsRows = cells.every((cell) => cell.length === 9) && cells.some((cell) => HAS_BLANK.test(cell));
    if (holdsRows) continue;
    return cells.map((cell) => cell || ".");
  }
  return undefined;
}

/** Cells at fixed columns, where a space is an empty cell: three boxes between bars, or 9 or 81 characters. */
function spacedCells(line: string): string[] | undefined {
  if (!/^[1-9 ]+$/.test(line.split(BARS).join(""))) return undefined;
  const boxes = line.split(BARS);
  if (boxes.length === 1) {
    const fits = /\d/.test(line) && (line.length === 9 || line.length === 81) && !/^ ?(\d )+\d? ?$/.test(line);
    return fits ? [...line.replaceAll(" ", ".")] : undefined;
  }
  if (boxes.length !== 3 && boxes.length !== 5) return undefined;
  const [left, middle, right] = boxes.length === 5 ? boxes.slice(1) : boxes;
  const columns = { 3: [0, 1, 2], 5: [0, 2, 4], 7: [1, 3, 5], 9: [1, 4, 7] }[middle.length];
  if (!columns) return undefined;
  const cells = [left.padStart(middle.length).slice(-middle.length), middle, right].flatMap((box) =>
    columns.map((column) => box[column]?.trim() || "."),
  );
  return cells.join("").replaceAll(".", "") === line.replace(/\D/g, "") ? cells : undefined;
}

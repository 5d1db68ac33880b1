// Finds the table in pasted text. Cells stay strings here: parse.ts makes numbers of them.
import { MagicError } from "../errors.js";

/** A line may hold all of a square of order 1,000. */
const MOST_CELLS_IN_A_LINE = 1_000_000;

/** A table of more cells is read on only while it can still be of the shape that is wanted. */
const CELLS_OF_ANY_SHAPE = MOST_CELLS_IN_A_LINE + 1000;
/** The rows and columns that labels and totals may add. */
const MARGIN = 4;

export type Shape = "square" | "cube";

/** Well past what a square of order 5,000, or a cube of order 300, needs with its titles. */
const MOST_LINES = { square: 20_000, cube: 200_000 };

const isNumber = (cell: string): boolean => /^[-+]?\d[\d.,]*(e[-+]?\d+)?$/i.test(cell);

/** The rows of the table in a text, without titles, labels or notes. */
export function readTable(pasted: string, shape: Shape): string[][] {
  const mostLines = MOST_LINES[shape];
  // Before any copy is made. Only brackets and blocks of columns spread a row over several lines.
  if (!/[[{]|Column/.test(pasted)) atMost(mostLines, pasted.matchAll(/\S[^\r\n]*/g));
  const text = pasted
    .normalize("NFKC")
    .replace(/[\ufeff\u200b]/g, "")
    .replace(/[\u2212\u2013]/g, "-")
    .replace(/\r\n?/g, "\n");
  const lines =
    linesOfR(text, mostLines) ??
    linesOfMatlabOutput(text, mostLines) ??
    linesInBrackets(text, mostLines) ??
    plainLines(text, mostLines);
  return withoutLabels(cellsOf(atMost(mostLines, lines), shape));
}

function cellsOf(lines: readonly string[], shape: Shape): string[][] {
  const rows: string[][] = [];
  let [count, width] = [0, 0];
  for (const line of lines) {
    const cells = splitCells(withoutTotalMarks(line));
    if (cells.length === 0) continue;
    rows.push(cells);
    count += cells.length;
    width = Math.max(width, cells.length);
    const rowsFor = (order: number): number => (shape === "cube" ? order * order : order);
    const fits = rowsFor(width - MARGIN) <= lines.length && count <= (width + MARGIN) * rowsFor(width + MARGIN);
    if (count <= CELLS_OF_ANY_SHAPE || fits) continue;
    const found = `Found ${lines.length} lines, with up to ${width} numbers in one`;
    throw new MagicError("bad-square", `${found}, which is no ${shape}. Give a single ${shape}, with one row a line.`);
  }
  return rows;
}

/** Lists rows, and stops as soon as there are too many: each takes a hundred times the memory of its text. */
function atMost<Row>(most: number, rows: Iterable<Row>): Row[] {
  const listed: Row[] = [];
  for (const row of rows) if (listed.push(row) > most) throw tooMany(most);
  return listed;
}

const tooMany = (most: number): MagicError =>
  new MagicError("too-large", `Found more than ${most} rows. Give a single square or cube, with one row a line.`);

/** The pieces of a text that are not blank, up to the limit. */
const linesOf = (text: string, line: RegExp, most: number): string[] =>
  atMost(most, text.matchAll(line)).map(([found]) => found);

/** Totals become plain cells: "8 1 6 = 15", "8 1 6 | 15" and "Total 15 15 15". */
const withoutTotalMarks = (line: string): string =>
  line.length > 1000
    ? line
    : line
        .replace(/^([-+\d\s]+\d\s+[-+]?\d+)\s*(?:=|->|→|\|)\s*([-+]?\d+\s*)$/, "$1 $2")
        .replace(/^([\s"|*]*)(?:totals?|sums?|Σ)[:"*]*(?=(?:[\s,;|&"]+-?\d+){3})/i, "$1");

/** R labels each row `[1,]`, and prints a wide matrix in several blocks of columns. */
function linesOfR(text: string, mostLines: number): string[] | undefined {
  const rows = new Map<string, string[]>();
  for (const [, label, cells] of text.matchAll(/^[#> \t]*\[ *(\d+),\](.*)$/gm)) {
    const parts = rows.get(label) ?? [];
    if (parts.push(cells) > mostLines || rows.set(label, parts).size > mostLines) throw tooMany(mostLines);
  }
  return rows.size > 0 ? [...rows.values()].map((parts) => parts.join(" ")) : undefined;
}

/** MATLAB and Octave head each block of a wide matrix with "Columns 1 through 13". */
function linesOfMatlabOutput(text: string, mostLines: number): string[] | undefined {
  const [, ...blocks] = text.split(/^ *Columns? \d+(?: (?:through|and) \d+)?:? *$/m, mostLines + 2);
  if (blocks.length < 2) return undefined;
  if (blocks.length > mostLines) throw tooMany(mostLines);
  const parts = blocks.map((block) => linesOf(block, /^.*\d.*/gm, mostLines));
  return parts[0].map((_, row) => parts.map((part) => part[row] ?? "").join(" "));
}

/** JSON, Python and Mathematica bracket each row; MATLAB brackets the whole, with semicolons between rows. */
function linesInBrackets(text: string, mostLines: number): string[] | undefined {
  const innermost = /\[([^[\]{}]*)\]|\{([^[\]{}]*)\}/g;
  const groups = atMost(mostLines, text.matchAll(innermost))
    .map((match) => match[1] ?? match[2])
    .filter((g) => /\d/.test(g));
  // With rows outside them, brackets belong to a title, such as "Figure [1]".
  if (groups.length === 0) return undefined;
  const outside = linesOf(text.replace(innermost, "[]").replaceAll("\\\\", "\n"), /\S.*/g, 2 * mostLines);
  if (outside.some((line) => !/[[:]/.test(line) && isRow(splitCells(line)))) return undefined;
  if (groups.length > 1) return groups.map((group) => group.replaceAll("\n", " "));
  return linesOf(groups[0].replace(/\.\.\. *\n/g, " "), /[^;\s][^;\n]*/g, mostLines);
}

function plainLines(text: string, mostLines: number): string[] {
  const lines = linesOf(text.replaceAll("\\\\", "\n"), /\S[^\n]*/g, mostLines);
  // On a single line, semicolons can only end rows.
  return lines.length === 1
    ? linesOf(lines[0], /[^;]+/g, mostLines)
    : lines.map((line) => line.replaceAll("\\hline", ""));
}

/** Splits at the strongest separator present, so that "1,5" between semicolons stays one cell. */
function splitCells(line: string): string[] {
  const inner = trimBlanks(split(line, /[;|&]/).map((cell) => cell.trim()));
  const cells = inner.length === 1 ? splitAtCommasOrSpaces(inner[0]) : inner;
  return trimBlanks(cells.map((cell) => withoutBold(cell.replaceAll('"', "").trim())));
}

/** Markdown's, in which totals are often set. */
const withoutBold = (cell: string): string => (cell[0] === "*" ? cell.replace(/^\*\*(.+)\*\*$/, "$1") : cell);

function splitAtCommasOrSpaces(line: string): string[] {
  if (!line.includes(",")) return split(line, /\s+/);
  if (/[^,]\t/.test(line)) return split(line, /\t+/);
  // A comma within a quoted number is part of it.
  return split(line, /(?<!"[-+]?\d[\d,]{0,40}),/);
}

function split(line: string, separator: RegExp): string[] {
  const cells = line.split(separator, MOST_CELLS_IN_A_LINE + 1);
  if (cells.length <= MOST_CELLS_IN_A_LINE) return cells;
  throw new MagicError("too-large", `Found more than ${MOST_CELLS_IN_A_LINE} numbers in a line. Give one row a line.`);
}

function trimBlanks(cells: string[]): string[] {
  const first = cells.findIndex((cell) => cell !== "");
  return first < 0 ? [] : cells.slice(first, cells.findLastIndex((cell) => cell !== "") + 1);
}

const isRow = (cells: string[]): boolean => 2 * cells.filter(isNumber).length > cells.length;

/** Drops titles and notes, Markdown's rules, and the header and index that data frames print. */
function withoutLabels(lines: string[][]): string[][] {
  let [start, end] = [lines.findIndex(isRow), lines.findLastIndex(isRow) + 1];
  if (start < 0) return [];
  // A line that would complete the square is a mistyped row, not a title or a note.
  const width = lines[start].length;
  const completes = (cells?: string[]): boolean =>
    end - start < width && cells?.length === width && cells.some(isNumber);
  if (completes(lines[end])) end++;
  if (completes(lines[start - 1])) start--;
  const body = lines.slice(start, end);
  const rows = body.filter((cells) => !cells.every((cell) => /^[-:+=]+$/.test(cell)));
  if (rows.length < 2) return rows;

  const [first, ...rest] = rows;
  const counts = (cells: string[]): boolean => [0, 1].some((from) => cells.every((cell, i) => cell === `${from + i}`));
  const isIndexed = (table: string[][]): boolean =>
    table.length > 1 && table.every((cells) => cells.length === table.length + 1) && counts(table.map(([id]) => id));
  const withoutIndex = (table: string[][]): string[][] => table.map((cells) => cells.slice(1));

  if (counts(first) && isIndexed(rest)) return withoutIndex(rest);
  if (lines[0] !== first && isIndexed(rows)) return withoutIndex(rows);
  const isHeading = (first.length > 1 && counts(first)) || !first.every(isNumber);
  return isHeading && rest.every((cells) => cells.length === rest.length) ? rest : rows;
}

import { choose, MagicError } from "../errors.js";
import type { Exact } from "../exact.js";
import { requireSquare, type Square } from "../square.js";

/** The text formats of a square. `text` is aligned in columns, and `latex` is an `array` for maths mode. */
export const FORMATS = ["text", "csv", "json", "latex"] as const;

/** One of {@link FORMATS}. */
export type Format = (typeof FORMATS)[number];

/** How to write a square. */
export interface FormatOptions {
  /** Default `text`. */
  format?: Format;
  /** The characters to a number in `text`. Default: those of the longest, or for a stream those of order². */
  width?: number;
}

interface Writer {
  open?: (order: number) => string;
  row: (values: readonly Exact[], width: number) => string;
  between: string;
  close: string;
}

const WRITERS: Record<Format, Writer> = {
  text: { row: (values, width) => values.map((n) => `${n}`.padStart(width)).join(" "), between: "\n", close: "\n" },
  csv: { row: (values) => values.join(","), between: "\n", close: "\n" },
  json: { open: () => "[\n", row: (values) => `  [${values.join(", ")}]`, between: ",\n", close: "\n]\n" },
  latex: {
    open: (order) => `\\begin{array}{|*{${order}}{r|}}\n\\hline\n`,
    row: (values) => `${values.join(" & ")} \\\\ \\hline`,
    between: "\n",
    close: "\n\\end{array}\n",
  },
};

/** Writes a square as text that {@link parseSquare} reads back. */
export function formatSquare(square: Square, options: FormatOptions = {}): string {
  requireSquare(square);
  return [...formatRows(square, { ...options, width: options.width ?? longestNumber(square) })].join("");
}

/** Like {@link formatSquare}, but takes the rows as they come and gives a piece of text for each. */
export function* formatRows(rows: Iterable<readonly Exact[]>, options: FormatOptions = {}): IterableIterator<string> {
  const writer = choose("format", options.format ?? "text", WRITERS);
  let count = 0;
  for (const values of rows) {
    requireNumbers(values, count);
    const before = count++ === 0 ? (writer.open?.(values.length) ?? "") : writer.between;
    yield before + writer.row(values, options.width ?? `${values.length ** 2}`.length);
  }
  if (count > 0) yield writer.close;
}

/** Text in a cell would be a command in LaTeX, and a formula in a spreadsheet. */
function requireNumbers(values: readonly unknown[], row: number): void {
  const column = values.findIndex(
    (value) => typeof value !== "number" && typeof value !== "bigint" && !/^-?\d+$/.test(String(value)),
  );
  if (column < 0) return;
  throw new MagicError("bad-square", `Row ${row + 1}, column ${column + 1} is not a number. Give numbers or bigints.`);
}

/** The characters in the longest number of a square. */
export function longestNumber(square: Square): number {
  return square.reduce((most, row) => row.reduce<number>((width, n) => Math.max(width, `${n}`.length), most), 1);
}

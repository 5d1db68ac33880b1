import { requireChoice } from "../model/errors.js";
import { candidateMasks, type Grid, type GridInput, givenDigits } from "../model/grid.js";
import { digitsOf } from "../model/masks.js";
import { writeHodoku } from "./hodoku.js";
import { toGrid } from "./input.js";
import { writeOpenSudoku } from "./opensudoku.js";

/** The text formats that can be written. All of them can be read. */
export const FORMATS = [
  "line",
  "grid",
  "csv",
  "pencil-marks",
  "hodoku",
  "sdk",
  "sdm",
  "sdx",
  "ss",
  "opensudoku",
] as const;

/** The name of a text format. */
export type Format = (typeof FORMATS)[number];

/** Options of `formatGrid` and `formatGrids`. */
export interface FormatOptions {
  /** Default: "line", 81 characters with "." for an empty cell. */
  format?: Format;
}

const WRITERS: Record<Format, (grid: Grid) => string> = {
  line: ({ digits }) => lineOf(digits, "."),
  grid: ({ digits }) => framed([...lineOf(digits, ".")]),
  csv: ({ digits }) =>
    rowsOf(
      digits.map((digit) => `${digit || ""}`),
      ",",
    ),
  "pencil-marks": (grid) => framed(cellsWithMarks(grid, "")),
  hodoku: writeHodoku,
  sdk: writeSdk,
  sdm: ({ digits }) => lineOf(digits, "0"),
  sdx: (grid) => rowsOf(cellsWithMarks(grid, "u"), " "),
  ss: ({ digits }) =>
    groupsOf([...lineOf(digits, ".")], 27)
      .map((band) => rowsOf(band, "").replace(/(...)(...)(...)/g, "$1|$2|$3"))
      .join("\n-----------\n"),
  opensudoku: ({ digits }) => lineOf(digits, "0"),
};

/** Writes a grid as text, with no line break at the end. */
export function formatGrid(grid: GridInput, options: FormatOptions = {}): string {
  return formatGrids([grid], options);
}

/** Writes several grids as one text: a line for each, one XML document, or blocks with an empty line between them. */
export function formatGrids(grids: readonly GridInput[], { format = "line" }: FormatOptions = {}): string {
  requireChoice("format", format, FORMATS);
  const texts = grids.map((grid) => WRITERS[format](toGrid(grid)));
  if (format === "opensudoku") return writeOpenSudoku(texts);
  return texts.join(texts[0]?.includes("\n") ? "\n\n" : "\n");
}

function lineOf(digits: readonly number[], blank: "." | "0"): string {
  const blankCode = blank.charCodeAt(0);
  const codes: number[] = new Array(81);
  for (let cell = 0; cell < 81; cell++) codes[cell] = digits[cell] ? 48 + digits[cell] : blankCode;
  return String.fromCharCode.apply(null, codes);
}

const groupsOf = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: items.length / size }, (_, k) => items.slice(k * size, (k + 1) * size));

const rowsOf = (cells: readonly string[], separator: string): string =>
  groupsOf(cells, 9)
    .map((row) => row.join(separator))
    .join("\n");

function cellsWithMarks(grid: Grid, placedPrefix: string): string[] {
  const masks = candidateMasks(grid);
  return grid.digits.map((digit, cell) =>
    digit ? `${grid.givens[cell] ? "" : placedPrefix}${digit}` : digitsOf(masks[cell]).join("") || ".",
  );
}

function framed(cells: readonly string[]): string {
  const rows = groupsOf(cells, 9);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) => {
    const boxes = groupsOf(
      row.map((cell, column) => cell.padEnd(widths[column])),
      3,
    );
    return `| ${boxes.map((box) => box.join(" ")).join(" | ")} |`;
  });
  const border = lines[0].replace(/[^|]/g, "-").replaceAll("|", "+");
  return [border, ...groupsOf(lines, 3).flatMap((band) => [...band, border])].join("\n");
}

/** Nine plain rows, or sections if there is a player's work to keep. */
function writeSdk(grid: Grid): string {
  const [puzzle, state] = [givenDigits(grid), grid.digits].map((digits) => rowsOf([...lineOf(digits, ".")], ""));
  const marks = grid.candidates && [
    "[PencilMarks]",
    rowsOf(
      grid.candidates.map((digits) => digits.join("")),
      ",",
    ),
  ];
  return puzzle === state && !marks ? puzzle : ["[Puzzle]", puzzle, "[State]", state, ...(marks ?? [])].join("\n");
}

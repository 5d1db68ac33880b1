import { requireChoice, SudokuError } from "../model/errors.js";
import { classicGeometry } from "../model/geometry.js";
import { candidateMasks, type Grid, type GridInput, givenDigits } from "../model/grid.js";
import { digitsOf } from "../model/masks.js";
import { requireKnownOptions } from "../model/options.js";
import { symbolOf } from "../model/wording.js";
import { geometryOf } from "../rules/compile.js";
import { writeFPuzzlesLink } from "./f-puzzles.js";
import { writeHodoku } from "./hodoku.js";
import { toGrid } from "./input.js";
import { writeJson } from "./json.js";
import { writeOpenSudoku } from "./opensudoku.js";
import { USUAL_SYMBOLS } from "./sizes.js";
import { writeSudokuWiki } from "./sudokuwiki.js";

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
  "json",
  "f-puzzles",
  "sudokuwiki",
] as const;

/** The name of a text format. */
export type Format = (typeof FORMATS)[number];

/** Options of `formatGrid` and `formatGrids`. */
export interface FormatOptions {
  /** Default: "line", a character for each cell, with "." for an empty cell. */
  format?: Format;
}

const WRITERS: Record<Format, (grid: Grid) => string> = {
  line: (grid) => (grid.rules ? symbolsOf(grid).join("") : lineOf(grid.digits, ".")),
  grid: (grid) => framed(grid.rules?.symbols ? symbolsOf(grid) : grid.digits.map((digit) => `${digit || "."}`), grid),
  csv: ({ digits, rules }) =>
    rowsOf(
      digits.map((digit) => (digit ? symbolOf(digit, rules?.symbols) : "")),
      ",",
    ),
  "pencil-marks": (grid) => framed(cellsWithMarks(grid, ""), grid),
  json: writeJson,
  "f-puzzles": writeFPuzzlesLink,
  sudokuwiki: writeSudokuWiki,
  hodoku: writeHodoku,
  sdk: writeSdk,
  sdm: ({ digits }) => lineOf(digits, "0"),
  sdx: (grid) => rowsOf(cellsWithMarks(grid, "u"), " "),
  ss: ({ digits }) =>
    groupsOf(rowsOf([...lineOf(digits, ".")], "").split("\n"), 3)
      .map((band) => band.join("\n").replace(/(...)(...)(...)/g, "$1|$2|$3"))
      .join("\n-----------\n"),
  opensudoku: ({ digits }) => lineOf(digits, "0"),
};

/** The other formats belong to programs that know only classic Sudoku. */
const FOR_ANY_RULES: readonly Format[] = ["line", "grid", "csv", "pencil-marks", "json", "f-puzzles"];

/** Writes a grid as text, with no line break at the end. */
export function formatGrid(grid: GridInput, options: FormatOptions = {}): string {
  return formatGrids([grid], options);
}

/** Writes several grids as one text: a line for each, one XML document, or blocks with an empty line between them. */
export function formatGrids(grids: readonly GridInput[], options: FormatOptions = {}): string {
  const { format = "line" } = options;
  if (options.format === undefined) requireKnownOptions(options, ["format"]);
  requireChoice("format", format, FORMATS);
  const texts = grids.map((input) => {
    const grid = toGrid(input);
    if (!grid.rules || FOR_ANY_RULES.includes(format)) return WRITERS[format](grid);
    if (geometryOf(grid.rules) === classicGeometry()) return WRITERS[format]({ ...grid, rules: undefined });
    throw new SudokuError(
      "bad-option",
      `The format ${format} holds only classic 9x9 grids. Choose one of: ${FOR_ANY_RULES.join(", ")}.`,
    );
  });
  if (format === "opensudoku") return writeOpenSudoku(texts);
  return texts.join(texts[0]?.includes("\n") ? "\n\n" : "\n");
}

function lineOf(digits: readonly number[], blank: "." | "0"): string {
  const blankCode = blank.charCodeAt(0);
  const codes: number[] = new Array(81);
  for (let cell = 0; cell < 81; cell++) codes[cell] = digits[cell] ? 48 + digits[cell] : blankCode;
  return String.fromCharCode.apply(null, codes);
}

const symbolsOf = ({ digits, rules }: Grid): string[] =>
  digits.map((digit) => (rules?.symbols ?? USUAL_SYMBOLS)[digit - 1] ?? ".");

const groupsOf = <T>(items: readonly T[], size: number): T[][] =>
  Array.from({ length: items.length / size }, (_, k) => items.slice(k * size, (k + 1) * size));

const rowsOf = (cells: readonly string[], separator: string): string =>
  groupsOf(cells, Math.sqrt(cells.length))
    .map((row) => row.join(separator))
    .join("\n");

function cellsWithMarks(grid: Grid, placedPrefix: string): string[] {
  const masks = candidateMasks(grid, geometryOf(grid.rules));
  const symbols = grid.rules?.symbols;
  return grid.digits.map((digit, cell) =>
    digit
      ? `${grid.givens[cell] ? "" : placedPrefix}${symbolOf(digit, symbols)}`
      : digitsOf(masks[cell])
          .map((mark) => symbolOf(mark, symbols))
          .join(masks.length > 81 || symbols ? "/" : "") || ".",
  );
}

/** Irregular regions cannot be shown in text, so their grid is one box. */
function framed(cells: readonly string[], { rules }: Grid): string {
  const { size, box = { rows: size, columns: size } } = geometryOf(rules);
  const rows = groupsOf(cells, size);
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const lines = rows.map((row) => {
    const boxes = groupsOf(
      row.map((cell, column) => cell.padEnd(widths[column])),
      box.columns,
    );
    return `| ${boxes.map((box) => box.join(" ")).join(" | ")} |`;
  });
  const border = lines[0].replace(/[^|]/g, "-").replaceAll("|", "+");
  return [border, ...groupsOf(lines, box.rows).flatMap((band) => [...band, border])].join("\n");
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

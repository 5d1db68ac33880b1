import { MagicError } from "../errors.js";
import { type Exact, exact } from "../exact.js";
import { list } from "../square.js";
import { readTable, type Shape } from "./table.js";
import { withoutTotals } from "./totals.js";

/**
 * Reads a square as people paste it: separated by spaces, tabs, commas or semicolons; as JSON; or as MATLAB, R, NumPy,
 * Markdown or LaTeX write it. Titles, blank lines and the totals of rows and columns are skipped, and a single
 * row of n² numbers is folded. An error names the row and column at fault.
 */
export function parseSquare(text: string): Exact[][] {
  const rows = requireEvenRows(withoutTotals(parseRows(text, "square")));
  const width = rows[0].length;
  if (rows.length === width) return rows;
  const order = Math.sqrt(width);
  if (rows.length === 1 && Number.isInteger(order))
    return list(order, (row) => rows[0].slice(row * order, (row + 1) * order));
  const shape = `${count(rows.length, "row")} of ${count(width, "number")}`;
  const cure = rows.length === width * width ? "Is it a cube?" : "A square has as many rows as columns.";
  throw new MagicError("bad-square", `Found ${shape}. ${cure}`);
}

/** Reads a cube: its layers one below the other, each in a form that {@link parseSquare} reads. */
export function parseCube(text: string): Exact[][][] {
  const rows = requireEvenRows(parseRows(text, "cube"));
  const order = rows[0].length;
  if (rows.length === order * order) return list(order, (layer) => rows.slice(layer * order, (layer + 1) * order));
  const needs = `A cube of order ${order} has ${order * order} rows, layer below layer.`;
  throw new MagicError("bad-square", `Found ${count(rows.length, "row")} of ${count(order, "number")}. ${needs}`);
}

const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? "" : "s"}`;

function parseRows(text: string, shape: Shape): Exact[][] {
  const table = readTable(text, shape);
  if (table.length === 0) throw new MagicError("bad-square", "Found no numbers. Give a square with one row a line.");
  return table.map((cells, row) => cells.map((cell, column) => parseCell(cell, row, column)));
}

function requireEvenRows(rows: Exact[][]): Exact[][] {
  const widths = rows.map((cells) => cells.length);
  const width = widths.includes(rows.length) ? rows.length : widths.toSorted((a, b) => a - b)[widths.length >> 1];
  const ragged = widths.findIndex((found) => found !== width);
  if (ragged < 0) return rows;
  throw new MagicError("bad-square", `Row ${ragged + 1} has ${count(widths[ragged], "number")}, but needs ${width}.`);
}

function parseCell(cell: string, row: number, column: number): Exact {
  if (/^[-+]?\d{1,15}$/.test(cell)) return Number(cell);
  const refuse = (why: string): never => {
    const shown = cell === "" ? "the cell" : JSON.stringify(cell.length > 24 ? `${cell.slice(0, 24)}...` : cell);
    throw new MagicError("bad-square", `Row ${row + 1}, column ${column + 1}: ${shown} ${why}.`);
  };
  if (cell === "") refuse("is empty");
  if (/^[-+]?[1-9]\d{0,2}([.,]\d{3})+$/.test(cell)) refuse("is ambiguous; write it without a point or comma");

  // Spreadsheets write 16 as "16.00" or "16,0", and NumPy as "1.600e+01".
  const [, whole, fraction = "", exponent = "0"] =
    /^([-+]?\d+)(?:[.,](\d*))?(?:e([-+]?\d{1,3}))?$/i.exec(cell) ?? refuse("is not a number");
  const digits = BigInt(whole + fraction);
  const shift = Number(exponent) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(shift));
  if (shift < 0 && digits % scale !== 0n) refuse("is not a whole number; multiply the square to clear its fractions");
  return exact(shift < 0 ? digits / scale : digits * scale);
}

import { type Exact, sum } from "../exact.js";

/** In a smaller square, totals cannot be told from chance. */
const LEAST_ORDER = 3;

/** Whether totals are those of their lines. A mistyped cell puts one off; more may be if all claim one constant. */
function areTotals(totals: readonly Exact[], order: number, cell: (line: number, at: number) => Exact): boolean {
  const right = totals.filter((total, line) => total !== 0 && total === sum(order, (at) => cell(line, at)));
  const claimOneConstant = totals.length === order && totals.every((total) => total === totals[0]);
  return right.length >= (claimOneConstant ? 1 : order - 1);
}

type Flip = (table: Exact[][]) => Exact[][];
const mirrored: Flip = (table) => table.map((row) => row.toReversed());
const FLIPS: Flip[] = [(table) => table, mirrored, (table) => table.toReversed(), (table) => mirrored(table).reverse()];

/** Drops the totals that books and spreadsheets put beside a square's rows, its columns, or both. */
export function withoutTotals(table: Exact[][]): Exact[][] {
  // A table whose rows have one sum is a square in its own right, whatever its last row and column hold.
  const [first] = table;
  const sumOf = (row: Exact[]): Exact => sum(row.length, (at) => row[at]);
  const firstSum = sumOf(first);
  if (table.every((row) => row.length === table.length && sumOf(row) === firstSum)) return table;
  for (const flip of FLIPS) {
    const square = leftOfAndAboveTotals(flip(table));
    if (square) return flip(square);
  }
  return table;
}

function leftOfAndAboveTotals(table: Exact[][]): Exact[][] | undefined {
  // The rising diagonal's total may stand alone above the corner.
  const rows = table.length > 1 && table[0].length === 1 && table[1].length > 1 ? table.slice(1) : table;
  const width = rows[0].length;

  for (const order of [width - 1, width]) {
    const [body, [below, ...rest]] = [rows.slice(0, order), rows.slice(order)];
    if (order < LEAST_ORDER || body.length < order || rest.length > 0 || body.some((row) => row.length !== width))
      continue;
    if (width === order && !below) continue;
    const right = body.map((row) => row[order]);
    if (width > order && !areTotals(right, order, (row, column) => body[row][column])) continue;
    // The diagonals' totals may stand at either end of the last row.
    const hasColumnTotals = (from: number): boolean =>
      areTotals(below.slice(from, from + order), order, (column, row) => body[row][column]);
    if (below && !(below.length <= order + 2 && (hasColumnTotals(0) || hasColumnTotals(1)))) continue;
    return body.map((row) => row.slice(0, order));
  }
  return undefined;
}

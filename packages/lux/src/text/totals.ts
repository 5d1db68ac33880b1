import { type Exact, sum } from "../exact.js";

/** In a smaller square, totals cannot be told from chance. */
const LEAST_ORDER = 3;

/** Whether totals are those of their lines. One may be off, as a mistyped cell makes it. */
function areTotals(totals: readonly Exact[], order: number, cell: (line: number, at: number) => Exact): boolean {
  const right = totals.filter((total, line) => total !== 0 && total === sum(order, (at) => cell(line, at)));
  return right.length >= order - 1;
}

/** Drops the totals that books and spreadsheets put right of a square, below it, or both. */
export function withoutTotals(table: Exact[][]): Exact[][] {
  // The rising diagonal's total may stand alone above the corner.
  const rows = table.length > 1 && table[0].length === 1 && table[1].length > 1 ? table.slice(1) : table;
  const width = rows[0].length;
  const rowSum = (row: Exact[]): Exact => sum(row.length, (at) => row[at]);
  const isMagicAsItIs = (): boolean =>
    rows.every((row) => row.length === rows.length && rowSum(row) === rowSum(rows[0]));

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
    if (!isMagicAsItIs()) return body.map((row) => row.slice(0, order));
  }
  return table;
}

// Our own grids as JSON, the command's JSON output, plain arrays, and f-puzzles' JSON.
import { SudokuError } from "../model/errors.js";
import { type Grid, withRules } from "../model/grid.js";
import { requireGrid } from "../model/grid-check.js";
import { geometryOf } from "../rules/compile.js";
import { gridOfFPuzzle } from "./f-puzzles.js";

const VERSION = 1;

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isCell = (value: unknown): boolean =>
  value === null || typeof value === "number" || (typeof value === "string" && /^(\d\d?|[. ]?)$/.test(value));

/** Whether an array is the cells of a grid, by rows or all in one. Nine cells are a row. */
function isGridArray(value: unknown[]): boolean {
  if (value.every(isCell)) return value.length >= 16 && Number.isInteger(Math.sqrt(value.length));
  return (
    value.length >= 4 && value.every((row) => Array.isArray(row) && row.length === value.length && row.every(isCell))
  );
}

function puzzlesIn(value: unknown, depth = 0): unknown[] {
  if (depth > 3) return [];
  if (typeof value === "string") return value.length >= 16 ? [value] : [];
  if (Array.isArray(value)) {
    if (isGridArray(value)) return [value];
    const areRows = value.every((row) => typeof row === "string" && row.length < 2 * value.length && row.length < 36);
    return areRows
      ? value.length >= 4
        ? [value.join("\n")]
        : []
      : value.flatMap((item) => puzzlesIn(item, depth + 1));
  }
  if (!isObject(value)) return [];
  if (isFPuzzle(value) || (value.digits && !value.puzzle)) return [value];
  return puzzlesIn(value.grid ?? value.puzzle ?? value.board ?? value.puzzles, depth + 1);
}

const isFPuzzle = ({ size, grid }: Fields): boolean =>
  size !== undefined && Array.isArray(grid) && isObject(grid[0]?.[0]);

/** The text of each puzzle in some JSON. Other text has none, but a grid that was cut off is kept for its error. */
export function puzzlesInJson(text: string): string[] {
  try {
    return puzzlesIn(JSON.parse(text)).map((puzzle) => (typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle)));
  } catch {
    return /^\{.*"(digits|grid)"\s*:/s.test(text) ? [text] : [];
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new SudokuError(
      "bad-grid",
      `The JSON is damaged or cut off (${(error as Error).message.slice(0, 80)}). Copy all of it.`,
    );
  }
}

export function readJson(text: string): Grid {
  const value = parseJson(text) as Fields;
  if (Array.isArray(value)) return gridOfArray(value);
  if (isFPuzzle(value)) return gridOfFPuzzle(value);
  if ((value.version ?? VERSION) !== VERSION) {
    throw new SudokuError(
      "bad-grid",
      `The grid has version ${value.version}, and this release reads ${VERSION}. Upgrade to open it.`,
    );
  }
  const { digits, givens, candidates, marks, rules } = value as Partial<Grid>;
  const plain = !givens && !rules && Array.isArray(digits) ? gridOfArray(digits) : undefined;
  const own = { digits, givens: givens ?? (Array.isArray(digits) ? digits.map(Boolean) : []), ...plain };
  const grid = withRules({ ...own, ...(candidates && { candidates }), ...(marks && { marks }) } as Grid, rules);
  requireGrid(grid, geometryOf(grid.rules).size);
  return grid;
}

/** The puzzle whose givens these are, by rows or all in one. An empty cell is 0, null, "" or ".". */
export function gridOfArray(cells: readonly unknown[]): Grid {
  if (!isGridArray(cells as unknown[])) {
    throw new SudokuError(
      "bad-grid",
      "An array must hold all the cells of a square grid, or its rows. Write an empty cell as 0.",
    );
  }
  const digits = cells.flat().map((cell) => (cell === "." ? 0 : Number(cell)));
  const size = Math.sqrt(digits.length);
  const grid = withRules({ digits, givens: digits.map(Boolean) }, size === 9 ? undefined : { size });
  requireGrid(grid, geometryOf(grid.rules).size);
  return grid;
}

export const writeJson = ({ rules, digits, givens, candidates, marks }: Grid): string =>
  JSON.stringify({ version: VERSION, rules, digits, givens, candidates, marks });

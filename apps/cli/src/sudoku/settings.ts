import {
  type ExplainOptions,
  type Format,
  type GenerateOptions,
  type Grid,
  type GridInput,
  parseGrid,
  SudokuError,
} from "@puzzlewerk/sudoku";
import type { Place } from "./arguments.js";

/** The commands' flags, as plain data that a worker can receive. */
export interface Settings extends ExplainOptions, Omit<GenerateOptions, "signal" | "onProgress"> {
  to?: Format | "svg";
  /** The format for a puzzle whose rules `to` would lose, if the user chose none. */
  withRules?: Format;
  json?: boolean;
  any?: boolean;
  all?: boolean;
  possible?: boolean;
  limit?: number;
  grade?: number;
  step?: number;
  cell?: Place;
  marks?: Grid["marks"];
  ignoreDescription?: boolean;
}

export const sizeOf = ({ digits }: Grid): number => Math.sqrt(digits.length);

/** A puzzle's text with what the flags add to it. Text alone stays text, which the library counts fastest. */
export function withSettings(text: string, { rules, marks, ignoreDescription }: Settings): GridInput {
  if (!rules && !marks && !ignoreDescription) return text;
  const grid = parseGrid(text);
  const size = sizeOf(grid);
  if (rules?.box && (rules.box.rows * rules.box.columns !== size || grid.rules?.regions)) {
    const kind = `${size}x${size} grid${grid.rules?.regions ? " of irregular regions" : ""}`;
    throw new SudokuError("bad-grid", `The boxes of --box do not fit a ${kind}. Leave the flag out.`);
  }
  const all = { ...grid.rules, ...rules, ...(ignoreDescription && { description: undefined }) };
  return { ...grid, ...(marks && { marks }), ...((rules ?? grid.rules) && { rules: all }) };
}

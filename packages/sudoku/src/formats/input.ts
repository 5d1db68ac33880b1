import type { Grid, GridInput } from "../model/grid.js";
import { requireGrid } from "../model/grid-check.js";
import { geometryOf } from "../rules/compile.js";
import { gridOfArray } from "./json.js";
import { parseGrid } from "./parse.js";

/** What every public function does first: reads a string or an array, or checks the shape of a caller's object. */
export function toGrid(input: GridInput): Grid {
  if (typeof input === "string") return parseGrid(input);
  if (Array.isArray(input)) return gridOfArray(input);
  requireGrid(input, geometryOf(input?.rules).size);
  return input;
}

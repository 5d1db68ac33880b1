import { SudokuError } from "../model/errors.js";
import { type Grid, givenDigits } from "../model/grid.js";
import { geometryOf } from "../rules/compile.js";
import { searchFor } from "./choose.js";

const NOTHING_MORE = /^\W*((normal|standard|classic|regular) sudoku( rules)?( apply)?\W*)?$/i;
const QUOTED = 200;

/**
 * A setter's description may hold a rule that nothing else states. If the givens have one solution without it, such a
 * rule changes no answer, and that solution is returned. Otherwise any answer may be to another puzzle, so this throws.
 */
export function solutionDespiteDescription(grid: Grid): Uint8Array | undefined {
  const description = grid.rules?.description;
  if (!description || NOTHING_MORE.test(description)) return undefined;
  const { count, solution } = searchFor(geometryOf(grid.rules))(givenDigits(grid), 2);
  if (count === 1) return solution;
  const words = description.replace(/[\s\p{Cc}]+/gu, " ").trim();
  // Setters name the unusual rule last.
  const quoted = words.length > QUOTED ? `…${words.slice(-QUOTED)}` : words;
  throw new SudokuError(
    "bad-grid",
    `The puzzle seems to have a rule that is given only in words or drawings, which is not supported: "${quoted}" ` +
      `Without it there is ${count ? "more than one" : "no"} solution. ` +
      "If that adds no rule, leave out rules.description (--ignore-description).",
  );
}

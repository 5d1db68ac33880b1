import { toGrid } from "../formats/input.js";
import { type GridInput, hasNotes } from "../model/grid.js";
import { requireKnownOptions } from "../model/options.js";
import { type TextOptions, Wording } from "../model/wording.js";
import { geometryOf } from "../rules/compile.js";
import { solve } from "../search/solve.js";

/** A player's slip. */
export interface Mistake {
  /** A digit that is not the solution's, or pencil marks that lack the solution's digit. */
  readonly kind: "wrong-digit" | "erased-candidate";
  /** The cell, counted by rows from 0. */
  readonly cell: number;
  /** The digit wrongly written, or the one wrongly erased. */
  readonly digit: number;
  /** What is wrong, without giving the right digit away. */
  readonly text: string;
}

/** What `check` found. */
export interface CheckResult {
  /** Whether every cell holds the right digit. */
  readonly solved: boolean;
  /** The mistakes, by rows. */
  readonly mistakes: readonly Mistake[];
}

/**
 * Holds a player's digits and pencil marks against the solution of the givens. Notes, and a cell without marks, are no mistake.
 * Throws as `solve` does if the givens have no solution or several.
 */
export function check(position: GridInput, options: TextOptions = {}): CheckResult {
  requireKnownOptions(options, ["language", "notation"]);
  const grid = toGrid(position);
  const words = new Wording(options, geometryOf(grid.rules), grid.rules?.symbols);
  const candidates = hasNotes(grid) ? undefined : grid.candidates;
  const solution = solve(grid).digits;
  const mistakes = words.geometry.cells.flatMap((cell): Mistake[] => {
    const [digit, marks, name] = [grid.digits[cell], candidates?.[cell] ?? [], words.cell(cell)];
    if (digit && digit !== solution[cell]) {
      const text = words.say({
        en: `The ${words.digit(digit)} in ${name} is wrong.`,
        de: `Die ${words.digit(digit)} in ${name} ist falsch.`,
      });
      return [{ kind: "wrong-digit", cell, digit, text }];
    }
    if (digit || marks.length === 0 || marks.includes(solution[cell])) return [];
    const text = words.say({
      en: `The pencil marks of ${name} lack the right digit.`,
      de: `Unter den Kandidaten von ${name} fehlt die richtige Zahl.`,
    });
    return [{ kind: "erased-candidate", cell, digit: solution[cell], text }];
  });
  return { solved: mistakes.length === 0 && !grid.digits.includes(0), mistakes };
}

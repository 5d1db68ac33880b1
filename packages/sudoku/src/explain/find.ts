import { toGrid } from "../formats/input.js";
import { requireChoice } from "../model/errors.js";
import type { GridInput } from "../model/grid.js";
import { requireKnownOptions } from "../model/options.js";
import { type TextOptions, Wording } from "../model/wording.js";
import { geometryOf } from "../rules/compile.js";
import { STRATEGIES, TECHNIQUES, type Technique } from "../techniques/table.js";
import { deductionsOf, inOrder, makesMove, stepOf } from "./deduce.js";
import { boardOf } from "./position.js";
import type { Step } from "./step.js";

/**
 * Lists the steps of one technique that apply to a position as it stands, simplest first. Steps with the same result
 * are listed once, a chain only if it adds to the shorter ones, and nested chains only up to a few. Throws as `explain`
 * does.
 */
export function find(position: GridInput, technique: Technique, options: TextOptions = {}): Step[] {
  requireChoice("technique", technique, TECHNIQUES);
  requireKnownOptions(options, ["language", "notation"]);
  const grid = toGrid(position);
  const words = new Wording(options, geometryOf(grid.rules), grid.rules?.symbols);
  const steps = new Map<string, Step>();
  for (const deduction of deductionsOf(boardOf(grid), technique, STRATEGIES[technique].findAll)) {
    if (!makesMove(deduction)) continue;
    const result = JSON.stringify([inOrder(deduction.place), inOrder(deduction.eliminate)]);
    if (!steps.has(result)) steps.set(result, stepOf({ technique, deduction }, words));
  }
  return [...steps.values()];
}

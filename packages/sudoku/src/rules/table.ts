import type { Rules } from "../model/rules.js";
import { arrows } from "./arrows.js";
import { betweenLines } from "./between-lines.js";
import { cages } from "./cages.js";
import { antiKing, antiKnight } from "./chess.js";
import { clones, palindromes } from "./copies.js";
import { diagonal } from "./diagonal.js";
import { entropicLines } from "./entropic-lines.js";
import { regionSumLines, zipperLines } from "./equal-sums.js";
import { disjointGroups, extraRegions, windoku } from "./extra-regions.js";
import { maximums, minimums } from "./extremes.js";
import { givenMarks } from "./given-marks.js";
import { columnIndexers, rowIndexers } from "./indexers.js";
import { kropki } from "./kropki.js";
import { littleKillers } from "./little-killers.js";
import { nonConsecutive } from "./non-consecutive.js";
import { even, odd } from "./parity.js";
import { quadruples } from "./quadruples.js";
import { renbans } from "./renbans.js";
import type { RuleKind } from "./rule-kind.js";
import { sandwiches } from "./sandwiches.js";
import { skyscrapers } from "./skyscrapers.js";
import { slowThermometers, thermometers } from "./thermometers.js";
import { whispers } from "./whispers.js";
import { xSums } from "./x-sums.js";
import { xv } from "./xv.js";

/** The fields of `Rules` that describe the grid itself. */
export const GRID_FIELDS = ["size", "box", "regions", "symbols", "description"] as const;

export type RuleName = Exclude<keyof Rules, (typeof GRID_FIELDS)[number]>;

/** Every rule, in the order in which they prune and are drawn. */
export const RULE_KINDS: { readonly [Name in RuleName]: RuleKind<NonNullable<Rules[Name]>> } = {
  diagonal,
  windoku,
  disjointGroups,
  extraRegions,
  antiKnight,
  antiKing,
  odd,
  even,
  givenMarks,
  minimums,
  maximums,
  clones,
  palindromes,
  thermometers,
  slowThermometers,
  whispers,
  renbans,
  entropicLines,
  regionSumLines,
  zipperLines,
  betweenLines,
  arrows,
  kropki,
  xv,
  nonConsecutive,
  quadruples,
  cages,
  littleKillers,
  columnIndexers,
  rowIndexers,
  xSums,
  sandwiches,
  skyscrapers,
};

/** The rules that are in force, each with its value. */
export function rulesInForce(rules: Rules = {}): { name: RuleName; kind: RuleKind<unknown>; value: unknown }[] {
  return (Object.keys(RULE_KINDS) as RuleName[]).flatMap((name) => {
    const value = rules[name];
    const isOff = !value || (Array.isArray(value) && value.length === 0);
    return isOff ? [] : [{ name, kind: RULE_KINDS[name] as RuleKind<unknown>, value }];
  });
}

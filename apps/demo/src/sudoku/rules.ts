// What a grid's rules come to, and the kinds of puzzle that the page makes.
import { describeRules, type GenerateOptions, type Grid, type Rules, type RulesDescription } from "@puzzlewerk/sudoku";

export const SIZES = { 4: "4 × 4", 6: "6 × 6", 8: "8 × 8", 9: "9 × 9", 12: "12 × 12", 16: "16 × 16" };

export const KINDS = {
  classic: {},
  diagonal: { rules: { diagonal: "both" } },
  irregular: { irregular: true },
  killer: { killer: true },
} satisfies Record<string, GenerateOptions>;

const CLASSIC: Rules = {};
const described = new WeakMap<Rules, RulesDescription>();

/** The houses, and each cell's peers. */
export function geometryOf({ rules = CLASSIC }: Grid): RulesDescription {
  const description = described.get(rules) ?? describeRules(rules);
  described.set(rules, description);
  return description;
}

/** Whether the grid has rules beyond its size. */
export const isVariant = (grid: Grid): boolean => geometryOf(grid).rules.length > 0;

/** The page's keys are numbers, so a puzzle that came in letters is played in numbers. */
export function inNumbers(grid: Grid): Grid {
  if (!grid.rules?.symbols) return grid;
  const { symbols, ...rules } = grid.rules;
  return { ...grid, rules: Object.keys(rules).length > 0 ? rules : undefined };
}

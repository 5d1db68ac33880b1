import * as v from "valibot";
import type { Constraint } from "../model/constraint.js";
import type { Geometry } from "../model/geometry.js";
import { digitsOf } from "../model/masks.js";
import type { Cage } from "../model/rules.js";
import { inniesAndOuties } from "./innies.js";
import { eachCombination } from "./pruners/combinations.js";
import { Sum } from "./pruners/sum.js";
import { cellList, clueMaker, listOf, type RuleKind, wholeNumber } from "./rule-kind.js";

const title = { en: "Killer cages", de: "Killer-Käfige" };
const clue = /* @__PURE__ */ clueMaker("cage", { en: "Cage combinations", de: "Käfig-Kombinationen" });

/** A longer list helps nobody. */
const MOST_LISTED = 6;

/** The sets of digits that the candidates still allow, written as sums, if they are few. */
function sumsLeft(cells: readonly number[], sum: number, masks: Int32Array): string[] {
  const union = cells.reduce((all, cell) => all | masks[cell], 0);
  const sums: string[] = [];
  const tooMany = eachCombination(union, cells.length, sum, (set) => {
    if (cells.every((cell) => masks[cell] & set)) sums.push(digitsOf(set).join("+"));
    return sums.length > MOST_LISTED;
  });
  return tooMany || cells.length === 1 ? [] : sums;
}

const cageSum = (geometry: Geometry, cells: readonly number[], sum: number): Constraint =>
  clue(new Sum(geometry, sum, cells), (w, masks) => {
    const sums = w.any(masks ? sumsLeft(cells, sum, masks) : []);
    return {
      en: `The cage of ${w.cells(cells)} adds up to ${sum}${sums && `, as ${sums}`}.`,
      de: `Der Käfig aus ${w.cells(cells)} ergibt ${sum}${sums && `, als ${sums}`}.`,
    };
  });

export const cages: RuleKind<readonly Cage[]> = {
  title,
  idea: {
    en: "The digits in a cage differ, and add up to the number in its corner.",
    de: "Die Zahlen eines Käfigs sind verschieden und ergeben die Summe in seiner Ecke.",
  },
  schema: (size) =>
    listOf(v.strictObject({ cells: cellList(size, 1, size), sum: v.optional(wholeNumber(1, size ** 2)) })),
  groups: (all, plain) =>
    all.map(({ cells }) => {
      const corner = plain.cellName(Math.min(...cells));
      return { cells, name: { en: `the cage at ${corner}`, de: `Käfig ${corner}` } };
    }),
  constraints(all, geometry) {
    const summed = all.filter((cage): cage is Required<Cage> => cage.sum !== undefined);
    return [...summed.map(({ cells, sum }) => cageSum(geometry, cells, sum)), ...inniesAndOuties(summed, geometry)];
  },
  figures: (all) => all.map(({ cells, sum }) => ({ kind: "cage", cells, text: sum?.toString() })),
};

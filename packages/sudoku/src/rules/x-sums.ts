import { bitOf } from "../model/masks.js";
import type { OutsideClue } from "../model/rules.js";
import { anyCase } from "./pruners/cases.js";
import { Sum } from "./pruners/sum.js";
import { clueMaker, lineClues, outsideFigures, type RuleKind } from "./rule-kind.js";

const title = { en: "X-sum", de: "X-Summe" };

export const xSums: RuleKind<readonly OutsideClue[]> = {
  title,
  idea: {
    en: "A number in round brackets is the sum of the first X digits from there, where X is the first.",
    de: "Eine Zahl in runden Klammern ist die Summe der ersten X Zahlen von dort aus, wobei X die erste ist.",
  },
  schema: lineClues,
  constraints: (clues, geometry) =>
    clues.map(({ cells, value }) => {
      const cases = geometry.digits.map((count) => ({
        masks: cells.map((_, at) => (at === 0 ? bitOf(count) : geometry.allDigits & ~bitOf(count))),
        also: new Sum(geometry, value, cells.slice(0, count)),
      }));
      return clueMaker("x-sum", title)(anyCase(cells, cases), (w) => ({
        en: `From ${w.cell(cells[0])} towards ${w.cell(cells[1])}, as many digits as the first says add up to ${value}.`,
        de: `Von ${w.cell(cells[0])} in Richtung ${w.cell(cells[1])} ergeben so viele Zahlen, wie die erste angibt, ${value}.`,
      }));
    }),
  figures: outsideFigures((value) => `(${value})`),
};

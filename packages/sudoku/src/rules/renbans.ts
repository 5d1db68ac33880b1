import { between } from "../model/masks.js";
import type { CellLists } from "../model/rules.js";
import { anyCase } from "./pruners/cases.js";
import { Sum } from "./pruners/sum.js";
import { clueMaker, lineList, linesIn, type RuleKind } from "./rule-kind.js";

const title = { en: "Renban", de: "Renban" };

export const renbans: RuleKind<CellLists> = {
  title,
  idea: {
    en: "A purple line holds consecutive digits, in any order.",
    de: "Eine violette Linie enthält aufeinanderfolgende Zahlen in beliebiger Reihenfolge.",
  },
  schema: lineList,
  groups: (lines) => lines.map((cells) => ({ cells })),
  constraints: (lines, geometry) =>
    lines.map((line) => {
      const cells = [...new Set(line)];
      const cases = geometry.digits.slice(cells.length - 1).map((high) => {
        const low = high - cells.length + 1;
        return {
          masks: cells.map(() => between(low, high)),
          also: new Sum(geometry, (cells.length * (low + high)) / 2, cells),
        };
      });
      return clueMaker("renban", title)(anyCase(cells, cases), (w) => ({
        en: `${w.cells(cells)} hold consecutive digits, in some order.`,
        de: `${w.cells(cells)} enthalten aufeinanderfolgende Zahlen in irgendeiner Reihenfolge.`,
      }));
    }),
  figures: linesIn("#e2b3f0"),
};

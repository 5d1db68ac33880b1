import { between } from "../model/masks.js";
import type { CellLists } from "../model/rules.js";
import { anyCase } from "./pruners/cases.js";
import { clueMaker, lineList, linesIn, type RuleKind } from "./rule-kind.js";

const title = { en: "Entropic line", de: "Entropie-Linie" };
const ORDERS = ["012", "021", "102", "120", "201", "210"];

export const entropicLines: RuleKind<CellLists> = {
  title,
  idea: {
    en: "Any three cells in a row on an orange line hold a low, a middle and a high digit.",
    de: "Je drei aufeinanderfolgende Felder einer orangen Linie enthalten eine kleine, eine mittlere und eine große Zahl.",
  },
  schema: lineList,
  constraints(lines, { size }) {
    const outer = Math.round(size / 3);
    const thirds = [between(1, outer), between(outer + 1, size - outer), between(size - outer + 1, size)];
    return lines.map((line) => {
      const cases = ORDERS.map((order) => ({ masks: line.map((_, at) => thirds[Number(order[at % 3])]) }));
      return clueMaker("entropic-line", title)(anyCase(line, cases), (w) => ({
        en: `Along ${w.cells(line)}, low, middle and high digits take turns.`,
        de: `Entlang ${w.cells(line)} wechseln sich kleine, mittlere und große Zahlen ab.`,
      }));
    });
  },
  figures: linesIn("#fbcb9c"),
};

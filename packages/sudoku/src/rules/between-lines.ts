import { between, bitOf } from "../model/masks.js";
import type { CellLists } from "../model/rules.js";
import { anyCase } from "./pruners/cases.js";
import { cellList, clueMaker, type Figure, linesIn, listOf, type RuleKind } from "./rule-kind.js";

const title = { en: "Between line", de: "Zwischenlinie" };

export const betweenLines: RuleKind<CellLists> = {
  title,
  idea: {
    en: "The digits on a line between two circles lie strictly between those in the circles.",
    de: "Die Zahlen auf einer Linie zwischen zwei Kreisen liegen echt zwischen denen in den Kreisen.",
  },
  schema: (size) => listOf(cellList(size, 2)),
  constraints: (lines, { digits }) =>
    lines
      .filter((line) => line.length > 2)
      .map((line) => {
        const [inner, ends] = [line.slice(1, -1), [line[0], line[line.length - 1]]];
        const cases = digits.flatMap((a) =>
          digits.map((b) => ({
            masks: [bitOf(a), bitOf(b), ...inner.map(() => between(Math.min(a, b) + 1, Math.max(a, b) - 1))],
          })),
        );
        return clueMaker("between-line", title)(anyCase([...ends, ...inner], cases), (w) => ({
          en: `The digits in ${w.cells(inner)} lie between those in ${w.cells(ends)}.`,
          de: `Die Zahlen in ${w.cells(inner)} liegen zwischen denen in ${w.cells(ends)}.`,
        }));
      }),
  figures: (lines) => [
    ...linesIn("#8c959f", 0.05)(lines),
    ...lines
      .flatMap((line) => [line[0], line[line.length - 1]])
      .map((cell): Figure => ({ kind: "bulb", cells: [cell], fill: "#eef0f2", stroke: "#8c959f", radius: 0.4 })),
  ],
};

import { maskOf } from "../model/masks.js";
import type { Phrase } from "../model/phrase.js";
import { limitedTo } from "./pruners/cases.js";
import { cellList, clueMaker, type Figure, GREY, type RuleKind } from "./rule-kind.js";

function parity(
  id: string,
  remainder: number,
  title: Phrase,
  idea: Phrase,
  figure: (cell: number) => Figure,
): RuleKind<readonly number[]> {
  return {
    title,
    idea,
    schema: cellList,
    constraints: (cells, { digits }) =>
      cells.map((cell) =>
        clueMaker(id, title)(limitedTo([cell], maskOf(digits.filter((digit) => digit % 2 === remainder))), (w) => ({
          en: `${w.cell(cell)} is ${id}.`,
          de: `${w.cell(cell)} ist ${title.de.toLowerCase()}.`,
        })),
      ),
    figures: (cells) => cells.map(figure),
  };
}

export const odd = /* @__PURE__ */ parity(
  "odd",
  1,
  { en: "Odd", de: "Ungerade" },
  { en: "A grey circle holds an odd digit.", de: "Ein grauer Kreis enthält eine ungerade Zahl." },
  (cell) => ({ kind: "bulb", cells: [cell], fill: GREY, radius: 0.38 }),
);

export const even = /* @__PURE__ */ parity(
  "even",
  0,
  { en: "Even", de: "Gerade" },
  { en: "A grey square holds an even digit.", de: "Ein graues Quadrat enthält eine gerade Zahl." },
  (cell) => ({ kind: "square", cells: [cell] }),
);

import type { Phrase } from "../model/phrase.js";
import { anyCase } from "./pruners/cases.js";
import { cellList, clueMaker, type RuleKind } from "./rule-kind.js";

const title = { en: "Indexer", de: "Indexfeld" };

/** `along` is 0 for cells that point along their row, and 1 along their column. */
function indexers(along: number, idea: Phrase): RuleKind<readonly number[]> {
  return {
    title,
    idea,
    schema: cellList,
    constraints: (cells, { houses, housesOf, allDigits }) =>
      cells.map((cell) => {
        const house = housesOf[cell][along];
        const line = houses[house];
        const own = line.indexOf(cell);
        const cases = line.map((_, place) => ({
          masks: line.map(
            (_, at) => (at === place ? 1 << own : allDigits & ~(1 << own)) & (at === own ? 1 << place : allDigits),
          ),
        }));
        return clueMaker("indexer", title)(anyCase(line, cases), (w) => ({
          en: `${w.cell(cell)} says at which place ${w.houses([house])} has its ${own + 1}.`,
          de: `${w.cell(cell)} gibt an, an welcher Stelle in ${w.houses([house])} die ${own + 1} steht.`,
        }));
      }),
    figures: (cells) => [{ kind: "shade", cells }],
  };
}

export const columnIndexers = /* @__PURE__ */ indexers(0, {
  en: "A shaded cell in column C says in which column its row has the digit C.",
  de: "Ein graues Feld in Spalte S gibt an, in welcher Spalte seine Zeile die Zahl S hat.",
});

export const rowIndexers = /* @__PURE__ */ indexers(1, {
  en: "A shaded cell in row R says in which row its column has the digit R.",
  de: "Ein graues Feld in Zeile Z gibt an, in welcher Zeile seine Spalte die Zahl Z hat.",
});

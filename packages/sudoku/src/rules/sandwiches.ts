import { range } from "../model/geometry.js";
import { between, bitOf } from "../model/masks.js";
import type { OutsideClue } from "../model/rules.js";
import { anyCase } from "./pruners/cases.js";
import { Sum } from "./pruners/sum.js";
import { clueMaker, lineClues, outsideFigures, type RuleKind } from "./rule-kind.js";

const title = { en: "Sandwich", de: "Sandwich" };

export const sandwiches: RuleKind<readonly OutsideClue[]> = {
  title,
  idea: {
    en: "A number outside the grid is the sum of the digits between the lowest and the highest of that line.",
    de: "Eine Zahl am Rand ist die Summe der Zahlen zwischen der kleinsten und der größten dieser Linie.",
  },
  schema: lineClues,
  constraints: (clues, geometry) =>
    clues.map(({ cells, value }) => {
      const { size } = geometry;
      const cases = range(size).flatMap((last) =>
        range(last).flatMap((first) => {
          const also = new Sum(geometry, value, cells.slice(first + 1, last));
          return [
            [1, size],
            [size, 1],
          ].map(([a, b]) => ({
            masks: cells.map((_, at) => (at === first ? bitOf(a) : at === last ? bitOf(b) : between(2, size - 1))),
            also,
          }));
        }),
      );
      return clueMaker("sandwich", title)(anyCase(cells, cases), (w) => ({
        en: `In ${w.houses(geometry.sharedHouses(cells).slice(0, 1))}, the digits between 1 and ${size} add up to ${value}.`,
        de: `In ${w.houses(geometry.sharedHouses(cells).slice(0, 1))} ergeben die Zahlen zwischen 1 und ${size} zusammen ${value}.`,
      }));
    }),
  figures: outsideFigures(String),
};

import * as v from "valibot";
import type { OutsideClue } from "../model/rules.js";
import { Sum } from "./pruners/sum.js";
import { cellList, clueMaker, listOf, outsideFigures, type RuleKind, wholeNumber } from "./rule-kind.js";

const title = { en: "Little killer", de: "Kleiner Killer" };

export const littleKillers: RuleKind<readonly OutsideClue[]> = {
  title,
  idea: {
    en: "A number with an arrow outside the grid is the sum of that diagonal.",
    de: "Eine Zahl mit Pfeil am Rand ist die Summe dieser Diagonale.",
  },
  schema: (size) => listOf(v.strictObject({ cells: cellList(size, 1, size), value: wholeNumber(1, size ** 2) })),
  constraints: (clues, geometry) =>
    clues.map(({ cells, value }) =>
      clueMaker("little-killer", title)(new Sum(geometry, value, cells), (w) => ({
        en: `The diagonal of ${w.cells(cells)} adds up to ${value}.`,
        de: `Die Diagonale über ${w.cells(cells)} ergibt ${value}.`,
      })),
    ),
  figures: outsideFigures(String),
};

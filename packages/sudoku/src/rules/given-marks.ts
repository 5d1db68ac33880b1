import { maskOf } from "../model/masks.js";
import type { DigitClue } from "../model/rules.js";
import { limitedTo } from "./pruners/cases.js";
import { clueMaker, digitClues, type Figure, type RuleKind } from "./rule-kind.js";

const title = { en: "Given candidates", de: "Vorgegebene Kandidaten" };

export const givenMarks: RuleKind<readonly DigitClue[]> = {
  title,
  idea: { en: "A cell with small digits holds one of them.", de: "Ein Feld mit kleinen Zahlen enthält eine davon." },
  schema: digitClues,
  constraints: (clues) =>
    clues.map(({ cells, digits }) =>
      clueMaker("given-marks", title)(limitedTo(cells, maskOf(digits)), (w) => ({
        en: `The puzzle allows only ${w.any(digits)} in ${w.cells(cells)}.`,
        de: `Das Rätsel erlaubt in ${w.cells(cells)} nur ${w.any(digits)}.`,
      })),
    ),
  figures: (clues) =>
    clues.flatMap(({ cells, digits }) =>
      cells.map((cell): Figure => ({ kind: "cage", cells: [cell], text: digits.join("/") })),
    ),
};

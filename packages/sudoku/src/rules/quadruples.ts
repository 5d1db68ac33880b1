import * as v from "valibot";
import { bitOf, isSingle } from "../model/masks.js";
import type { DigitClue } from "../model/rules.js";
import { anyCase, type Case } from "./pruners/cases.js";
import { cellList, clueMaker, listOf, type RuleKind, wholeNumber } from "./rule-kind.js";

const title = { en: "Quadruple", de: "Quadrupel" };

/** Every way to give each of the digits a cell of its own. */
function placings(digits: readonly number[], masks: readonly number[]): Case[] {
  if (digits.length === 0) return [{ masks }];
  return masks.flatMap((mask, at) =>
    isSingle(mask) ? [] : placings(digits.slice(1), masks.with(at, bitOf(digits[0]))),
  );
}

export const quadruples: RuleKind<readonly DigitClue[]> = {
  title,
  idea: {
    en: "The digits in a circle are among the four cells around it.",
    de: "Die Zahlen in einem Kreis stehen in den vier Feldern um ihn herum.",
  },
  schema: (size) => listOf(v.strictObject({ cells: cellList(size, 4, 4), digits: listOf(wholeNumber(1, size), 1, 4) })),
  constraints: (clues, { allDigits }) =>
    clues.map(({ cells, digits }) =>
      clueMaker("quadruple", title)(
        anyCase(
          cells,
          placings(
            digits,
            cells.map(() => allDigits),
          ),
        ),
        (w) => ({
          en: `${w.cells(cells)} must include ${w.all(digits)}.`,
          de: `Unter ${w.cells(cells)} muss ${w.all(digits)} vorkommen.`,
        }),
      ),
    ),
  figures: (clues) =>
    clues.map(({ cells, digits }) => {
      const text = [digits.slice(0, 2), digits.slice(2)]
        .map((row) => row.join(" "))
        .join("\n")
        .trim();
      return { kind: "dot", cells, fill: "#fff", stroke: "#000", radius: 0.27, text };
    }),
};

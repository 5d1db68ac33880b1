import { BROKEN, type Pruner } from "../model/constraint.js";
import { range } from "../model/geometry.js";
import { bitOf, digitsOf } from "../model/masks.js";
import type { OutsideClue } from "../model/rules.js";
import { clueMaker, lineClues, outsideFigures, type RuleKind } from "./rule-kind.js";

const title = { en: "Skyscrapers", de: "Hochhäuser" };

/** Walks the line both ways over the states "highest digit so far", each with a mask of how many have been seen. */
function visible(cells: readonly number[], count: number): Pruner {
  const size = cells.length;
  const [reached, wanted] = [0, 1].map(() => range(size + 1).map(() => new Int32Array(size + 1)));
  return {
    cells,
    prune(masks) {
      for (const states of [...reached, ...wanted]) states.fill(0);
      reached[0][0] = 1;
      wanted[size][size] = count > size ? 0 : 1 << count;
      for (let at = 0; at < size; at++) {
        for (const digit of digitsOf(masks[cells[at]])) {
          for (let top = 0; top <= size; top++) {
            if (digit !== top) reached[at + 1][Math.max(top, digit)] |= reached[at][top] << (digit > top ? 1 : 0);
          }
        }
      }
      for (let at = size - 1; at >= 0; at--) {
        let kept = 0;
        for (const digit of digitsOf(masks[cells[at]])) {
          for (let top = 0; top <= size; top++) {
            const counts = reached[at][top] & (wanted[at + 1][Math.max(top, digit)] >> (digit > top ? 1 : 0));
            if (digit === top || !counts) continue;
            wanted[at][top] |= counts;
            kept |= bitOf(digit);
          }
        }
        if (!kept) return BROKEN;
        masks[cells[at]] = kept;
      }
      return 0;
    },
  };
}

export const skyscrapers: RuleKind<readonly OutsideClue[]> = {
  title,
  idea: {
    en: "A number in square brackets counts the digits, seen from there, that are higher than all before them.",
    de: "Eine Zahl in eckigen Klammern zählt von dort aus die Zahlen, die größer sind als alle davor.",
  },
  schema: lineClues,
  constraints: (clues) =>
    clues.map(({ cells, value }) =>
      clueMaker("skyscrapers", title)(visible(cells, value), (w) => ({
        en: `From ${w.cell(cells[0])} towards ${w.cell(cells[1])}, the digits that top all before them number ${value}.`,
        de: `Von ${w.cell(cells[0])} in Richtung ${w.cell(cells[1])} überragen genau ${value} der Zahlen alle davor.`,
      })),
    ),
  figures: outsideFigures((value) => `[${value}]`),
};

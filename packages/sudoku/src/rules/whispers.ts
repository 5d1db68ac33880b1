import type { CellLists } from "../model/rules.js";
import { chainsOf } from "./pruners/chain.js";
import { clueMaker, lineList, linesIn, type RuleKind } from "./rule-kind.js";

const title = { en: "German whispers", de: "Flüsterlinie" };

export const whispers: RuleKind<CellLists> = {
  title,
  idea: {
    en: "Neighbours on a green line differ by at least half the highest digit.",
    de: "Nachbarn auf einer grünen Linie unterscheiden sich um mindestens die Hälfte der höchsten Zahl.",
  },
  schema: lineList,
  constraints(lines, geometry) {
    const gap = Math.ceil(geometry.size / 2);
    const apart = chainsOf(geometry, (a, b) => Math.abs(a - b) >= gap);
    return lines.map((line) =>
      clueMaker("whispers", title)(apart(line), (w) => ({
        en: `Along ${w.cells(line)}, neighbours differ by at least ${gap}.`,
        de: `Entlang ${w.cells(line)} unterscheiden sich Nachbarn um mindestens ${gap}.`,
      })),
    );
  },
  figures: linesIn("#94dd9f"),
};

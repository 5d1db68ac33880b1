import type { CellLists } from "../model/rules.js";
import { chainsOf } from "./pruners/chain.js";
import { cellList, clueMaker, type Figure, GREY, lineList, linesIn, listOf, type RuleKind } from "./rule-kind.js";

const drawn = (lines: CellLists, color: string): Figure[] => [
  ...linesIn(color, 0.26)(lines),
  ...lines.map((line): Figure => ({ kind: "bulb", cells: [line[0]], fill: color, radius: 0.38 })),
];

const title = { en: "Thermometer", de: "Thermometer" };

export const thermometers: RuleKind<CellLists> = {
  title,
  idea: {
    en: "Digits rise along a thermometer, from its bulb.",
    de: "Auf einem Thermometer steigen die Zahlen von der Kugel an.",
  },
  schema: (size) => listOf(cellList(size, 1, size)),
  groups: (lines) => lines.map((cells) => ({ cells })),
  constraints(lines, geometry) {
    const rising = chainsOf(geometry, (digit, next) => digit < next);
    return lines.map((line) =>
      clueMaker("thermometer", title)(rising(line), (w) => ({
        en: `The digits rise along the thermometer of ${w.cells(line)}.`,
        de: `Auf dem Thermometer über ${w.cells(line)} steigen die Zahlen.`,
      })),
    );
  },
  figures: (lines) => drawn(lines, GREY),
};

const slowTitle = { en: "Slow thermometer", de: "Langsames Thermometer" };

export const slowThermometers: RuleKind<CellLists> = {
  title: slowTitle,
  idea: {
    en: "Digits rise or stay the same along a blue thermometer, from its bulb.",
    de: "Auf einem blauen Thermometer steigen die Zahlen von der Kugel an oder bleiben gleich.",
  },
  schema: lineList,
  constraints(lines, geometry) {
    const rising = chainsOf(geometry, (digit, next) => digit <= next);
    return lines.map((line) =>
      clueMaker("slow-thermometer", slowTitle)(rising(line), (w) => ({
        en: `The digits never fall along the thermometer of ${w.cells(line)}.`,
        de: `Auf dem Thermometer über ${w.cells(line)} fallen die Zahlen nie.`,
      })),
    );
  },
  figures: (lines) => drawn(lines, "#b5cdf5"),
};

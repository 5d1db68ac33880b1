import type { Geometry } from "../model/geometry.js";
import type { Phrase } from "../model/phrase.js";
import { chainsOf } from "./pruners/chain.js";
import { cellList, clueMaker, type Figure, type RuleKind } from "./rule-kind.js";

function extremes(id: "minimum" | "maximum", title: Phrase, idea: Phrase): RuleKind<readonly number[]> {
  const others = (cell: number, cells: readonly number[], geometry: Geometry): number[] =>
    geometry.neighbours(cell).filter((other) => !cells.includes(other));
  return {
    title,
    idea,
    schema: cellList,
    constraints(cells, geometry) {
      const rising = chainsOf(geometry, (a, b) => a < b);
      return cells.flatMap((cell) =>
        others(cell, cells, geometry).map((other) => {
          const [low, high] = id === "minimum" ? [cell, other] : [other, cell];
          return clueMaker(id, title)(rising([low, high]), (w) => ({
            en: `${w.cell(low)} is lower than ${w.cell(high)}.`,
            de: `${w.cell(low)} ist kleiner als ${w.cell(high)}.`,
          }));
        }),
      );
    },
    figures: (cells, geometry) => [
      { kind: "shade", cells },
      ...cells.map(
        (cell): Figure => ({
          kind: "chevrons",
          cells: [cell, ...others(cell, cells, geometry)],
          outward: id === "maximum",
        }),
      ),
    ],
  };
}

export const minimums = /* @__PURE__ */ extremes(
  "minimum",
  { en: "Minimum", de: "Minimum" },
  {
    en: "A cell with arrowheads pointing in is lower than the neighbours on those sides.",
    de: "Ein Feld mit Spitzen nach innen ist kleiner als die Nachbarn an diesen Seiten.",
  },
);

export const maximums = /* @__PURE__ */ extremes(
  "maximum",
  { en: "Maximum", de: "Maximum" },
  {
    en: "A cell with arrowheads pointing out is higher than the neighbours on those sides.",
    de: "Ein Feld mit Spitzen nach außen ist größer als die Nachbarn an diesen Seiten.",
  },
);

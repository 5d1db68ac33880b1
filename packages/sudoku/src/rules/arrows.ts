import * as v from "valibot";
import { type Geometry, range } from "../model/geometry.js";
import type { Arrow } from "../model/rules.js";
import { Sum } from "./pruners/sum.js";
import { cellList, clueMaker, type Figure, listOf, type RuleKind, wholeNumber } from "./rule-kind.js";

const title = { en: "Arrow", de: "Pfeil" };
const STROKE = "#8c959f";

export const arrows: RuleKind<readonly Arrow[]> = {
  title,
  idea: {
    en: "The digits along an arrow add up to the number in its circle.",
    de: "Die Zahlen auf einem Pfeil ergeben die Zahl in seinem Kreis.",
  },
  schema: (size) =>
    listOf(
      v.strictObject({
        bulb: cellList(size, 1, size > 9 ? 1 : 3),
        shaft: listOf(wholeNumber(0, size * size - 1), 1, size * size),
      }),
    ),
  constraints: (all, geometry) =>
    all.map(({ bulb, shaft }) => {
      const number = bulb.flatMap((cell, index) => range(10 ** (bulb.length - 1 - index)).map(() => cell));
      return clueMaker("arrow", title)(new Sum(geometry, 0, shaft, number), (w) => ({
        en: `The arrow over ${w.cells(shaft)} adds up to the number in ${w.cells(bulb)}.`,
        de: `Der Pfeil über ${w.cells(shaft)} ergibt die Zahl in ${w.cells(bulb)}.`,
      }));
    }),
  figures: (all, geometry) => [
    ...all.map(
      (arrow): Figure => ({
        kind: "line",
        cells: lineOfArrow(arrow, geometry),
        color: STROKE,
        width: 0.05,
        arrow: true,
      }),
    ),
    ...all.map(({ bulb }): Figure => ({ kind: "bulb", cells: bulb, fill: "#fff", stroke: STROKE, radius: 0.4 })),
  ],
};

/** The shaft, from the cell of the bulb that is nearest to it. */
export function lineOfArrow({ bulb, shaft }: Arrow, geometry: Geometry): number[] {
  const distance = (cell: number): number =>
    Math.hypot(geometry.rowOf(cell) - geometry.rowOf(shaft[0]), geometry.columnOf(cell) - geometry.columnOf(shaft[0]));
  return [bulb.reduce((a, b) => (distance(b) < distance(a) ? b : a)), ...shaft];
}

import * as v from "valibot";
import type { Constraint } from "../model/constraint.js";
import type { Geometry } from "../model/geometry.js";
import type { Dot, Rules } from "../model/rules.js";
import { chainsOf, neighbourPairs } from "./pruners/chain.js";
import { cellList, clueMaker, listOf, type RuleKind, wholeNumber } from "./rule-kind.js";

const title = { en: "Kropki dots", de: "Kropki-Punkte" };
const clue = /* @__PURE__ */ clueMaker("kropki", title);

const USUAL = { white: 1, black: 2 };

const joins = (color: Dot["color"], value: number, a: number, b: number): boolean =>
  color === "white" ? Math.abs(a - b) === value : a === value * b || b === value * a;

function dotted(geometry: Geometry, { cells, color, value = USUAL[color] }: Dot): Constraint {
  return clue(chainsOf(geometry, (a, b) => joins(color, value, a, b))(cells), (w) =>
    color === "white"
      ? {
          en: `By their white dot, ${w.cells(cells)} differ by ${value}.`,
          de: `Wegen des weißen Punkts unterscheiden sich ${w.cells(cells)} um ${value}.`,
        }
      : {
          en: `By their black dot, one of ${w.cells(cells)} is ${value} times the other.`,
          de: `Wegen des schwarzen Punkts ist von ${w.cells(cells)} eines das ${value}-Fache des anderen.`,
        },
  );
}

/** Neighbours without a dot are not as any dot of this colour would have them. */
function undotted(geometry: Geometry, dots: readonly Dot[], color: Dot["color"]): Constraint[] {
  const used = dots.filter((dot) => dot.color === color).map(({ value = USUAL[color] }) => value);
  const values = used.length > 0 ? [...new Set(used)] : [USUAL[color]];
  const apart = chainsOf(geometry, (a, b) => a !== b && !values.some((value) => joins(color, value, a, b)));
  return neighbourPairs(
    geometry,
    dots.map(({ cells }) => cells),
  ).map((cells) =>
    clue(apart(cells), (w) => ({
      en: `With no dot between them, ${w.cells(cells)} cannot differ by ${color === "black" ? "a factor of " : ""}${w.any(values)}.`,
      de: `Ohne Punkt dazwischen unterscheiden sich ${w.cells(cells)} nicht um ${color === "black" ? "den Faktor " : ""}${w.any(values)}.`,
    })),
  );
}

export const kropki: RuleKind<NonNullable<Rules["kropki"]>> = {
  title,
  idea: {
    en: "A white dot joins consecutive digits, and a black dot a digit and its double.",
    de: "Ein weißer Punkt verbindet aufeinanderfolgende Zahlen, ein schwarzer eine Zahl und ihr Doppeltes.",
  },
  schema(size) {
    const color = v.picklist(["white", "black"]);
    const dot = v.strictObject({ cells: cellList(size, 2, 2), color, value: v.optional(wholeNumber(1, size)) });
    return v.strictObject({ dots: listOf(dot), negative: v.optional(listOf(color, 0, 2)) });
  },
  constraints: ({ dots, negative = [] }, geometry) => [
    ...dots.map((dot) => dotted(geometry, dot)),
    ...negative.flatMap((color) => undotted(geometry, dots, color)),
  ],
  addition: ({ negative = [] }) =>
    negative.length > 1
      ? { en: "All dots are given.", de: "Alle Punkte sind angegeben." }
      : negative.map((color) => ({
          en: `All ${color} dots are given.`,
          de: `Alle ${color === "white" ? "weißen" : "schwarzen"} Punkte sind angegeben.`,
        }))[0],
  figures: ({ dots }) =>
    dots.map(({ cells, color, value = USUAL[color] }) => {
      const text = value === USUAL[color] ? undefined : `${value}`;
      return {
        kind: "dot",
        cells,
        fill: color === "white" ? "#fff" : "#000",
        stroke: "#000",
        radius: text ? 0.15 : 0.11,
        text,
      };
    }),
};

import * as v from "valibot";
import { type Geometry, range } from "../model/geometry.js";
import type { Phrase } from "../model/phrase.js";
import type { Rules } from "../model/rules.js";
import type { RuleKind } from "./rule-kind.js";

type Diagonals = NonNullable<Rules["diagonal"]>;

const diagonalsOf = (which: Diagonals, { size }: Geometry): { cells: number[]; name: Phrase }[] =>
  [
    { cells: range(size).map((k) => k * (size + 1)), name: { en: "the falling diagonal", de: "Diagonale ↘" } },
    { cells: range(size).map((k) => (k + 1) * (size - 1)), name: { en: "the rising diagonal", de: "Diagonale ↗" } },
  ].filter((_, index) => which !== ["rising", "falling"][index]);

export const diagonal: RuleKind<Diagonals> = {
  title: { en: "Diagonal", de: "Diagonale" },
  idea: {
    en: "Each marked diagonal holds every digit once.",
    de: "Jede markierte Diagonale enthält jede Zahl einmal.",
  },
  schema: () => v.picklist(["both", "falling", "rising"]),
  groups: diagonalsOf,
  figures: (which, geometry) => diagonalsOf(which, geometry).map(({ cells }) => ({ kind: "diagonal", cells })),
};

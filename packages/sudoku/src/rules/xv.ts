import * as v from "valibot";
import type { Rules } from "../model/rules.js";
import { chainsOf, neighbourPairs } from "./pruners/chain.js";
import { Sum } from "./pruners/sum.js";
import { cellList, clueMaker, flag, listOf, type RuleKind } from "./rule-kind.js";

const title = { en: "XV", de: "XV" };
const clue = /* @__PURE__ */ clueMaker("xv", title);

type Marks = NonNullable<Rules["xv"]>;

const marksOf = ({ x = [], v: fives = [] }: Marks): { cells: readonly number[]; letter: string; sum: number }[] => [
  ...x.map((cells) => ({ cells, letter: "X", sum: 10 })),
  ...fives.map((cells) => ({ cells, letter: "V", sum: 5 })),
];

export const xv: RuleKind<Marks> = {
  title,
  idea: {
    en: "Digits joined by an X add up to 10, and by a V to 5.",
    de: "Zahlen an einem X ergeben 10, an einem V 5.",
  },
  schema(size) {
    const pairs = v.optional(listOf(cellList(size, 2, 2)));
    return v.strictObject({ x: pairs, v: pairs, negative: v.optional(flag()) });
  },
  constraints(value, geometry) {
    const marks = marksOf(value);
    const neither = chainsOf(geometry, (a, b) => a !== b && a + b !== 5 && a + b !== 10);
    const unmarked = value.negative
      ? neighbourPairs(
          geometry,
          marks.map(({ cells }) => cells),
        )
      : [];
    return [
      ...marks.map(({ cells, letter, sum }) =>
        clue(new Sum(geometry, sum, cells), (w) => ({
          en: `By their ${letter}, ${w.cells(cells)} add up to ${sum}.`,
          de: `Wegen des ${letter} ergeben ${w.cells(cells)} zusammen ${sum}.`,
        })),
      ),
      ...unmarked.map((cells) =>
        clue(neither(cells), (w) => ({
          en: `With no X or V between them, ${w.cells(cells)} add up to neither 5 nor 10.`,
          de: `Ohne X oder V dazwischen ergeben ${w.cells(cells)} weder 5 noch 10.`,
        })),
      ),
    ];
  },
  addition: ({ negative }) => (negative ? { en: "All of them are given.", de: "Alle sind angegeben." } : undefined),
  figures: (value) =>
    marksOf(value).map(({ cells, letter }) => ({ kind: "dot", cells, fill: "#fff", radius: 0.17, text: letter })),
};

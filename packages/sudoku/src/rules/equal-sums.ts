import type { Constraint } from "../model/constraint.js";
import { type Geometry, range } from "../model/geometry.js";
import type { Phrase } from "../model/phrase.js";
import type { CellLists } from "../model/rules.js";
import { Sum } from "./pruners/sum.js";
import { clueMaker, lineList, linesIn, type RuleKind } from "./rule-kind.js";

/** Constraints that each two of the parts have the same sum. Those of a long line are held against the next few. */
const equalSums = (geometry: Geometry, id: string, title: Phrase, parts: CellLists): Constraint[] =>
  parts.flatMap((a, index) =>
    parts.slice(index + 1, index + geometry.size).map((b) =>
      clueMaker(id, title)(new Sum(geometry, 0, a, b), (w) => {
        const equation = [a, b].map((cells) => cells.map((cell) => w.cell(cell)).join(" + ")).join(" = ");
        return { en: `By their line, ${equation}.`, de: `Wegen ihrer Linie gilt ${equation}.` };
      }),
    ),
  );

/** The line, cut wherever it leaves a box. A loop has no cut where it closes. */
function passesOf(line: readonly number[], { regions }: Geometry): number[][] {
  const isLoop = line.length > 2 && line[0] === line.at(-1);
  const passes: number[][] = [];
  line.forEach((cell, at) => {
    if (at === 0 || regions[cell] !== regions[line[at - 1]]) passes.push([]);
    passes[passes.length - 1].push(cell);
  });
  if (isLoop && passes.length > 1) passes[0].push(...(passes.pop() as number[]).slice(0, -1));
  return passes;
}

const regionTitle = { en: "Region sum line", de: "Regionssummen-Linie" };

export const regionSumLines: RuleKind<CellLists> = {
  title: regionTitle,
  idea: {
    en: "A blue line has the same sum on each pass through a box.",
    de: "Eine blaue Linie hat bei jedem Weg durch eine Box dieselbe Summe.",
  },
  schema: lineList,
  constraints: (lines, geometry) =>
    lines.flatMap((line) => equalSums(geometry, "region-sum-line", regionTitle, passesOf(line, geometry))),
  figures: linesIn("#96d4f7"),
};

const zipperTitle = { en: "Zipper line", de: "Reißverschluss-Linie" };

export const zipperLines: RuleKind<CellLists> = {
  title: zipperTitle,
  idea: {
    en: "On a lavender line, cells equally far from the middle have the same sum: the middle digit, if there is one.",
    de: "Auf einer fliederfarbenen Linie haben Felder mit gleichem Abstand zur Mitte dieselbe Summe: die mittlere Zahl, falls es eine gibt.",
  },
  schema: lineList,
  constraints: (lines, geometry) =>
    lines.flatMap((line) => {
      const pairs = range(Math.ceil(line.length / 2)).map((at) =>
        2 * at + 1 === line.length ? [line[at]] : [line[at], line[line.length - 1 - at]],
      );
      return equalSums(geometry, "zipper-line", zipperTitle, pairs.reverse());
    }),
  figures: linesIn("#c9c2f5"),
};

import * as v from "valibot";
import type { Constraint } from "../model/constraint.js";
import type { Geometry } from "../model/geometry.js";
import type { Phrase } from "../model/phrase.js";
import type { CellLists, Rules } from "../model/rules.js";
import { chainsOf } from "./pruners/chain.js";
import { cellList, clueMaker, GREY, lineList, linesIn, listOf, type RuleKind } from "./rule-kind.js";

/** Constraints that each cell equals the one at its place in the copy. */
function copied(
  geometry: Geometry,
  id: string,
  title: Phrase,
  cells: readonly number[],
  copy: readonly number[],
): Constraint[] {
  const equal = chainsOf(geometry, (a, b) => a === b);
  return cells.map((cell, at) =>
    clueMaker(id, title)(equal([cell, copy[at]]), (w) => ({
      en: `By the ${id}, ${w.cells([cell, copy[at]])} hold the same digit.`,
      de: `${w.cells([cell, copy[at]])} enthalten dieselbe Zahl (${title.de}).`,
    })),
  );
}

const cloneTitle = { en: "Clone", de: "Klon" };

export const clones: RuleKind<NonNullable<Rules["clones"]>> = {
  title: cloneTitle,
  idea: {
    en: "Shaded areas with the same number hold the same digits in the same places.",
    de: "Graue Flächen mit derselben Nummer enthalten dieselben Zahlen an denselben Stellen.",
  },
  schema: (size) =>
    listOf(
      v.pipe(
        v.strictObject({ cells: cellList(size, 1), copy: cellList(size, 1) }),
        v.check(({ cells, copy }) => cells.length === copy.length, "The two areas differ in size"),
      ),
    ),
  constraints: (all, geometry) => all.flatMap(({ cells, copy }) => copied(geometry, "clone", cloneTitle, cells, copy)),
  figures: (all) =>
    all.flatMap(({ cells, copy }, pair) => [
      { kind: "shade", cells, label: `${pair + 1}a` },
      { kind: "shade", cells: copy, label: `${pair + 1}b` },
    ]),
};

const palindromeTitle = { en: "Palindrome", de: "Palindrom" };

export const palindromes: RuleKind<CellLists> = {
  title: palindromeTitle,
  idea: {
    en: "A grey line reads the same from both ends.",
    de: "Eine graue Linie liest sich von beiden Enden gleich.",
  },
  schema: lineList,
  constraints: (lines, geometry) =>
    lines.flatMap((line) =>
      copied(geometry, "palindrome", palindromeTitle, line.slice(0, line.length >> 1), line.toReversed()),
    ),
  figures: linesIn(GREY),
};

import type { Geometry } from "../model/geometry.js";
import { flag, type RuleKind } from "./rule-kind.js";

/** Each two cells that one of these moves, down and to the right, joins. */
const pairsBy = (geometry: Geometry, moves: readonly (readonly number[])[]): { cells: number[] }[] =>
  geometry.cells.flatMap((cell) =>
    moves
      .flatMap(([down, right]) => geometry.shifted(cell, down, right) ?? [])
      .map((other) => ({ cells: [cell, other] })),
  );

export const antiKnight: RuleKind<boolean> = {
  title: { en: "Anti-knight", de: "Anti-Springer" },
  idea: {
    en: "Cells a knight's move apart hold different digits.",
    de: "Felder im Abstand eines Springerzugs enthalten verschiedene Zahlen.",
  },
  schema: flag,
  groups: (_, plain) =>
    pairsBy(plain, [
      [1, -2],
      [1, 2],
      [2, -1],
      [2, 1],
    ]),
};

export const antiKing: RuleKind<boolean> = {
  title: { en: "Anti-king", de: "Anti-König" },
  idea: {
    en: "Cells that touch at a corner hold different digits.",
    de: "Felder, die sich an einer Ecke berühren, enthalten verschiedene Zahlen.",
  },
  schema: flag,
  groups: (_, plain) =>
    pairsBy(plain, [
      [1, -1],
      [1, 1],
    ]),
};

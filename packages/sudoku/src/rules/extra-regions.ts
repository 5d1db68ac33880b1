import { SudokuError } from "../model/errors.js";
import { type Geometry, range } from "../model/geometry.js";
import type { Phrase } from "../model/phrase.js";
import type { CellLists } from "../model/rules.js";
import { cellList, flag, listOf, type RuleKind } from "./rule-kind.js";

const numbered = (groups: CellLists, en: string, de: string): { cells: readonly number[]; name: Phrase }[] =>
  groups.map((cells, index) => ({ cells, name: { en: `${en} ${index + 1}`, de: `${de} ${index + 1}` } }));

export const extraRegions: RuleKind<CellLists> = {
  title: { en: "Extra regions", de: "Zusatzregionen" },
  idea: { en: "No digit repeats in a shaded region.", de: "In einer grauen Region wiederholt sich keine Zahl." },
  schema: (size) => listOf(cellList(size, 1, size), 0, 4 * size),
  groups: (groups) => numbered(groups, "extra region", "Zusatzregion"),
  figures: (groups) =>
    groups.map((cells, at) => ({ kind: "shade", cells, label: groups.length > 1 ? `#${at + 1}` : undefined })),
};

export function windowsOf({ size, box }: Geometry): number[][] {
  if (!box || box.rows !== box.columns)
    throw new SudokuError("bad-grid", "Windoku needs square boxes, as in a 9x9 grid.");
  const side = box.rows;
  const starts = range(side - 1).map((k) => 1 + k * (side + 1));
  return starts.flatMap((top) =>
    starts.map((left) => range(size).map((k) => (top + Math.floor(k / side)) * size + left + (k % side))),
  );
}

export const windoku: RuleKind<boolean> = {
  title: { en: "Windoku", de: "Fenster-Sudoku" },
  idea: { en: "Each shaded window holds every digit once.", de: "Jedes graue Fenster enthält jede Zahl einmal." },
  schema: flag,
  groups: (_, plain) => numbered(windowsOf(plain), "window", "Fenster"),
  figures: (_, geometry) => windowsOf(geometry).map((cells) => ({ kind: "shade", cells })),
};

export const disjointGroups: RuleKind<boolean> = {
  title: { en: "Disjoint groups", de: "Disjunkte Gruppen" },
  idea: {
    en: "Cells at the same place in their boxes hold different digits.",
    de: "Felder an derselben Stelle ihrer Boxen enthalten verschiedene Zahlen.",
  },
  schema: flag,
  groups: (_, { size, houses }) =>
    numbered(
      range(size).map((place) => houses.slice(2 * size).map((box) => box[place])),
      "disjoint group",
      "Positionsgruppe",
    ),
};

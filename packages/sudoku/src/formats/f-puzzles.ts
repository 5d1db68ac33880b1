// f-puzzles' JSON, and its links, which hold that JSON compressed. Cells are named R1C1, and R0C1 lies above the grid.
import lzString from "lz-string";
import * as v from "valibot";
import { SudokuError } from "../model/errors.js";
import { type Geometry, range, regionsOfBox, usualBox } from "../model/geometry.js";
import { type Grid, withRules } from "../model/grid.js";
import { requireGrid } from "../model/grid-check.js";
import type { Dot, OutsideClue, Rules } from "../model/rules.js";
import { lineOfArrow } from "../rules/arrows.js";
import { geometryOf } from "../rules/compile.js";
import { windowsOf } from "../rules/extra-regions.js";
import { outsideOf } from "../rules/rule-kind.js";
import { regionRules, unsupported } from "./variants.js";

// Their names for the rules that have the same shape as ours.
const FLAGS = {
  antiknight: "antiKnight",
  antiking: "antiKing",
  disjointgroups: "disjointGroups",
  nonconsecutive: "nonConsecutive",
} as const;
const LINES = {
  thermometer: "thermometers",
  slowthermometer: "slowThermometers",
  palindrome: "palindromes",
  betweenline: "betweenLines",
  renban: "renbans",
  whispers: "whispers",
  regionsumline: "regionSumLines",
  entropicline: "entropicLines",
  zipperline: "zipperLines",
} as const;
const CELLS = { odd: "odd", even: "even", minimum: "minimums", maximum: "maximums" } as const;
const AREAS = { columnindexer: "columnIndexers", rowindexer: "rowIndexers" } as const;
const OUTSIDE = { sandwichsum: "sandwiches", xsum: "xSums", skyscraper: "skyscrapers" } as const;
const DOTS = { difference: "white", ratio: "black" } as const;
const OTHER_RULES = [
  "diagonal+",
  "diagonal-",
  "extraregion",
  "killercage",
  "littlekillersum",
  "arrow",
  "xv",
  "negative",
  "clone",
  "quadruple",
];
const DRAWINGS = ["line", "circle", "rectangle", "text", "cage"];
const NO_RULES = [
  "size",
  "grid",
  "title",
  "author",
  "ruleset",
  "solution",
  "highlightConflicts",
  "disabledlogic",
  "truecandidatesoptions",
  "successMessage",
];

function schemas() {
  const name = v.pipe(v.string(), v.regex(/^R\d+C\d+$/i));
  const names = v.optional(v.array(name), []);
  const number = v.nullish(v.union([v.number(), v.string()]));
  const marks = v.nullish(v.array(v.number()), []);
  const cell = v.object({
    value: number,
    given: v.nullish(v.boolean()),
    region: v.nullish(v.number()),
    centerPencilMarks: marks,
    cornerPencilMarks: marks,
    givenPencilMarks: marks,
    c: v.optional(v.unknown()),
    cArray: v.optional(v.unknown()),
  });
  return {
    puzzle: v.object({
      size: v.pipe(v.number(), v.integer(), v.minValue(4), v.maxValue(25)),
      grid: v.array(v.array(cell)),
      ruleset: v.nullish(v.string()),
      negative: v.nullish(v.array(v.string()), []),
    }),
    clues: v.nullish(
      v.array(
        v.object({
          cell: v.optional(name, "R0C0"),
          cells: names,
          cloneCells: names,
          lines: v.optional(v.array(v.array(name)), []),
          value: number,
          values: marks,
        }),
      ),
      [],
    ),
  };
}

function parsed<Schema extends v.GenericSchema>(schema: Schema, value: unknown, where: string): v.InferOutput<Schema> {
  const { issues, output } = v.safeParse(schema, value, { abortEarly: true });
  if (!issues) return output;
  const path = [where, v.getDotPath(issues[0])].filter(Boolean).join(".");
  throw new SudokuError(
    "bad-grid",
    `The f-puzzles data cannot be used${path && ` at ${path}`}. ${issues[0].message.slice(0, 100)}.`,
  );
}

const isSet = (value: unknown): boolean => Boolean(value) && !(Array.isArray(value) && value.length === 0);
const hasValue = ({ value }: { value?: unknown }): boolean => value !== undefined && value !== null && value !== "";
const placeOf = (name: string): number[] => (name.match(/\d+/g) ?? []).map((number) => Number(number) - 1);
const withoutUnset = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => isSet(value))) as T;
const mapped = <Name, Value>(table: Record<string, Name>, read: (theirs: string) => Value): Record<string, Value> =>
  Object.fromEntries(Object.entries(table).map(([theirs, ours]) => [ours, read(theirs)]));

/** Names what the setter drew, other than the pictures of rules that the data also states. */
function drawingsIn(data: Record<string, unknown>, known: readonly string[], hasColours: boolean): string {
  const isOwn = (item?: { fromConstraint?: unknown }): boolean => {
    const rule = `${item?.fromConstraint}`.toLowerCase().replaceAll(" ", "");
    return !(known.includes(rule) && isSet(data[rule]));
  };
  const drawn = DRAWINGS.filter((name) => isSet(data[name]) && [data[name] as object].flat().some(isOwn));
  if (hasColours) drawn.push("cell colours");
  return drawn.length > 0 ? `The setter also drew: ${drawn.join(", ")}.` : "";
}

export function gridOfFPuzzle(data: Record<string, unknown>): Grid {
  const schema = schemas();
  const { size, grid, ruleset, negative } = parsed(schema.puzzle, data, "");
  const cells = grid.flat();

  // Refuse what would otherwise be ignored.
  const known = [FLAGS, LINES, CELLS, AREAS, OUTSIDE, DOTS]
    .flatMap(Object.keys)
    .concat(OTHER_RULES, DRAWINGS, NO_RULES);
  const cluesOf = (name: string) => parsed(schema.clues, data[name], name);
  const unknown = [
    ...Object.keys(data).filter((name) => !known.includes(name) && isSet(data[name])),
    ...negative.filter((name) => name !== "ratio" && name !== "xv").map((name) => `negative ${name}`),
    ...(cluesOf("whispers").some((clue) => hasValue(clue) && Number(clue.value) !== Math.ceil(size / 2))
      ? ["whispers with another difference"]
      : []),
    ...cluesOf("xv").flatMap((clue) => (hasValue(clue) && !/^[XV]$/i.test(`${clue.value}`) ? `xv ${clue.value}` : [])),
    ...(cells.some(({ region }) => region === null) ? ["cells outside every region"] : []),
  ];
  if (unknown.length > 0) throw unsupported(unknown);

  // Translate the clues.
  const cellAt = (name: string): number => {
    const [row, column] = placeOf(name);
    if (Math.min(row, column) >= 0 && Math.max(row, column) < size) return size * row + column;
    throw new SudokuError(
      "bad-grid",
      `The f-puzzles data names the cell ${name.slice(0, 20)}, which is not in a ${size}x${size} grid.`,
    );
  };
  const lineFrom = (name: string): number[] => {
    const [row, column] = placeOf(name);
    const line = range(size).map((at) => (row < 0 || row >= size ? size * at + column : size * row + at));
    return Math.max(row, column) >= size ? line.reverse() : line;
  };
  const dots = Object.entries(DOTS).flatMap(([name, color]) =>
    cluesOf(name).map(
      (clue): Dot => ({ cells: clue.cells.map(cellAt), color, ...(hasValue(clue) && { value: Number(clue.value) }) }),
    ),
  );
  const [x, five] = ["X", "V"].map((letter) =>
    cluesOf("xv")
      .filter(({ value }) => String(value).toUpperCase() === letter)
      .map((clue) => clue.cells.map(cellAt)),
  );
  const xv = withoutUnset({ x, v: five, negative: negative.includes("xv") });
  const [rising, falling] = [data["diagonal+"], data["diagonal-"]];
  const boxes = regionsOfBox(usualBox(size) ?? { rows: 1, columns: size });
  const rules: Rules = withoutUnset({
    ...regionRules(
      size,
      boxes.map((box, cell) => cells[cell]?.region ?? box),
    ),
    ...mapped(FLAGS, (name) => Boolean(data[name])),
    ...mapped(LINES, (name) => cluesOf(name).flatMap(({ lines }) => lines.map((line) => line.map(cellAt)))),
    ...mapped(CELLS, (name) => [...new Set(cluesOf(name).map(({ cell }) => cellAt(cell)))]),
    ...mapped(AREAS, (name) => [...new Set(cluesOf(name).flatMap((clue) => clue.cells.map(cellAt)))]),
    ...mapped(OUTSIDE, (name) =>
      cluesOf(name)
        .filter(hasValue)
        .map(({ cell, value }) => ({ cells: lineFrom(cell), value: Number(value) })),
    ),
    diagonal: rising && falling ? "both" : rising ? "rising" : falling ? "falling" : undefined,
    extraRegions: cluesOf("extraregion").map((clue) => clue.cells.map(cellAt)),
    cages: cluesOf("killercage").map((clue) => ({
      cells: clue.cells.map(cellAt),
      ...(hasValue(clue) && Number(clue.value) !== 0 && { sum: Number(clue.value) }),
    })),
    littleKillers: cluesOf("littlekillersum")
      .filter(hasValue)
      .map((clue) => ({ cells: clue.cells.map(cellAt), value: Number(clue.value) })),
    arrows: cluesOf("arrow").flatMap((clue) =>
      clue.lines
        .filter((line) => line.length > 1)
        .map((line) => ({ bulb: clue.cells.map(cellAt).sort((a, b) => a - b), shaft: line.slice(1).map(cellAt) })),
    ),
    kropki: negative.includes("ratio") ? { dots, negative: ["black"] } : dots.length > 0 ? { dots } : undefined,
    xv: Object.keys(xv).length > 0 ? xv : undefined,
    clones: cluesOf("clone").map((clue) => ({ cells: clue.cells.map(cellAt), copy: clue.cloneCells.map(cellAt) })),
    quadruples: cluesOf("quadruple")
      .filter(({ values }) => values.length > 0)
      .map((clue) => ({ cells: clue.cells.map(cellAt), digits: clue.values })),
    givenMarks: cells.flatMap(({ givenPencilMarks: digits }, cell) =>
      digits.length > 0 ? { cells: [cell], digits } : [],
    ),
    description: [
      ruleset,
      drawingsIn(
        data,
        known,
        cells.some(({ c, cArray }) => isSet(c) || isSet(cArray)),
      ),
    ]
      .filter(Boolean)
      .join("\n"),
  });

  // Read the digits and the player's marks.
  const digits = cells.map(({ value }) => Number(value ?? 0));
  const candidates = cells.map((cell) =>
    [...new Set([...cell.centerPencilMarks, ...cell.cornerPencilMarks])].sort((a, b) => a - b),
  );
  const givens = cells.map(({ given }, cell) => Boolean(given && digits[cell]));
  const result = withRules({ digits, givens, ...(candidates.some(isSet) && { candidates }) }, rules);
  requireGrid(result, geometryOf(result.rules).size);
  return result;
}

function outsideClue(
  { cells, value }: OutsideClue,
  geometry: Geometry,
): { cell: string; value: string; direction: string } {
  const { row, column, down, right } = outsideOf(cells, geometry);
  return {
    cell: `R${row + 1}C${column + 1}`,
    value: `${value}`,
    direction: (down > 0 ? "D" : "U") + (right > 0 ? "R" : "L"),
  };
}

export function fPuzzleOf({ digits, givens, candidates, rules = {} }: Grid): object {
  const geometry = geometryOf(rules);
  const { size, regions, houses } = geometry;
  const nameOf = (cell: number): string => geometry.cellName(cell).toUpperCase();
  const area = (cells: readonly number[]): { cells: string[] } => ({ cells: cells.map(nameOf) });
  const each = <Name extends keyof Rules>(
    table: Record<string, Name>,
    write: (value: NonNullable<Rules[Name]>) => unknown,
  ): object =>
    Object.fromEntries(Object.entries(table).map(([theirs, ours]) => [theirs, rules[ours] && write(rules[ours])]));
  const boxes = regionsOfBox(usualBox(size) ?? { rows: 1, columns: size });
  const { diagonal, kropki, xv } = rules;
  const allowed = (cell: number): readonly number[] | undefined =>
    rules.givenMarks
      ?.filter(({ cells }) => cells.includes(cell))
      .map((clue) => clue.digits)
      .reduce<readonly number[] | undefined>(
        (all, own) => all?.filter((digit) => own.includes(digit)) ?? own,
        undefined,
      );
  const cellOf = (cell: number): object => ({
    ...withoutUnset({
      value: digits[cell],
      given: givens[cell],
      centerPencilMarks: candidates?.[cell],
      givenPencilMarks: allowed(cell),
    }),
    ...(regions[cell] !== boxes[cell] && { region: regions[cell] }),
  });
  return withoutUnset({
    size,
    ruleset: rules.description,
    grid: houses.slice(0, size).map((row) => row.map(cellOf)),
    ...each(FLAGS, Boolean),
    ...each(LINES, (lines) => lines.map((line) => ({ lines: [line.map(nameOf)] }))),
    ...each(CELLS, (cells) => cells.map((cell) => ({ cell: nameOf(cell) }))),
    ...each(AREAS, (cells) => cells.length > 0 && [area(cells)]),
    ...each(OUTSIDE, (clues) => clues.map((clue) => ({ ...outsideClue(clue, geometry), direction: undefined }))),
    ...Object.fromEntries(
      Object.entries(DOTS).map(([name, color]) => [
        name,
        kropki?.dots
          .filter((dot) => dot.color === color)
          .map(({ cells, value }) => ({ ...area(cells), value: value?.toString() })),
      ]),
    ),
    nonconsecutive: rules.nonConsecutive || kropki?.negative?.includes("white"),
    negative: [kropki?.negative?.includes("black") && "ratio", xv?.negative && "xv"].filter(Boolean),
    "diagonal+": diagonal && diagonal !== "falling",
    "diagonal-": diagonal && diagonal !== "rising",
    extraregion: [...(rules.windoku ? windowsOf(geometry) : []), ...(rules.extraRegions ?? [])].map(area),
    killercage: rules.cages?.map(({ cells, sum }) => ({ ...area(cells), value: sum?.toString() })),
    littlekillersum: rules.littleKillers?.map((clue) => ({ ...area(clue.cells), ...outsideClue(clue, geometry) })),
    arrow: rules.arrows?.map((arrow) => ({ ...area(arrow.bulb), lines: [lineOfArrow(arrow, geometry).map(nameOf)] })),
    xv: (["x", "v"] as const).flatMap(
      (letter) => xv?.[letter]?.map((cells) => ({ ...area(cells), value: letter.toUpperCase() })) ?? [],
    ),
    clone: rules.clones?.map(({ cells, copy }) => ({ ...area(cells), cloneCells: copy.map(nameOf) })),
    quadruple: rules.quadruples?.map(({ cells, digits: values }) => ({ ...area(cells), values })),
  });
}

/** The packed data of an f-puzzles link, of SudokuPad's link to one, or alone. */
const PACKED = /(?:f-puzzles\.com\/?\?load=|[/=]fpuz(?:zles)?|^(?:fpuz(?:zles)?)?)(N4[\w+/=% -]*)/;
/** Far longer than any real link. What is packed can grow with the square of its length. */
const LONGEST_PACKED = 40_000;

export const isFPuzzlesLink = (text: string): boolean => PACKED.test(text);

export function readFPuzzlesLink(text: string): Grid {
  // Mail and chat programs escape the link's signs, or turn its pluses into spaces.
  const packed = (PACKED.exec(text)?.[1] ?? "")
    .replace(/%2B|%20| /gi, "+")
    .replace(/%2F/gi, "/")
    .replace(/%3D/gi, "=");
  if (packed.length > LONGEST_PACKED)
    throw new SudokuError("bad-grid", `The link has over ${LONGEST_PACKED} characters. Give the puzzle's JSON.`);
  let data: Record<string, unknown>;
  try {
    data = JSON.parse(lzString.decompressFromBase64(packed) || "");
  } catch {
    throw new SudokuError("bad-grid", "The f-puzzles link is damaged or cut off. Copy all of it.");
  }
  return gridOfFPuzzle(data);
}

export const writeFPuzzlesLink = (grid: Grid): string =>
  `https://www.f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify(fPuzzleOf(grid)))}`;

// Parsers of the flags' values.
import {
  LEVELS,
  type Level,
  PAPERS,
  type Rules,
  type SheetOptions,
  TECHNIQUES,
  type Technique,
} from "@puzzlewerk/sudoku";
import { InvalidArgumentError } from "commander";

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };

const itemsOf = (text: string): string[] => text.split(",").map((item) => item.trim());

function chosen<Name extends string>(kind: string, name: string, names: readonly Name[]): Name {
  if (names.includes(name as Name)) return name as Name;
  throw new InvalidArgumentError(`"${name}" is no ${kind}. Choose from: ${names.join(", ")}.`);
}

export const techniqueList = (text: string): Technique[] =>
  itemsOf(text).map((name) => chosen("technique", name, TECHNIQUES));

/** A run of puzzles of one level. */
export interface LevelRun {
  level?: Level;
  count?: number;
}

/** "easy", "easy,hard" or "easy:20,hard:5". */
export const levelRuns = (text: string): LevelRun[] =>
  itemsOf(text).map((item) => {
    const [name, count] = item.split(":");
    return { level: chosen("level", name, LEVELS), count: count === undefined ? count : wholeNumber(1, 1e9)(count) };
  });

/** The rules that need no clues, so that a name says all. */
export const NAMED_RULES: Record<string, Rules> = {
  diagonal: { diagonal: "both" },
  "falling-diagonal": { diagonal: "falling" },
  "rising-diagonal": { diagonal: "rising" },
  windoku: { windoku: true },
  "disjoint-groups": { disjointGroups: true },
  "anti-knight": { antiKnight: true },
  "anti-king": { antiKing: true },
  "non-consecutive": { nonConsecutive: true },
};

/** Takes the names of `NAMED_RULES` and some `others`, however they are hyphenated, and adds them to earlier ones. */
export const ruleList =
  (...others: string[]) =>
  (text: string, earlier: string[] = []): string[] => {
    const names = [...Object.keys(NAMED_RULES), ...others];
    const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]|s$/g, "");
    const found = itemsOf(text).map((item) => {
      const name = names.find((known) => plain(known) === plain(item));
      if (name) return name;
      const cure = "A rule with clues, such as a thermometer, must come with its puzzle, in an f-puzzles link or JSON";
      throw new InvalidArgumentError(
        `The rule "${item}" is not supported here. These are: ${names.join(", ")}. ${cure}.`,
      );
    });
    return [...earlier, ...found];
  };

export function boxShape(text: string): Rules["box"] {
  const [, rows, columns] = /^(\d\d?)x(\d\d?)$/i.exec(text)?.map(Number) ?? [];
  if (rows * columns >= 4 && rows * columns <= 25) return { rows, columns };
  throw new InvalidArgumentError("Give a box's rows and columns, such as 2x3, with 4 to 25 cells in all.");
}

/** A cell's row and column, from 1. */
export interface Place {
  row: number;
  column: number;
}

export function place(text: string): Place {
  const [, row, column] = /^r([1-9]\d?)c([1-9]\d?)$/i.exec(text) ?? [];
  if (row) return { row: Number(row), column: Number(column) };
  const [, letter, number] = /^([a-y])([1-9]\d?)$/i.exec(text) ?? [];
  if (letter) return { row: Number(number), column: Number.parseInt(letter, 36) - 9 };
  throw new InvalidArgumentError("Name a cell by row and column, as r1c5, or by column letter and row, as e1.");
}

const MILLIMETRES: Record<string, number> = { mm: 1, cm: 10, in: 25.4 };

export function paperSize(text: string): SheetOptions["paper"] {
  const name = text.toLowerCase();
  if (Object.hasOwn(PAPERS, name)) return name as keyof typeof PAPERS;
  const [, width, height, unit] = /^([\d.]+)x([\d.]+)(mm|cm|in)$/.exec(name) ?? [];
  if (unit) return { width: Number(width) * MILLIMETRES[unit], height: Number(height) * MILLIMETRES[unit] };
  throw new InvalidArgumentError(
    `Choose from ${Object.keys(PAPERS).join(", ")}, or give a size such as 170x240mm or 8.5x8.5in.`,
  );
}

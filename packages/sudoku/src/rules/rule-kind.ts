import * as v from "valibot";
import type { Constraint, Pruner } from "../model/constraint.js";
import type { ExtraHouse, Geometry } from "../model/geometry.js";
import type { Phrase } from "../model/phrase.js";
import type { CellLists, OutsideClue, Rules } from "../model/rules.js";

/** A part of a rule's picture. Sizes are in cells, and a figure on several cells sits at their middle. */
export type Figure = {
  readonly cells: readonly number[];
} /** A label in each cell tells areas apart that are shaded alike. */ & (
  | { readonly kind: "shade"; readonly label?: string }
  /** A thin line through the cells, from corner to corner. */
  | { readonly kind: "diagonal" }
  | { readonly kind: "cage"; readonly text?: string }
  | { readonly kind: "line"; readonly color: string; readonly width: number; readonly arrow?: boolean }
  /** A round blot along the cells. */
  | { readonly kind: "bulb"; readonly fill: string; readonly stroke?: string; readonly radius: number }
  | {
      readonly kind: "dot";
      readonly fill: string;
      readonly stroke?: string;
      readonly radius: number;
      readonly text?: string;
    }
  | { readonly kind: "square" }
  /** Small arrowheads from the first cell towards the others, or away from them. */
  | { readonly kind: "chevrons"; readonly outward: boolean }
  /** Text outside the grid, before the first cell of a row, column or diagonal. */
  | { readonly kind: "outside"; readonly text: string }
);

/** All that the package knows of one rule: a row of the table. `Value` is the rule's field of `Rules`. */
export interface RuleKind<Value> {
  readonly title: Phrase;
  /** The rule, in a sentence for the player. */
  readonly idea: Phrase;
  /** A second sentence, for a form of the rule that its picture does not show. */
  addition?(value: Value): Phrase | undefined;
  schema(size: number): v.GenericSchema<unknown, Value>;
  /** Groups of cells whose digits differ. A named one of full size is a house. `plain` has only lines and boxes. */
  groups?(value: Value, plain: Geometry): readonly (Pick<ExtraHouse, "cells"> & Partial<ExtraHouse>)[];
  constraints?(value: Value, geometry: Geometry, rules: Rules): Constraint[];
  figures?(value: Value, geometry: Geometry): Figure[];
}

/** Makes the constraints of one rule. */
export const clueMaker =
  (id: string, title: Phrase) =>
  (pruner: Pruner, says: Constraint["says"]): Constraint => ({ id, title, pruner, says });

export const GREY = "#c4c9cf";

export const linesIn =
  (color: string, width = 0.16) =>
  (lines: CellLists): Figure[] =>
    lines.map((cells) => ({ kind: "line", cells, color, width }));

export const outsideFigures =
  (text: (value: number) => string) =>
  (clues: readonly OutsideClue[]): Figure[] =>
    clues.map(({ cells, value }) => ({ kind: "outside", cells, text: text(value) }));

/** Where the clue of a line or diagonal stands, and the step from there into the grid. */
export function outsideOf(
  [first, second]: readonly number[],
  geometry: Geometry,
): { row: number; column: number; down: number; right: number } {
  const [row, column] = [geometry.rowOf(first), geometry.columnOf(first)];
  // A diagonal of one cell cuts off a corner.
  const down = second === undefined ? (row ? -1 : 1) : Math.sign(geometry.rowOf(second) - row);
  const right = second === undefined ? (column ? 1 : -1) : Math.sign(geometry.columnOf(second) - column);
  return { row: row - down, column: column - right, down, right };
}

type Schema<T> = v.GenericSchema<unknown, T>;

/** More clues of one kind than any puzzle has. */
const MOST_CLUES = 2500;

export const flag = (): Schema<boolean> => v.boolean();

export const wholeNumber = (min: number, max: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const listOf = <T>(item: Schema<T>, min = 0, max = MOST_CLUES): Schema<T[]> =>
  v.pipe(v.array(item), v.minLength(min), v.maxLength(max));

/** Different cells. */
export const cellList = (size: number, min = 0, max = size * size): Schema<number[]> =>
  v.pipe(
    listOf(wholeNumber(0, size * size - 1), min, max),
    v.check((cells) => new Set(cells).size === cells.length, "A cell is listed twice"),
  );

/** Lines, which may cross themselves or close a loop. */
export const lineList = (size: number): Schema<number[][]> =>
  listOf(listOf(wholeNumber(0, size * size - 1), 1, size * size));

export const digitClues = (size: number): Schema<{ cells: number[]; digits: number[] }[]> =>
  listOf(v.strictObject({ cells: cellList(size, 1), digits: listOf(wholeNumber(1, size), 1, size) }));

/** Clues for a whole row or column, read from either end. */
export const lineClues = (size: number): Schema<OutsideClue[]> =>
  listOf(
    v.strictObject({
      cells: v.pipe(
        cellList(size, size, size),
        v.check((cells) => {
          const step = cells[1] - cells[0];
          const isLine = Math.abs(step) === size || (Math.abs(step) === 1 && Math.min(...cells) % size === 0);
          return isLine && cells.every((cell, index) => cell === cells[0] + index * step);
        }, "The cells are no row or column"),
      ),
      value: wholeNumber(0, size ** 3),
    }),
  );

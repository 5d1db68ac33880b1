import { CELLS, columnOf, rowOf } from "../model/geometry.js";
import type { Grid } from "../model/grid.js";
import { centredText, element } from "./element.js";

/** The side of a cell, and of the grid, in the drawing's units. */
export const CELL = 60;
export const SIDE = 9 * CELL;

export const INK = "#1b1f24";

export type Point = readonly [x: number, y: number];

export const centreOf = (cell: number): Point => [(columnOf(cell) + 0.5) * CELL, (rowOf(cell) + 0.5) * CELL];

/** Pencil marks sit as on a telephone's keys. */
export function markCentreOf(cell: number, digit: number): Point {
  const [x, y] = centreOf(cell);
  return [x + 18 * (((digit - 1) % 3) - 1), y + 18 * (Math.floor((digit - 1) / 3) - 1)];
}

export function drawRules(): string {
  const path = (lines: number[]): string => lines.map((k) => `M${k * CELL} 0V${SIDE}M0 ${k * CELL}H${SIDE}`).join("");
  return (
    element("path", { class: "cell-rule", d: path([1, 2, 4, 5, 7, 8]), stroke: "#8c959f", "stroke-width": 1 }) +
    element("path", {
      class: "box-rule",
      d: path([0, 3, 6, 9]),
      stroke: INK,
      "stroke-width": 3,
      "stroke-linecap": "square",
    })
  );
}

export function drawDigits({ digits, givens }: Grid): string {
  const group = (isGiven: boolean): string[] =>
    CELLS.filter((cell) => digits[cell] && givens[cell] === isGiven).map((cell) =>
      centredText(...centreOf(cell), 36, String(digits[cell])),
    );
  return (
    element("g", { class: "given", fill: INK, "font-weight": "bold" }, ...group(true)) +
    element("g", { class: "entry", fill: "#1d5fbf" }, ...group(false))
  );
}

export function drawMarks({ digits, candidates = [] }: Grid): string {
  const marks = candidates.flatMap((marked, cell) =>
    digits[cell] ? [] : marked.map((digit) => centredText(...markCentreOf(cell, digit), 14, String(digit))),
  );
  return element("g", { class: "mark", fill: "#424a53" }, ...marks);
}

import { type Geometry, range } from "../model/geometry.js";
import type { Grid } from "../model/grid.js";
import { symbolOf } from "../model/wording.js";
import { geometryOf } from "../rules/compile.js";
import type { Figure } from "../rules/rule-kind.js";
import { rulesInForce } from "../rules/table.js";
import { centredText, element } from "./element.js";

/** The side of a cell, in the drawing's units. */
export const CELL = 60;

export const INK = "#1b1f24";

export type Point = readonly [x: number, y: number];

/** Where things go in the drawing of one grid. */
export class Canvas {
  readonly geometry: Geometry;
  readonly figures: readonly Figure[];
  readonly side: number;
  /** The room on every side for clues outside the grid. */
  readonly margin: number;
  /** The distance between pencil marks. */
  readonly markPitch: number;
  private readonly marksAcross: number;
  /** Cages' sums take the top of their cells. */
  private readonly markDrop: number;

  constructor({ rules }: Grid) {
    this.geometry = geometryOf(rules);
    this.figures = rulesInForce(rules).flatMap(({ kind, value }) => kind.figures?.(value, this.geometry) ?? []);
    this.side = this.geometry.size * CELL;
    this.margin = this.figures.some(({ kind }) => kind === "outside") ? 0.8 * CELL : 0;
    const hasCages = this.figures.some(({ kind }) => kind === "cage");
    this.marksAcross = Math.ceil(Math.sqrt(this.geometry.size));
    this.markPitch = (hasCages ? 39 : 54) / Math.max(3, this.marksAcross);
    this.markDrop = hasCages ? 5 : 0;
  }

  centreOf(cell: number): Point {
    return [(this.geometry.columnOf(cell) + 0.5) * CELL, (this.geometry.rowOf(cell) + 0.5) * CELL];
  }

  /** Pencil marks sit as on a telephone's keys. */
  markCentreOf(cell: number, digit: number): Point {
    const [[x, y], across] = [this.centreOf(cell), this.marksAcross];
    const down = Math.ceil(this.geometry.size / across);
    const [column, row] = [
      ((digit - 1) % across) - (across - 1) / 2,
      Math.floor((digit - 1) / across) - (down - 1) / 2,
    ];
    return [x + this.markPitch * column, y + this.markDrop + this.markPitch * row];
  }
}

export function drawLines({ geometry, side }: Canvas): string {
  const { size, cells, regions } = geometry;
  const thin = range(size)
    .slice(1)
    .map((k) => `M${k * CELL} 0V${side}M0 ${k * CELL}H${side}`);
  const walls = cells.flatMap((cell) => {
    const [x, y] = [geometry.columnOf(cell) * CELL, geometry.rowOf(cell) * CELL];
    return [
      x > 0 && regions[cell] !== regions[cell - 1] ? `M${x} ${y}v${CELL}` : "",
      y > 0 && regions[cell] !== regions[cell - size] ? `M${x} ${y}h${CELL}` : "",
    ];
  });
  return (
    element("path", { class: "cell-rule", d: thin.join(""), stroke: "#8c959f", "stroke-width": 1 }) +
    element("path", {
      class: "box-rule",
      d: `M0 0H${side}V${side}H0Z${walls.join("")}`,
      fill: "none",
      stroke: INK,
      // Large grids are printed smaller, and irregular walls must be followed by eye.
      "stroke-width": Math.max(geometry.box ? 3 : 4.5, size / 3),
      "stroke-linecap": "square",
    })
  );
}

export function drawDigits(canvas: Canvas, { digits, givens, rules }: Grid): string {
  const group = (isGiven: boolean): string[] =>
    canvas.geometry.cells
      .filter((cell) => digits[cell] && givens[cell] === isGiven)
      .map((cell) =>
        centredText(...canvas.centreOf(cell), digits.length > 81 ? 32 : 36, symbolOf(digits[cell], rules?.symbols)),
      );
  return (
    element("g", { class: "given", fill: INK, "font-weight": "bold" }, ...group(true)) +
    element("g", { class: "entry", fill: "#1d5fbf" }, ...group(false))
  );
}

export function drawMarks(canvas: Canvas, { digits, candidates = [], rules }: Grid): string {
  const size = (canvas.markPitch * (digits.length > 81 ? 12.5 : 14)) / 18;
  const marks = candidates.flatMap((marked, cell) =>
    digits[cell]
      ? []
      : marked.map((digit) => centredText(...canvas.markCentreOf(cell, digit), size, symbolOf(digit, rules?.symbols))),
  );
  return element("g", { class: "mark", fill: "#424a53" }, ...marks);
}

// The pictures of a puzzle's rules.
import { type Figure, outsideOf } from "../rules/rule-kind.js";
import { type Canvas, CELL, INK, type Point } from "./board.js";
import { centredText, element } from "./element.js";

/** These go under the grid's lines, and the others over them. */
const UNDER: readonly Figure["kind"][] = ["shade", "diagonal", "line", "bulb", "square"];
const CAGE_INSET = 5;
const ROUND = { fill: "none", "stroke-linecap": "round", "stroke-linejoin": "round" };

const pathThrough = (points: readonly Point[]): string =>
  `M${points.map(([x, y]) => `${+x.toFixed(1)} ${+y.toFixed(1)}`).join("L")}`;

/** Two strokes that meet at the tip, and point along the direction. */
function arrowhead([x, y]: Point, [dx, dy]: Point, length: number): string {
  const [u, v] = [dx, dy].map((part) => (part * length) / (Math.hypot(dx, dy) || 1));
  return pathThrough([
    [x - u - v, y - v + u],
    [x, y],
    [x - u + v, y - v - u],
  ]);
}

/** The walls of a cage, set in from its cells' edges. A wall runs on where the cage does, and turns in at an inner corner. */
function cageOutline({ geometry }: Canvas, cells: readonly number[], centres: readonly Point[]): string {
  const reach = CELL / 2 - CAGE_INSET;
  return cells
    .flatMap((cell, index) => {
      const has = (right: number, down: number): boolean => cells.includes(geometry.shifted(cell, down, right) ?? -1);
      const [x, y] = centres[index];
      return [
        [0, -1],
        [1, 0],
        [0, 1],
        [-1, 0],
      ]
        .filter(([dx, dy]) => !has(dx, dy))
        .map(([dx, dy]) =>
          pathThrough(
            [1, -1].map((sign): Point => {
              const [ax, ay] = [sign * Math.abs(dy), sign * Math.abs(dx)];
              const length = !has(ax, ay) ? reach : CELL / 2 + (has(ax + dx, ay + dy) ? CAGE_INSET : 0);
              return [x + dx * reach + ax * length, y + dy * reach + ay * length];
            }),
          ),
        );
    })
    .join("");
}

function drawFigure(canvas: Canvas, figure: Figure): string {
  const centres = figure.cells.map((cell) => canvas.centreOf(cell));
  const square = ([x, y]: Point, side: number, fill: string): string =>
    element("rect", { x: x - side / 2, y: y - side / 2, width: side, height: side, fill });
  const stroke = (d: string, color: string, width: number): string =>
    element("path", { d, stroke: color, "stroke-width": width, ...ROUND });
  switch (figure.kind) {
    case "shade":
      return centres.map((centre) => square(centre, CELL, "#e3e6e9")).join("");
    case "diagonal": {
      const [[x0], [x1]] = centres;
      return stroke(
        x0 < x1 ? `M0 0L${canvas.side} ${canvas.side}` : `M${canvas.side} 0L0 ${canvas.side}`,
        "#9aa3ad",
        2,
      );
    }
    case "square":
      return square(centres[0], 0.72 * CELL, "#c4c9cf");
    case "line": {
      const [[x0, y0], [x1, y1]] = [centres.at(-2) ?? centres[0], centres[centres.length - 1]];
      const tip: Point = [x1 + 0.2 * (x1 - x0), y1 + 0.2 * (y1 - y0)];
      const d = figure.arrow
        ? pathThrough([...centres, tip]) + arrowhead(tip, [x1 - x0, y1 - y0], 8)
        : pathThrough(centres);
      return stroke(d, figure.color, figure.width * CELL);
    }
    case "bulb": {
      const [width, [cx, cy]] = [2 * figure.radius * CELL, centres[0]];
      const blot = (color: string, across: number): string =>
        centres.length > 1
          ? stroke(pathThrough(centres), color, across)
          : element("circle", { cx, cy, r: across / 2, fill: color });
      return (figure.stroke ? blot(figure.stroke, width + 3) : "") + blot(figure.fill, width - (figure.stroke ? 3 : 0));
    }
    case "dot": {
      const [cx, cy] = [0, 1].map((axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length);
      const rows = figure.text?.split("\n") ?? [];
      const fill = figure.fill === "#000" ? "#fff" : INK;
      return (
        element("circle", {
          cx,
          cy,
          r: figure.radius * CELL,
          fill: figure.fill,
          stroke: figure.stroke ?? "none",
          "stroke-width": 1.5,
        }) +
        rows
          .map((row, at) =>
            centredText(cx, cy + 12 * (at - (rows.length - 1) / 2), figure.stroke ? 12 : 18, row, { fill }),
          )
          .join("")
      );
    }
    case "chevrons": {
      const [[x, y], ...others] = centres;
      const [sign, share] = figure.outward ? [1, 0.45] : [-1, 0.35];
      const heads = others.map(([ox, oy]) =>
        arrowhead([x + share * (ox - x), y + share * (oy - y)], [sign * (ox - x), sign * (oy - y)], 5),
      );
      return stroke(heads.join(""), INK, 1.5);
    }
    case "cage": {
      const [x, y] = canvas.centreOf(Math.min(...figure.cells)).map((part) => part - CELL / 2 + 2.5);
      const outline = element("path", {
        d: cageOutline(canvas, figure.cells, centres),
        fill: "none",
        stroke: INK,
        "stroke-width": 1,
        "stroke-dasharray": "4 3",
      });
      if (!figure.text) return outline;
      const width = 8.5 * figure.text.length + 1.5;
      return (
        outline +
        element("rect", { class: "paper", x, y, width, height: 14, fill: "#fff" }) +
        centredText(x + width / 2, y + 7, 15, figure.text, { fill: INK })
      );
    }
    case "outside": {
      const { row, column, down, right } = outsideOf(figure.cells, canvas.geometry);
      const [x, y] = [(column + 0.5 + 0.08 * right) * CELL, (row + 0.5 + 0.08 * down) * CELL];
      const tip: Point = [x + 21 * right, y + 21 * down];
      const pointer =
        down && right
          ? stroke(pathThrough([[x + 12 * right, y + 12 * down], tip]) + arrowhead(tip, [right, down], 4), INK, 1.5)
          : "";
      return centredText(x, y, 22, figure.text, { fill: INK }) + pointer;
    }
  }
}

/** The figures under the grid's lines, or those over them. */
export function drawFigures(canvas: Canvas, layer: "under" | "over"): string {
  const figures = canvas.figures.filter(({ kind }) => UNDER.includes(kind) === (layer === "under"));
  const order = (figure: Figure): number => UNDER.indexOf(figure.kind);
  return figures
    .sort((a, b) => order(a) - order(b))
    .map((figure) => element("g", { class: `clue clue-${figure.kind}` }, drawFigure(canvas, figure)))
    .concat(layer === "over" ? drawShadeLabels(canvas) : [])
    .join("");
}

/** Areas may overlap, so a cell's labels stand together, in its corner. */
function drawShadeLabels(canvas: Canvas): string[] {
  const labels = new Map<number, string>();
  for (const figure of canvas.figures) {
    if (figure.kind !== "shade" || !figure.label) continue;
    for (const cell of figure.cells) labels.set(cell, `${labels.get(cell) ?? ""} ${figure.label}`.trim());
  }
  return [...labels].map(([cell, text]) => {
    const [x, y] = canvas.centreOf(cell);
    return centredText(x + CELL / 2 - 3 - 3 * text.length, y + CELL / 2 - 7, 11, text, {
      class: "clue clue-label",
      fill: INK,
    });
  });
}

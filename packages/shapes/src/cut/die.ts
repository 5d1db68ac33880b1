import { type Curve, curveThrough, meanOf, moveCurve, type Point, pointsOf, type Size } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";

/** One piece of a die, in the pixels of the finished puzzle. */
export interface Stamp {
  outline: Curve;
  /** The mean of its corners. */
  centre: Point;
}

/** How far a corner may stray from the regular grid, as a share of a cell. */
const CORNER_PLAY = 0.06;
const POINTS_PER_SPAN = 8;

/** Makes the pieces of a puzzle, by rows. No two cuts are alike. */
export function makeDie({ cols, rows }: Grid, cell: Size, random: () => number): Stamp[] {
  const within = (reach: number): number => reach * (2 * random() - 1);
  const table = <T>(make: (col: number, row: number) => T): T[][] =>
    Array.from({ length: rows + 1 }, (_, row) => Array.from({ length: cols + 1 }, (_, col) => make(col, row)));
  const corners = table((col, row) => ({
    x: cell.width * (col + (col % cols === 0 ? 0 : within(CORNER_PLAY))),
    y: cell.height * (row + (row % rows === 0 ? 0 : within(CORNER_PLAY))),
  }));
  const cutBetween = (from: Point, to: Point | undefined, straight: boolean): Point[] => {
    if (!to || straight) return [from, to ?? from];
    const knob = knobCurve(within, Math.min(cell.width, cell.height) / Math.hypot(to.x - from.x, to.y - from.y));
    return pointsOf(moveCurve({ cos: to.x - from.x, sin: to.y - from.y, dx: from.x, dy: from.y }, knob));
  };
  const across = table((col, row) => cutBetween(corners[row][col], corners[row][col + 1], row % rows === 0));
  const down = table((col, row) => cutBetween(corners[row][col], corners[row + 1]?.[col], col % cols === 0));
  return Array.from({ length: cols * rows }, (_, index) => {
    const [col, row] = [index % cols, Math.floor(index / cols)];
    const sides = [
      across[row][col],
      down[row][col + 1],
      across[row + 1][col].toReversed(),
      down[row][col].toReversed(),
    ];
    return {
      outline: curveThrough(sides.flatMap((side) => side.slice(1))),
      centre: meanOf(sides.map(([corner]) => corner)),
    };
  });
}

/** A cut from (0, 0) to (1, 0): two shoulders, a neck and a head, on a random side. */
function knobCurve(within: (reach: number) => number, scale: number): Curve {
  const sign = within(1) < 0 ? -1 : 1;
  const middle = 0.5 + within(0.06);
  const base = within(0.03);
  const lean = within(0.03);
  const neck = 0.085 + within(0.015);
  const head = neck + 0.075 + within(0.02);
  const tall = 0.25 + within(0.025);
  const at = (x: number, y: number): Point => ({ x: middle + scale * x, y: sign * scale * (base + y) });
  return spline([
    { x: 0, y: 0 },
    { x: 0.18, y: within(0.025) },
    at(-neck - 0.05, -0.025 + within(0.015)),
    at(-neck + 0.02, 0.055 + within(0.015)),
    at(-head + lean, 0.15 + within(0.02)),
    at(-0.5 * head + lean, tall + within(0.015)),
    at(0.5 * head + lean, tall + within(0.015)),
    at(head + lean, 0.15 + within(0.02)),
    at(neck - 0.02, 0.055 + within(0.015)),
    at(neck + 0.05, -0.025 + within(0.015)),
    { x: 0.82, y: within(0.025) },
    { x: 1, y: 0 },
  ]);
}

/** The quadratic B-spline of some control points, from the first to the last. */
function spline(controls: Point[]): Curve {
  const last = controls.length - 1;
  const points = [controls[0]];
  for (let k = 1; k < last; k++) {
    const from = points[points.length - 1];
    const to = k + 1 === last ? controls[last] : meanOf([controls[k], controls[k + 1]]);
    for (let step = 1; step <= POINTS_PER_SPAN; step++) {
      const t = step / POINTS_PER_SPAN;
      const mix = (axis: "x" | "y"): number =>
        (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * controls[k][axis] + t * t * to[axis];
      points.push({ x: mix("x"), y: mix("y") });
    }
  }
  return curveThrough(points);
}

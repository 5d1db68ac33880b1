import { type Curve, moveCurve, type Point, scanOutline } from "@puzzlewerk/imaging";

/** Cells across a piece, and pieces across the window. */
const CELLS = 72;
const WINDOW = 3.4;

/** All that differs from the ground near a point, however faintly, less what belongs to known pieces. */
export class Ink {
  private readonly across = Math.round(CELLS * WINDOW);
  private readonly values = new Float32Array(this.across ** 2);
  private readonly cell: number;
  private readonly origin: Point;

  /** `size` is a piece's width. */
  constructor(
    isInk: (x: number, y: number) => boolean,
    readonly centre: Point,
    readonly size: number,
    known: Curve[],
  ) {
    const { across, values } = this;
    const cell = size / CELLS;
    const origin = { x: centre.x - (cell * across) / 2, y: centre.y - (cell * across) / 2 };
    [this.cell, this.origin] = [cell, origin];
    for (let row = 0; row < 2 * across; row++) {
      for (let col = 0; col < 2 * across; col++) {
        if (isInk(origin.x + ((col + 0.5) * cell) / 2, origin.y + ((row + 0.5) * cell) / 2))
          values[(row >> 1) * across + (col >> 1)] += 0.25;
      }
    }
    const toCells = { cos: 1 / cell, sin: 0, dx: -origin.x / cell, dy: -origin.y / cell };
    for (const outline of known) {
      scanOutline({ width: across, height: across }, moveCurve(toCells, outline), (col, row) => {
        for (const step of [0, -1, 1, -across, across]) values[row * across + col + step] = 0;
      });
    }
  }

  /** The share of a point's cell that is inked. */
  at(x: number, y: number): number {
    const col = Math.floor((x - this.origin.x) / this.cell);
    const row = Math.floor((y - this.origin.y) / this.cell);
    return col < 0 || col >= this.across ? 0 : (this.values[row * this.across + col] ?? 0);
  }
}

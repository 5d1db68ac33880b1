import { boxOf } from "@puzzlewerk/imaging";
import type { Rim } from "./rim.js";

/** A field covers this many steps around its fragment. */
const MARGIN = 10;

/** Tells where any point lies from a rim, by a table of the nearest rim point for each square step. */
export class Field {
  readonly rim: Rim;
  /** Set by `probe`: the distance from the rim, which is negative inside the fragment. */
  gap = 0;
  /** Set by `probe`: how far along the rim from its nearest point, in steps. */
  along = 0;
  private readonly left: number;
  private readonly top: number;
  private readonly cols: number;
  private readonly rows: number;
  /** Twice the nearest point's index, plus 1 inside the fragment. */
  private readonly cells: Uint16Array;

  constructor(rim: Rim) {
    const box = boxOf(rim.points);
    this.rim = rim;
    this.left = box.left - MARGIN;
    this.top = box.top - MARGIN;
    this.cols = Math.ceil(box.right - box.left) + 2 * MARGIN;
    this.rows = Math.ceil(box.bottom - box.top) + 2 * MARGIN;
    this.cells = new Uint16Array(this.cols * this.rows);
    this.spreadNearest();
    this.markInside();
  }

  /** The index of the nearest rim point, or -1 far outside. */
  probe(x: number, y: number): number {
    const u = x - this.left;
    const v = y - this.top;
    if (!(u >= 0 && v >= 0 && u < this.cols && v < this.rows)) return -1;
    const cell = this.cells[(v | 0) * this.cols + (u | 0)];
    const { points, normals } = this.rim;
    const at = cell & ~1;
    const dx = x - points[at];
    const dy = y - points[at + 1];
    const square = dx * dx + dy * dy;
    this.along = dx * normals[at + 1] - dy * normals[at];
    // Beyond a sharp tip the normal says nothing about the side.
    if (square < 4) this.gap = -(dx * normals[at] + dy * normals[at + 1]);
    else this.gap = cell & 1 ? -Math.sqrt(square) : Math.sqrt(square);
    return cell >> 1;
  }

  /** Danielsson's distance transform: two sweeps, in which each cell tries its neighbours' nearest points. */
  private spreadNearest(): void {
    const { cols, rows, cells, left, top } = this;
    const { points } = this.rim;
    const least = new Float32Array(cells.length).fill(Infinity);
    const offer = (col: number, row: number, at: number): void => {
      const dx = left + col + 0.5 - points[at];
      const dy = top + row + 0.5 - points[at + 1];
      const cell = row * cols + col;
      if (dx * dx + dy * dy >= least[cell]) return;
      least[cell] = dx * dx + dy * dy;
      cells[cell] = at;
    };
    for (let at = 0; at < points.length; at += 2) {
      const [col, row] = [Math.floor(points[at] - left), Math.floor(points[at + 1] - top)];
      for (let k = 0; k < 9; k++) offer(col + (k % 3) - 1, row + Math.floor(k / 3) - 1, at);
    }
    for (const way of [1, -1]) {
      for (let row = way > 0 ? 1 : rows - 2; row >= 0 && row < rows; row += way) {
        for (let col = 0; col < cols; col++) offer(col, row, cells[(row - way) * cols + col]);
        for (let col = 1; col < cols; col++) offer(col, row, cells[row * cols + col - 1]);
        for (let col = cols - 2; col >= 0; col--) offer(col, row, cells[row * cols + col + 1]);
      }
    }
  }

  private markInside(): void {
    const { cols, cells, left, top } = this;
    const { points } = this.rim;
    for (let at = 0, before = points.length - 2; at < points.length; before = at, at += 2) {
      const [y0, y1] = [points[before + 1] - top - 0.5, points[at + 1] - top - 0.5];
      for (let row = Math.ceil(Math.min(y0, y1)); row < Math.max(y0, y1); row++) {
        const x = points[before] + ((row - y0) / (y1 - y0)) * (points[at] - points[before]);
        cells[row * cols + Math.ceil(x - left - 0.5)] ^= 1;
      }
    }
    for (let cell = 1; cell < cells.length; cell++) cells[cell] ^= cells[cell - 1] & 1;
  }
}

import { type Box, type Curve, clamp, moveCurve, type Point, type Size, scanOutline } from "@puzzlewerk/imaging";

/** A label tries this many directions, at these distances from its piece, in piece widths. */
const DIRECTIONS = 16;
const REACHES = [0.6, 0.75, 0.9];
/** Covering print costs 1 for a label's whole area; each piece width of distance costs this much. */
const DISTANCE_COST = 0.25;
/** Covering another label costs this many times more than covering print. */
const LABEL_WEIGHT = 8;

/** Keeps track of what is covered on a drawing, in coarse cells, to find bare ground for labels. */
export class FreeGround {
  private readonly cell: number;
  private readonly size: Size;
  private readonly taken: Uint8Array;

  /** `unit` is a piece's width. */
  constructor(
    { width, height }: Size,
    private readonly unit: number,
    outlines: Curve[],
  ) {
    this.cell = Math.max(2, unit / 16);
    this.size = { width: Math.ceil(width / this.cell), height: Math.ceil(height / this.cell) };
    this.taken = new Uint8Array(this.size.width * this.size.height);
    for (const outline of outlines) {
      scanOutline(this.size, moveCurve({ cos: 1 / this.cell, sin: 0, dx: 0, dy: 0 }, outline), (x, y) => {
        this.taken[y * this.size.width + x] = 1;
      });
    }
  }

  /** Takes the barest spot for a label near a piece's centre; in a crowd, that is the centre itself. */
  claim(centre: Point, label: Size): Point {
    let best = { spot: centre, cost: 0.6 * this.costAt(centre, label) };
    for (const reach of REACHES) {
      for (let step = 0; step < DIRECTIONS; step++) {
        const angle = Math.PI / 2 + (2 * Math.PI * step) / DIRECTIONS;
        const spot = {
          x: centre.x + reach * this.unit * Math.cos(angle),
          y: centre.y + reach * this.unit * Math.sin(angle),
        };
        const cost = this.costAt(spot, label) + DISTANCE_COST * reach;
        if (cost < best.cost) best = { spot, cost };
      }
    }
    this.reserve(best.spot, label);
    return best.spot;
  }

  /** Keeps labels off a mark. */
  reserve(spot: Point, size: Size): void {
    const { left, top, right, bottom } = this.cellsUnder(spot, size);
    const { width, height } = this.size;
    for (let y = Math.max(top, 0); y < Math.min(bottom, height); y++) {
      this.taken.fill(LABEL_WEIGHT, y * width + clamp(left, 0, width), y * width + clamp(right, 0, width));
    }
  }

  private costAt(spot: Point, label: Size): number {
    const { left, top, right, bottom } = this.cellsUnder(spot, label);
    const { width, height } = this.size;
    let sum = 0;
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++)
        sum += x < 0 || y < 0 || x >= width || y >= height ? LABEL_WEIGHT : this.taken[y * width + x];
    }
    return sum / ((right - left) * (bottom - top));
  }

  private cellsUnder({ x, y }: Point, { width, height }: Size): Box {
    const [left, top] = [Math.floor((x - width / 2) / this.cell), Math.floor((y - height / 2) / this.cell)];
    return {
      left,
      top,
      right: Math.ceil((x + width / 2) / this.cell),
      bottom: Math.ceil((y + height / 2) / this.cell),
    };
  }
}

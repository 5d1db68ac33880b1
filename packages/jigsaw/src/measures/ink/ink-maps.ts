import type { Tiles } from "../../model/tiles.js";
import { brightness, type Tones } from "./tones.js";

/** The bits of a pixel's marks. The first three are shades; the others say that ink lies within some columns. */
export const FAINT = 0;
export const INK = 1;
export const SOLID = 2;
export const FIRST_HALO = 3;
const HALOS_IN_STROKES = [0.5, 1.5, 4];

/**
 * Tiles turned so that the seams of interest are upright, with a byte of marks for each pixel.
 * They are stored by columns, with blank rows round each, so that a probe can run down a seam without checks.
 */
export class InkMaps {
  readonly count: number;
  readonly width: number;
  readonly height: number;
  /** The usual width of a pen stroke, which sets every other length. */
  readonly stroke: number;
  /** How far each halo bit looks to either side. */
  readonly halos: readonly number[];
  readonly marks: Uint8Array;
  /** The blank rows above and below each column. */
  readonly padding: number;
  readonly stride: number;

  /** Map `piece * turns.length + i` is the piece after `turns[i]` clockwise quarter turns. */
  constructor(tiles: Tiles, turns: readonly number[], tones: Tones, stroke: number) {
    this.count = tiles.count * turns.length;
    [this.width, this.height] = turns[0] & 1 ? [tiles.height, tiles.width] : [tiles.width, tiles.height];
    this.stroke = stroke;
    this.halos = HALOS_IN_STROKES.map((strokes) => Math.ceil(strokes * stroke));
    this.padding = Math.ceil(4 * stroke) + 8;
    this.stride = this.height + this.padding;
    this.marks = new Uint8Array(this.count * this.width * this.stride + this.padding);
    const shades = new Uint8Array(256).map((_, level) => {
      const darkness = (tones.paper - level) / (tones.paper - tones.ink);
      return darkness > 0.8 ? 0b111 : darkness > 0.5 ? 0b011 : darkness > 0.25 ? 0b001 : 0;
    });
    for (let map = 0; map < this.count; map++) {
      this.mark(map, tiles, Math.floor(map / turns.length), turns[map % turns.length], shades);
    }
  }

  /** The index of a column's top pixel in `marks`. */
  columnAt(map: number, x: number): number {
    return (map * this.width + x) * this.stride + this.padding;
  }

  /** The number of ink pixels in each row, between two columns. */
  profile(map: number, from = 0, to = this.width): Float32Array {
    const { marks, height } = this;
    const counts = new Float32Array(height);
    for (let x = from; x < to; x++) {
      const column = this.columnAt(map, x);
      for (let y = 0; y < height; y++) counts[y] += (marks[column + y] >> INK) & 1;
    }
    return counts;
  }

  private mark(map: number, tiles: Tiles, piece: number, turns: number, shades: Uint8Array): void {
    const { marks, width, height, stride, halos } = this;
    const stepX = [1, -tiles.width, -1, tiles.width][turns];
    const stepY = [tiles.width, 1, -tiles.width, -1][turns];
    const corner = piece * width * height - Math.min(stepX, 0) * (width - 1) - Math.min(stepY, 0) * (height - 1);
    const top = this.columnAt(map, 0);
    for (let y = 0; y < height; y++) {
      let lastInk = -Infinity;
      for (let x = 0; x < width; x++) {
        const shade = shades[brightness(tiles.data, 4 * (corner + x * stepX + y * stepY))];
        if (shade === 0) continue;
        marks[top + x * stride + y] |= shade;
        if (shade < 1 << INK) continue;
        for (let halo = 0; halo < halos.length; halo++) {
          const reach = halos[halo];
          const last = Math.min(x + reach, width - 1);
          for (let near = Math.max(x - reach, lastInk + reach + 1, 0); near <= last; near++) {
            marks[top + near * stride + y] |= 1 << (FIRST_HALO + halo);
          }
        }
        lastInk = x;
      }
    }
  }
}

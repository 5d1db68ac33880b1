// A fern (Özuysal, Fua and Lepetit 2007) reads a few fixed pixels and takes their bits as a code.
// Here each reads eight on either side of a cut. Small ferns follow strokes, and large ones see whole glyphs.
import type { Random } from "@puzzlewerk/placement";
import { FAINT, FIRST_HALO, INK, type InkMaps, SOLID } from "./ink-maps.js";

/** The way that a side's probes look from the cut: leftwards into a right side, rightwards into a left side. */
export type Facing = -1 | 1;

export const FERNS = 12;
export const PROBES = 8;
/** The sizes of the smallest and the largest fern, in strokes. */
const SMALLEST = 0.8;
const LARGEST = 3.6;

export class Probes {
  /** The columns that any probe may read, from the cut inwards. */
  readonly reach: number;
  private readonly maps: InkMaps;
  private readonly words: DataView;
  /** By fern: the probes left of the cut, and those right of it. Each is an offset in the marks and a bit. */
  private readonly probes: Int32Array[][];

  constructor(maps: InkMaps, deepest: number, random: Random) {
    this.maps = maps;
    this.words = new DataView(maps.marks.buffer);
    this.reach = Math.max(1, Math.min(deepest, Math.ceil(1.5 * LARGEST * maps.stroke)));
    this.probes = Array.from({ length: FERNS }, (_, fern) => {
      const size = maps.stroke * SMALLEST * (LARGEST / SMALLEST) ** (fern / (FERNS - 1));
      return [this.scatter(size, -1, random), this.scatter(size, 1, random)];
    });
  }

  /** Writes a fern's codes for `rows` rows from an index of the maps' marks, four rows at a time. */
  read(fern: number, start: number, facing: Facing, codes: DataView, offset: number, rows: number): void {
    const { words } = this;
    const probes = this.probes[fern][facing > 0 ? 1 : 0];
    for (let row = 0; row < rows; row += 4) {
      let four = 0;
      for (let i = 0; i < PROBES; i++) {
        four |= ((words.getInt32(start + row + probes[2 * i], true) >> probes[2 * i + 1]) & 0x01010101) << i;
      }
      codes.setInt32(offset + row, four, true);
    }
  }

  private scatter(size: number, facing: Facing, random: Random): Int32Array {
    const probes: [offset: number, bit: number][] = [];
    for (let tries = 0; probes.length < PROBES; tries++) {
      const depth = Math.min(this.reach - 1, Math.floor(random() ** 2 * 1.5 * size));
      const drop = Math.round((2 * random() - 1) * size);
      const shade = random() < 0.5 ? INK : random() < 0.5 ? FAINT : SOLID;
      // A halo must not see across the cut.
      const halo = this.maps.halos.findLastIndex((radius) => radius <= depth);
      const bit = halo >= 0 && random() < 0.3 ? FIRST_HALO + halo : shade;
      const offset = facing * depth * this.maps.stride + drop;
      // A tiny tile has too few pixels for all to differ.
      if (tries > 100 || probes.every((probe) => probe[0] !== offset || probe[1] !== bit)) probes.push([offset, bit]);
    }
    return Int32Array.from(probes.flat());
  }
}

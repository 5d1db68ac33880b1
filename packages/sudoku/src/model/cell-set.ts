import { PEERS } from "./geometry.js";
import { countBits } from "./masks.js";

/** An immutable set of cells, as one 27-bit mask for each band of three rows. */
export class CellSet {
  constructor(
    readonly top: number,
    readonly middle: number,
    readonly bottom: number,
  ) {}

  static of(cells: readonly number[]): CellSet {
    let [top, middle, bottom] = [0, 0, 0];
    for (const cell of cells) {
      if (cell < 27) top |= 1 << cell;
      else if (cell < 54) middle |= 1 << (cell - 27);
      else bottom |= 1 << (cell - 54);
    }
    return new CellSet(top, middle, bottom);
  }

  /** The cells that see every one of these. */
  static seeingAll(cells: readonly number[]): CellSet {
    peerSets ??= PEERS.map(CellSet.of);
    let seeing = peerSets[cells[0]];
    for (let index = 1; index < cells.length; index++) seeing = seeing.and(peerSets[cells[index]]);
    return seeing;
  }

  get empty(): boolean {
    return (this.top | this.middle | this.bottom) === 0;
  }

  get size(): number {
    return countBits(this.top) + countBits(this.middle) + countBits(this.bottom);
  }

  /** The first cell, by rows, of a set that is not empty. */
  get first(): number {
    const band = this.top || this.middle || this.bottom;
    return (this.top ? 31 : this.middle ? 58 : 85) - Math.clz32(band & -band);
  }

  and(other: CellSet): CellSet {
    return new CellSet(this.top & other.top, this.middle & other.middle, this.bottom & other.bottom);
  }

  or(other: CellSet): CellSet {
    return new CellSet(this.top | other.top, this.middle | other.middle, this.bottom | other.bottom);
  }

  minus(other: CellSet): CellSet {
    return new CellSet(this.top & ~other.top, this.middle & ~other.middle, this.bottom & ~other.bottom);
  }

  meets(other: CellSet): boolean {
    return ((this.top & other.top) | (this.middle & other.middle) | (this.bottom & other.bottom)) !== 0;
  }

  within(other: CellSet): boolean {
    return ((this.top & ~other.top) | (this.middle & ~other.middle) | (this.bottom & ~other.bottom)) === 0;
  }

  toArray(): number[] {
    const cells: number[] = [];
    for (let rest = this.top; rest; rest &= rest - 1) cells.push(31 - Math.clz32(rest & -rest));
    for (let rest = this.middle; rest; rest &= rest - 1) cells.push(58 - Math.clz32(rest & -rest));
    for (let rest = this.bottom; rest; rest &= rest - 1) cells.push(85 - Math.clz32(rest & -rest));
    return cells;
  }
}

let peerSets: readonly CellSet[] | undefined;

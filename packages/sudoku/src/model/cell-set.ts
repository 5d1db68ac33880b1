import type { Geometry } from "./geometry.js";
import { countBits } from "./masks.js";

const BLOCK = 81;

/** An immutable set of cells: three masks of 27 for the first 81, and on larger grids another set for the rest. */
export class CellSet {
  constructor(
    readonly top: number,
    readonly middle: number,
    readonly bottom: number,
    readonly rest?: CellSet,
  ) {}

  static of(cells: readonly number[]): CellSet {
    let [top, middle, bottom] = [0, 0, 0];
    let later: number[] | undefined;
    for (const cell of cells) {
      if (cell < 27) top |= 1 << cell;
      else if (cell < 54) middle |= 1 << (cell - 27);
      else if (cell < BLOCK) bottom |= 1 << (cell - 54);
      else {
        later ??= [];
        later.push(cell - BLOCK);
      }
    }
    return new CellSet(top, middle, bottom, later && CellSet.of(later));
  }

  /** The cells that see every one of these. */
  static seeingAll(geometry: Geometry, cells: readonly number[]): CellSet {
    const peers = peerSets.get(geometry) ?? geometry.peers.map(CellSet.of);
    if (!peerSets.has(geometry)) peerSets.set(geometry, peers);
    let seeing = peers[cells[0]];
    for (let index = 1; index < cells.length; index++) seeing = seeing.and(peers[cells[index]]);
    return seeing;
  }

  get empty(): boolean {
    return (this.top | this.middle | this.bottom) === 0 && (!this.rest || this.rest.empty);
  }

  get size(): number {
    return countBits(this.top) + countBits(this.middle) + countBits(this.bottom) + (this.rest?.size ?? 0);
  }

  /** The first cell, by rows, of a set that is not empty. */
  get first(): number {
    const band = this.top || this.middle || this.bottom;
    if (!band && this.rest) return BLOCK + this.rest.first;
    return (this.top ? 31 : this.middle ? 58 : 85) - Math.clz32(band & -band);
  }

  and(other: CellSet): CellSet {
    const rest = this.rest && other.rest && this.rest.and(other.rest);
    return new CellSet(this.top & other.top, this.middle & other.middle, this.bottom & other.bottom, rest);
  }

  or(other: CellSet): CellSet {
    const rest = this.rest && other.rest ? this.rest.or(other.rest) : (this.rest ?? other.rest);
    return new CellSet(this.top | other.top, this.middle | other.middle, this.bottom | other.bottom, rest);
  }

  minus(other: CellSet): CellSet {
    const rest = this.rest && other.rest ? this.rest.minus(other.rest) : this.rest;
    return new CellSet(this.top & ~other.top, this.middle & ~other.middle, this.bottom & ~other.bottom, rest);
  }

  meets(other: CellSet): boolean {
    if ((this.top & other.top) | (this.middle & other.middle) | (this.bottom & other.bottom)) return true;
    return this.rest !== undefined && other.rest !== undefined && this.rest.meets(other.rest);
  }

  within(other: CellSet): boolean {
    if ((this.top & ~other.top) | (this.middle & ~other.middle) | (this.bottom & ~other.bottom)) return false;
    return !this.rest || (other.rest ? this.rest.within(other.rest) : this.rest.empty);
  }

  toArray(): number[] {
    const cells: number[] = [];
    for (let rest = this.top; rest; rest &= rest - 1) cells.push(31 - Math.clz32(rest & -rest));
    for (let rest = this.middle; rest; rest &= rest - 1) cells.push(58 - Math.clz32(rest & -rest));
    for (let rest = this.bottom; rest; rest &= rest - 1) cells.push(85 - Math.clz32(rest & -rest));
    if (this.rest) for (const cell of this.rest.toArray()) cells.push(BLOCK + cell);
    return cells;
  }
}

const peerSets = /* @__PURE__ */ new WeakMap<Geometry, readonly CellSet[]>();

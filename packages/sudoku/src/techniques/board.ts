import type { Candidate } from "../model/candidate.js";
import type { Geometry } from "../model/geometry.js";
import { bitOf, digitsOf, isSingle, lowestBit, select } from "../model/masks.js";

/** What the search has shown about a position. It steers the effort and is never a step's reason. */
export interface SolutionSpace {
  /** Whether the digits on the board can be completed in only one way, whatever the candidates. */
  readonly unique: boolean;
  /** For each cell, the digits that it holds in some solution. No sound step removes these. */
  readonly viable: Int32Array;
  /** The digits that the uniqueness rests on. */
  readonly givens: readonly boolean[];
}

/** A position under study, indexed both by cell and by house. Techniques read it; only steps change it. */
export class Board {
  /** For house h and digit d, at size × h + d - 1, the mask of the places left. */
  readonly places: Int32Array;

  /** Work that several techniques share, by name. Any change to the board drops it. */
  private shared?: Map<string, unknown>;

  constructor(
    readonly geometry: Geometry,
    readonly digits: Uint8Array,
    /** The candidates of each cell; 0 once it is filled. */
    readonly masks: Int32Array,
    readonly solutions: SolutionSpace,
  ) {
    const { size, houses } = geometry;
    this.places = new Int32Array(size * houses.length);
    for (let house = 0; house < houses.length; house++) {
      for (let place = 0; place < size; place++) {
        for (let rest = masks[houses[house][place]]; rest; rest &= rest - 1)
          this.places[size * house + lowestBit(rest)] |= 1 << place;
      }
    }
  }

  copy(): Board {
    return new Board(this.geometry, this.digits.slice(), this.masks.slice(), this.solutions);
  }

  get solved(): boolean {
    return !this.digits.includes(0);
  }

  /** Whether several solutions fit the digits and the candidates together. */
  get ambiguous(): boolean {
    return !this.solutions.viable.every(isSingle);
  }

  has(cell: number, digit: number): boolean {
    return (this.masks[cell] & bitOf(digit)) !== 0;
  }

  placesOf(house: number, digit: number): number {
    return this.places[this.geometry.size * house + digit - 1];
  }

  cellsWith(house: number, digit: number): number[] {
    return select(this.geometry.houses[house], this.placesOf(house, digit));
  }

  emptyCells(house: number): number[] {
    return this.geometry.houses[house].filter((cell) => !this.digits[cell]);
  }

  /** The masks as constraints read them, with a filled cell's digit as its only candidate. */
  fullMasks(): Int32Array {
    return this.masks.map((mask, cell) => (this.digits[cell] ? bitOf(this.digits[cell]) : mask));
  }

  /** All the candidates of these cells, as one mask. */
  maskOf(cells: readonly number[]): number {
    return cells.reduce((mask, cell) => mask | this.masks[cell], 0);
  }

  /** The candidates of these cells that are among the digits of the mask. */
  candidatesIn(cells: readonly number[], mask: number): Candidate[] {
    const found: Candidate[] = [];
    for (const cell of cells) {
      if (this.masks[cell] & mask) for (const digit of digitsOf(this.masks[cell] & mask)) found.push({ cell, digit });
    }
    return found;
  }

  /** The candidates for a digit that see every one of these cells. */
  seenByAll(cells: readonly number[], digit: number): Candidate[] {
    return this.geometry.peers[cells[0]]
      .filter((peer) => this.has(peer, digit) && cells.every((cell) => this.geometry.sees(cell, peer)))
      .map((cell) => ({ cell, digit }));
  }

  cached<T>(name: string, make: () => T): T {
    this.shared ??= new Map();
    if (!this.shared.has(name)) this.shared.set(name, make());
    return this.shared.get(name) as T;
  }

  eliminate(cell: number, digit: number): void {
    if (!this.has(cell, digit)) return;
    this.shared = undefined;
    this.masks[cell] &= ~bitOf(digit);
    const { geometry } = this;
    for (const house of geometry.housesOf[cell])
      this.places[geometry.size * house + digit - 1] &= ~geometry.placeBit(house, cell);
  }

  place(cell: number, digit: number): void {
    for (const other of digitsOf(this.masks[cell])) this.eliminate(cell, other);
    for (const peer of this.geometry.peers[cell]) this.eliminate(peer, digit);
    this.digits[cell] = digit;
  }
}

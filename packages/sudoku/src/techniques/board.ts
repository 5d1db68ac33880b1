import type { Candidate } from "../model/candidate.js";
import { HOUSES, HOUSES_OF, PEERS, sees } from "../model/geometry.js";
import { bitOf, digitsOf, isSingle, select } from "../model/masks.js";

export const ALL_HOUSES: readonly number[] = [
  18, 19, 20, 21, 22, 23, 24, 25, 26, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
];

export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const isBox = (house: number): boolean => house >= 18;

/** The houses that hold every one of these cells. */
export const sharedHouses = (cells: readonly number[]): number[] =>
  HOUSES_OF[cells[0]].filter((house, kind) => cells.every((cell) => HOUSES_OF[cell][kind] === house));

/** What the search has shown about a position. It steers the effort and is never a step's reason. */
export interface SolutionSpace {
  /** Whether the digits on the board can be completed in only one way, whatever the candidates. */
  readonly unique: boolean;
  /** For each cell, the digits that it holds in some solution. No sound step removes these. */
  readonly viable: Uint16Array;
  /** The digits that the uniqueness rests on. */
  readonly givens: readonly boolean[];
}

/** A position under study, indexed both by cell and by house. Techniques read it; only steps change it. */
export class Board {
  /** For house h and digit d, at 9h + d - 1, the mask of the places left. */
  readonly places = new Uint16Array(243);

  /** Work that several techniques share, by name. Any change to the board drops it. */
  private shared?: Map<string, unknown>;

  constructor(
    readonly digits: Uint8Array,
    /** The candidates of each cell; 0 once it is filled. */
    readonly masks: Uint16Array,
    readonly solutions: SolutionSpace,
  ) {
    for (let house = 0; house < 27; house++) {
      for (let place = 0; place < 9; place++) {
        const mask = masks[HOUSES[house][place]];
        for (let bit = 0; mask >> bit; bit++) this.places[9 * house + bit] |= ((mask >> bit) & 1) << place;
      }
    }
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
    return this.places[9 * house + digit - 1];
  }

  cellsWith(house: number, digit: number): number[] {
    return select(HOUSES[house], this.placesOf(house, digit));
  }

  emptyCells(house: number): number[] {
    return HOUSES[house].filter((cell) => !this.digits[cell]);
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
    return PEERS[cells[0]]
      .filter((peer) => this.has(peer, digit) && cells.every((cell) => sees(cell, peer)))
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
    for (const house of HOUSES_OF[cell]) this.places[9 * house + digit - 1] &= ~(1 << HOUSES[house].indexOf(cell));
  }

  place(cell: number, digit: number): void {
    for (const other of DIGITS) this.eliminate(cell, other);
    for (const peer of PEERS[cell]) this.eliminate(peer, digit);
    this.digits[cell] = digit;
  }
}

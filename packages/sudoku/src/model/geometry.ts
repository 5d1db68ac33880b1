import type { Constraint } from "./constraint.js";
import type { Phrase } from "./phrase.js";
import type { BoxShape } from "./rules.js";

type Table = readonly (readonly number[])[];

/** A house that a rule adds to the rows, columns and boxes. */
export interface ExtraHouse {
  readonly cells: readonly number[];
  readonly name: Phrase;
}

export const range = (length: number): number[] => [...new Array(length).keys()];

/** The cell's name, such as r1c5. */
export const cellName = (cell: number, size = 9): string => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** The squarest box that is at least as wide as tall. A prime size has none. */
export function usualBox(size: number): BoxShape | undefined {
  const rows = range(Math.floor(Math.sqrt(size)) + 1).findLast((rows) => rows > 1 && size % rows === 0);
  return rows ? { rows, columns: size / rows } : undefined;
}

/** For each cell, the number of its box. */
export function regionsOfBox({ rows, columns }: BoxShape): number[] {
  const size = rows * columns;
  return range(size * size).map((cell) => rows * Math.floor(cell / size / rows) + Math.floor((cell % size) / columns));
}

/**
 * What a grid's rules come to. Cells count by rows from 0. The houses are the rows, the columns, the boxes or irregular
 * regions, and then any that a rule adds.
 */
export class Geometry {
  readonly cells: readonly number[];
  readonly digits: readonly number[];
  /** The mask of every digit. */
  readonly allDigits: number;
  /** For each house, its cells in rising order. */
  readonly houses: Table;
  /** For each cell, its row, its column, its box, and any further houses. */
  readonly housesOf: Table;
  /** The houses in the order in which a person scans them: boxes before lines. */
  readonly scanOrder: readonly number[];
  /** For each cell, the cells that cannot hold the same digit. */
  readonly peers: Table;
  /** For each cell, the peers with which it shares no house. */
  readonly extraPeers: Table;
  /** What the rules ask besides different digits in peers. Filled in once, as constraints need to know the peers. */
  readonly constraints: Constraint[] = [];
  /** The most cells that two houses share. */
  readonly overlap: number;
  private readonly seeing: Uint8Array;
  /** At house × cells + cell, the bit of the cell's place in the house, or 0. */
  private readonly placeBits: Int32Array;

  constructor(
    readonly size: number,
    /** For each cell, its box or irregular region. */
    readonly regions: readonly number[],
    /** The shape of the regions, if they are boxes. */
    readonly box?: BoxShape,
    private readonly extraHouses: readonly ExtraHouse[] = [],
    /** Smaller groups of cells whose digits all differ. */
    distinct: Table = [],
  ) {
    const count = size * size;
    this.cells = range(count);
    this.digits = range(size).map((index) => index + 1);
    this.allDigits = 2 ** size - 1;

    // Houses.
    const houses: number[][] = range(3 * size).map(() => []);
    for (const cell of this.cells) {
      for (const house of [this.rowOf(cell), size + this.columnOf(cell), 2 * size + regions[cell]])
        houses[house].push(cell);
    }
    this.houses = [...houses, ...extraHouses.map(({ cells }) => cells.toSorted((a, b) => a - b))];
    this.scanOrder = [
      ...range(size).map((k) => 2 * size + k),
      ...range(2 * size),
      ...range(this.houses.length).slice(3 * size),
    ];
    const housesOf: number[][] = this.cells.map(() => []);
    this.placeBits = new Int32Array(this.houses.length * count);
    this.houses.forEach((cells, house) => {
      cells.forEach((cell, place) => {
        housesOf[cell].push(house);
        this.placeBits[house * count + cell] = 1 << place;
      });
    });
    this.housesOf = housesOf;
    const shared = (house: number, other: number): number =>
      this.houses[house].filter((cell) => this.placeBit(other, cell)).length;
    const boxes = range(this.houses.length).slice(2 * size);
    this.overlap = Math.max(...boxes.map((house) => Math.max(...range(house).map((other) => shared(house, other)))));

    // Peers: 1 marks those by a house, and 2 the others.
    const seeing = new Uint8Array(count * count);
    for (const [groups, mark] of [
      [this.houses, 1],
      [distinct, 2],
    ] as const) {
      for (const group of groups)
        for (const a of group) for (const b of group) if (a !== b) seeing[a * count + b] ||= mark;
    }
    this.seeing = seeing;
    const [peers, extraPeers] = [this.cells.map((): number[] => []), this.cells.map((): number[] => [])];
    for (let a = 0; a < count; a++) {
      for (let b = 0; b < count; b++) {
        if (seeing[a * count + b]) peers[a].push(b);
        if (seeing[a * count + b] === 2) extraPeers[a].push(b);
      }
    }
    [this.peers, this.extraPeers] = [peers, extraPeers];
  }

  /** Whether the rules are only rows, columns and regions. */
  get isPlain(): boolean {
    return this.extraHouses.length === 0 && this.hasOnlyHouses;
  }

  get hasOnlyHouses(): boolean {
    return this.constraints.length === 0 && this.extraPeers.every((peers) => peers.length === 0);
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.size);
  }

  columnOf(cell: number): number {
    return cell % this.size;
  }

  cellName(cell: number): string {
    return cellName(cell, this.size);
  }

  /** The cell so many rows down and columns to the right, if that is on the grid. */
  shifted(cell: number, down: number, right: number): number | undefined {
    const [row, column] = [this.rowOf(cell) + down, this.columnOf(cell) + right];
    return Math.min(row, column) >= 0 && Math.max(row, column) < this.size ? row * this.size + column : undefined;
  }

  /** The cells that share a side with this one. */
  neighbours(cell: number): number[] {
    return [
      [-1, 0],
      [0, -1],
      [0, 1],
      [1, 0],
    ].flatMap(([down, right]) => this.shifted(cell, down, right) ?? []);
  }

  /** Whether two cells are peers. */
  sees(a: number, b: number): boolean {
    return this.seeing[a * this.cells.length + b] !== 0;
  }

  isRow(house: number): boolean {
    return house < this.size;
  }

  /** Whether a house is no row or column. Techniques treat all of those as boxes. */
  isBox(house: number): boolean {
    return house >= 2 * this.size;
  }

  /** The bit of a cell's place in a house, or 0 if it lies outside. */
  placeBit(house: number, cell: number): number {
    return this.placeBits[house * this.cells.length + cell];
  }

  /** The houses that hold every one of these cells. */
  sharedHouses(cells: readonly number[]): number[] {
    return this.housesOf[cells[0]].filter((house) => cells.every((cell) => this.placeBit(house, cell)));
  }

  /** The house's name, such as "column 4". */
  houseName(house: number): Phrase {
    const [kind, number] = [Math.floor(house / this.size), (house % this.size) + 1];
    if (kind > 2) return this.extraHouses[house - 3 * this.size].name;
    const [en, de] = [["row", "Zeile"], ["column", "Spalte"], this.box ? ["box", "Box"] : ["region", "Region"]][kind];
    return { en: `${en} ${number}`, de: `${de} ${number}` };
  }
}

let nineByNine: Geometry | undefined;

/** The geometry of a grid without rules. */
export function classicGeometry(): Geometry {
  nineByNine ??= new Geometry(9, regionsOfBox({ rows: 3, columns: 3 }), { rows: 3, columns: 3 });
  return nineByNine;
}

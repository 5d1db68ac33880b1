import type { Candidate } from "../../model/candidate.js";
import type { Geometry } from "../../model/geometry.js";
import { lowestBit } from "../../model/masks.js";

// Forcing chains see the houses as constraints, each with up to n candidates of which exactly one is true.
//   candidate   n × cell + digit - 1
//   constraint  below n²: a cell needs a digit; n² + n × house + digit - 1: a house needs a digit
//   literal     2 × candidate + 1 says that it is true, 2 × candidate that it is false

export const on = (candidate: number): number => 2 * candidate + 1;
export const off = (candidate: number): number => 2 * candidate;
export const isOn = (literal: number): boolean => (literal & 1) === 1;

export const candidateOf = (literal: number, { size }: Geometry): Candidate => ({
  cell: Math.floor((literal >> 1) / size),
  digit: ((literal >> 1) % size) + 1,
});

/** 0 for a cell, 1 for a row, 2 for a column, 3 for a box, and more for further houses. */
export const kindOf = (constraint: number, { size }: Geometry): number => Math.floor(constraint / (size * size));
export const houseOf = (constraint: number, { size }: Geometry): number => Math.floor(constraint / size) - size;
export const digitOf = (constraint: number, { size }: Geometry): number => (constraint % size) + 1;

/** How candidates and constraints refer to each other. */
export class Incidence {
  readonly size: number;
  readonly candidateCount: number;
  readonly constraintCount: number;
  /** At size × constraint + slot, the candidate. */
  readonly members: Uint16Array;
  /** By candidate, where its entries start in the next two arrays: first its cell, row, column and box. */
  readonly starts: Int32Array;
  readonly constraints: Uint16Array;
  /** The bit of the candidate's slot in that constraint. */
  readonly bits: Int32Array;
  /** For each cell, the clues of the rules that it is in, by their index. */
  readonly cluesOf: readonly number[][];
  /** Flags by place in a trace, all clear between uses. */
  readonly scratch: Uint8Array;

  constructor(readonly geometry: Geometry) {
    const { size, cells, houses, housesOf } = geometry;
    this.size = size;
    this.candidateCount = size ** 3;
    this.constraintCount = size * (size + houses.length);
    this.members = new Uint16Array(size * this.constraintCount);
    this.constraints = new Uint16Array(size * this.constraintCount);
    this.bits = new Int32Array(size * this.constraintCount);
    this.starts = new Int32Array(this.candidateCount + 1);
    this.scratch = new Uint8Array(2 * this.candidateCount);
    for (let candidate = 0, at = 0; candidate < this.candidateCount; candidate++) {
      const { cell, digit } = candidateOf(on(candidate), geometry);
      const inHouses = housesOf[cell].map((house) => [size * (size + house) + digit - 1, houses[house].indexOf(cell)]);
      for (const [constraint, slot] of [[cell, digit - 1], ...inHouses]) {
        this.members[size * constraint + slot] = candidate;
        this.constraints[at] = constraint;
        this.bits[at++] = 1 << slot;
      }
      this.starts[candidate + 1] = at;
    }
    this.cluesOf = cells.map((cell) =>
      geometry.constraints.flatMap(({ pruner }, index) => (pruner.cells.includes(cell) ? index : [])),
    );
  }

  /** The candidates in these slots of a constraint. */
  membersOf(constraint: number, slots: number): number[] {
    const found: number[] = [];
    for (let rest = slots; rest; rest &= rest - 1) found.push(this.members[this.size * constraint + lowestBit(rest)]);
    return found;
  }
}

const known = /* @__PURE__ */ new WeakMap<Geometry, Incidence>();

export function incidenceOf(geometry: Geometry): Incidence {
  const incidence = known.get(geometry) ?? new Incidence(geometry);
  known.set(geometry, incidence);
  return incidence;
}

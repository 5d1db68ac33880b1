import type { Candidate } from "../../model/candidate.js";
import { HOUSES, HOUSES_OF } from "../../model/geometry.js";
import type { Board } from "../board.js";

// Forcing chains see the grid as 324 constraints, each with up to nine candidates of which exactly one is true.
//   candidate   9 × cell + digit - 1
//   constraint  0-80: a cell needs a digit; 81 + 9 × house + digit - 1: a house needs a digit
//   literal     2 × candidate + 1 says that it is true, 2 × candidate that it is false

export const CONSTRAINTS = 324;
export const LITERALS = 1458;

export const on = (candidate: number): number => 2 * candidate + 1;
export const off = (candidate: number): number => 2 * candidate;
export const isOn = (literal: number): boolean => (literal & 1) === 1;

export const candidateOf = (literal: number): Candidate => ({
  cell: Math.floor(literal / 18),
  digit: ((literal >> 1) % 9) + 1,
});

/** 0 for a cell, 1 for a row, 2 for a column, 3 for a box. */
export const kindOf = (constraint: number): number => Math.floor(constraint / 81);
export const houseOf = (constraint: number): number => Math.floor(constraint / 9) - 9;
export const digitOf = (constraint: number): number => (constraint % 9) + 1;

/** How candidates and constraints refer to each other. */
export interface Incidence {
  /** At 9 × constraint + slot, the candidate. */
  readonly members: Uint16Array;
  /** At 4 × candidate + kind, the constraint. */
  readonly constraints: Uint16Array;
  /** At 4 × candidate + kind, the bit of the candidate's slot in that constraint. */
  readonly bits: Uint16Array;
}

let shared: Incidence | undefined;

export function incidence(): Incidence {
  if (shared) return shared;
  shared = { members: new Uint16Array(2916), constraints: new Uint16Array(2916), bits: new Uint16Array(2916) };
  for (let candidate = 0; candidate < 729; candidate++) {
    const { cell, digit } = candidateOf(on(candidate));
    const inHouses = HOUSES_OF[cell].map((house) => [81 + 9 * house + digit - 1, HOUSES[house].indexOf(cell)]);
    for (const [kind, [constraint, slot]] of [[cell, digit - 1], ...inHouses].entries()) {
      shared.members[9 * constraint + slot] = candidate;
      shared.constraints[4 * candidate + kind] = constraint;
      shared.bits[4 * candidate + kind] = 1 << slot;
    }
  }
  return shared;
}

/** For each constraint, the mask of its open slots. */
export function optionsOf(board: Board): Uint16Array {
  const options = new Uint16Array(CONSTRAINTS);
  options.set(board.masks);
  options.set(board.places, 81);
  return options;
}

/** The candidates in these slots of a constraint. */
export function membersOf(constraint: number, slots: number): number[] {
  const { members } = incidence();
  const found: number[] = [];
  for (let rest = slots; rest; rest &= rest - 1) found.push(members[9 * constraint + 31 - Math.clz32(rest & -rest)]);
  return found;
}

/** Whether some solution has the candidate, so that it is no use trying to refute it. */
export const isViable = (board: Board, candidate: number): boolean =>
  (board.solutions.viable[Math.floor(candidate / 9)] & (1 << (candidate % 9))) !== 0;

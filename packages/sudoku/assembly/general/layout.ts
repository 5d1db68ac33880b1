// The memory of the general search. src/search/program.ts writes the part that describes the rules.
//
// A cell is named by the byte offset of its mask, which is 4 × its number.
// A list is its length and then its items, 32 bits each.
// A constraint is a record:   kind | data | list of cells

export const MOST_CELLS = 628;

/** The candidates of each cell, 32 bits each, padded with zeros to whole vectors. */
export const MASKS = memory.data(4 * MOST_CELLS, 16);
/** For each cell, the digit to try first, as a mask. */
export const PREFERRED = memory.data(4 * MOST_CELLS, 16);
/** For each cell, the list of the peers with which it shares no house. */
export const EXTRA_PEERS = memory.data(4 * MOST_CELLS, 16);
/** Room for a vector for each cell of one constraint. */
export const SCRATCH = memory.data(16 * MOST_CELLS, 16);

export enum Kind {
  /** Every digit once. The data is the mask of all digits. */
  House,
  /** Different digits with a known sum. The data is a list of vectors, whose 16-bit lanes are the sets that fit. */
  Cage,
  /** Groups of different digits, each added or subtracted. The data is the total, and a list of (sign, length). */
  Sum,
  /** Any other, which JavaScript prunes. The data is its number there. */
  Foreign,
}

export const kindOf = (record: usize): Kind => load<i32>(record);
export const dataOf = (record: usize): usize => load<u32>(record, 4);
export const cellsOf = (record: usize): usize => record + 8;

export const endOf = (list: usize): usize => list + 4 + 4 * load<u32>(list);
export const maskAt = (item: usize): u32 => load<u32>(load<u32>(item), MASKS);

/** What a constraint returns when it cannot be met. */
export const BROKEN: i32 = -1;

/** The cells that have changed since their constraints were last made stale. A cell loses 24 candidates at most. */
export const CHANGED = memory.data(4 * 25 * MOST_CELLS, 16);
export let changedEnd: usize = CHANGED;

/** Stores a cell's mask, and queues the cell if that is a change. It has no branch to mispredict. */
export function narrow(cell: usize, mask: u32): void {
  store<u32>(changedEnd, cell);
  changedEnd += 4 * <usize>(load<u32>(cell, MASKS) !== mask);
  store<u32>(cell, mask, MASKS);
}

export function forgetChanges(): void {
  changedEnd = CHANGED;
}

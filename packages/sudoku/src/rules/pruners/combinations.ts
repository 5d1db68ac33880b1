import { bitOf, countBits, highestDigit, lowestDigit } from "../../model/masks.js";

/** What the sets of different digits with a given count and sum have in common. */
export interface Combinations {
  /** The digits in some set; 0 if there is none. */
  possible: number;
  /** The digits in every set. */
  needed: number;
}

/** Calls `visit` with each set of `count` digits of the mask that add up to `total`, until it returns true. */
export function eachCombination(
  mask: number,
  count: number,
  total: number,
  visit: (set: number) => boolean,
  chosen = 0,
): boolean {
  if (count === 0) return total === 0 && visit(chosen);
  if (countBits(mask) < count) return false;
  let [least, most] = [0, 0];
  for (let k = 0, low = mask, high = mask; k < count; k++, low &= low - 1) {
    least += lowestDigit(low);
    most += highestDigit(high);
    high ^= bitOf(highestDigit(high));
  }
  if (total < least || total > most) return false;
  const [bit, rest] = [mask & -mask, mask & (mask - 1)];
  return (
    eachCombination(rest, count - 1, total - lowestDigit(bit), visit, chosen | bit) ||
    eachCombination(rest, count, total, visit, chosen)
  );
}

/** A large cage of a large grid has thousands of sets, which hardly ever rule a digit out. */
const MOST_SETS = 200;
const KNOWN = 1 << 18;

/** For digits up to 9, by count, total and mask: the two masks, and a bit that says they are known. */
let table: Int32Array | undefined;
const result: Combinations = { possible: 0, needed: 0 };

/** The result is overwritten by the next call. */
export function combinations(mask: number, count: number, total: number): Combinations {
  if (mask > 511 || count > 9 || total > 45 || total < 0) return enumerate(mask, count, total);
  table ??= new Int32Array(10 * 46 * 512);
  const index = ((46 * count + total) << 9) | mask;
  if (table[index] === 0) {
    enumerate(mask, count, total);
    table[index] = KNOWN | (result.needed << 9) | result.possible;
  }
  result.possible = table[index] & 511;
  result.needed = (table[index] >> 9) & 511;
  return result;
}

function enumerate(mask: number, count: number, total: number): Combinations {
  let [possible, needed, sets] = [0, mask, 0];
  const stopped = eachCombination(mask, count, total, (set) => {
    possible |= set;
    needed &= set;
    return ++sets > MOST_SETS || (possible === mask && needed === 0);
  });
  result.possible = stopped ? mask : possible;
  result.needed = stopped ? 0 : needed;
  return result;
}

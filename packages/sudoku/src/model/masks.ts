// A mask is a set of digits, with 1 in the lowest bit, or of the places of a house, in the order of its cells.

export const maskOf = (digits: readonly number[]): number => digits.reduce((mask, d) => mask | (1 << (d - 1)), 0);

export function digitsOf(mask: number): number[] {
  const digits: number[] = [];
  for (let rest = mask; rest; rest &= rest - 1) digits.push(lowestDigit(rest));
  return digits;
}

/** The mask of the digits from `low` to `high`, either of which may be out of range. */
export const between = (low: number, high: number): number =>
  high < 1 || low > 30 ? 0 : (0x3fffffff >> (high > 30 ? 0 : 30 - high)) & (-1 << (low < 1 ? 0 : low - 1));

export const highestDigit = (mask: number): number => 32 - Math.clz32(mask);

export const bitOf = (digit: number): number => 1 << (digit - 1);

export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

export const lowestDigit = (mask: number): number => lowestBit(mask) + 1;

export const isSingle = (mask: number): boolean => mask !== 0 && (mask & (mask - 1)) === 0;

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The items whose positions are set in the mask. */
export function select<T>(items: readonly T[], mask: number): T[] {
  const chosen: T[] = [];
  for (let rest = mask; rest; rest &= rest - 1) chosen.push(items[lowestBit(rest)]);
  return chosen;
}

/** A choice of masks: `members` has a bit for each one's position, and `union` is all their bits together. */
export interface Choice {
  readonly members: number;
  readonly union: number;
}

/** Every choice of `size` non-empty masks that have at most `maxUnion` bits between them. */
export function chooseMasks(masks: ArrayLike<number>, size: number, maxUnion: number): Choice[] {
  const choices: Choice[] = [];
  const extend = (from: number, left: number, members: number, union: number): void => {
    for (let index = from; index <= masks.length - left; index++) {
      const wider = union | masks[index];
      if (!masks[index] || countBits(wider) > maxUnion) continue;
      if (left === 1) choices.push({ members: members | (1 << index), union: wider });
      else extend(index + 1, left - 1, members | (1 << index), wider);
    }
  };
  extend(0, size, 0, 0);
  return choices;
}

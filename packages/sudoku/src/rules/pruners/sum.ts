import { BROKEN, type Pruner } from "../../model/constraint.js";
import type { Geometry } from "../../model/geometry.js";
import { between, bitOf, highestDigit, lowestDigit } from "../../model/masks.js";
import { combinations } from "./combinations.js";

/** Cells of one weight that all see each other, and what the last pass found out about their open ones. */
class Group {
  open = 0;
  union = 0;
  filled = 0;
  /** The sums of the open cells' lowest and highest candidates. */
  lows = 0;
  highs = 0;
  /** The bounds on their sum, given that they differ. */
  least = 0;
  most = 0;

  constructor(
    readonly cells: number[],
    readonly weight: number,
  ) {}

  /** Returns the sum of the filled cells, or BROKEN. */
  survey(masks: Int32Array): number {
    const { cells } = this;
    let open = 0;
    let union = 0;
    let filled = 0;
    let sum = 0;
    let lows = 0;
    let highs = 0;
    let least = 0;
    let most = 0;
    let takenLow = 0;
    let takenHigh = 0;
    for (let index = 0; index < cells.length; index++) {
      const mask = masks[cells[index]];
      const high = highestDigit(mask);
      if ((mask & (mask - 1)) === 0) {
        if (filled & mask || mask === 0) return BROKEN;
        filled |= mask;
        sum += high;
        continue;
      }
      open++;
      union |= mask;
      lows += lowestDigit(mask);
      highs += high;
      // Each cell takes the nearest digit to its own extreme that no other has taken.
      const above = -(mask & -mask) & ~takenLow;
      takenLow |= above & -above;
      least += lowestDigit(above);
      const below = highestDigit(((1 << high) - 1) & ~takenHigh);
      if (below === 0) return BROKEN;
      takenHigh |= bitOf(below);
      most += below;
    }
    this.open = open;
    this.union = union & ~filled;
    this.filled = filled;
    this.lows = lows;
    this.highs = highs;
    this.least = least;
    this.most = most;
    return sum;
  }

  /** Keeps what lets the open cells add up to between `low` and `high`. Returns the digits needed, or BROKEN. */
  narrow(masks: Int32Array, low: number, high: number): number {
    const { cells, open, union } = this;
    let possible = 0;
    let needed = union;
    for (let total = low; total <= high && (possible !== union || needed); total++) {
      const found = combinations(union, open, total);
      if (!found.possible) continue;
      possible |= found.possible;
      needed &= found.needed;
    }
    let once = 0;
    let twice = 0;
    for (let index = 0; index < cells.length; index++) {
      const mask = masks[cells[index]];
      if ((mask & (mask - 1)) === 0) continue;
      const left =
        mask & possible & between(highestDigit(mask) + low - this.highs, lowestDigit(mask) + high - this.lows);
      if (!left) return BROKEN;
      masks[cells[index]] = left;
      twice |= once & left;
      once |= left;
    }
    if (needed & ~once) return BROKEN;
    for (let index = 0, lone = needed & ~twice; lone && index < cells.length; index++) {
      const own = masks[cells[index]] & lone;
      if (own & (own - 1)) return BROKEN;
      if (own) masks[cells[index]] = own;
    }
    return needed;
  }
}

/** A weighted sum of digits. */
export class Sum implements Pruner {
  readonly cells: readonly number[];
  readonly groups: Group[] = [];

  /** The `added` cells less the `subtracted` ones come to `total`. A cell counts as often as it is listed. */
  constructor(
    geometry: Geometry,
    readonly total: number,
    added: readonly number[],
    subtracted: readonly number[] = [],
  ) {
    const weights = new Map<number, number>();
    for (const cell of added) weights.set(cell, (weights.get(cell) ?? 0) + 1);
    for (const cell of subtracted) weights.set(cell, (weights.get(cell) ?? 0) - 1);
    this.cells = [...weights.keys()].filter((cell) => weights.get(cell));
    // Large groups bound the sum best, so the largest that grows from any cell goes first.
    for (let rest = this.cells; rest.length > 0; ) {
      const grown = rest.map((seed) => {
        const group = [seed];
        for (const cell of rest) {
          if (weights.get(cell) === weights.get(seed) && group.every((other) => geometry.sees(cell, other)))
            group.push(cell);
        }
        return group;
      });
      const largest = grown.reduce((a, b) => (b.length > a.length ? b : a));
      this.groups.push(new Group(largest, weights.get(largest[0]) as number));
      rest = rest.filter((cell) => !largest.includes(cell));
    }
  }

  prune(masks: Int32Array): number {
    // Bound the sum of the open cells.
    const { groups } = this;
    let total = this.total;
    let least = 0;
    let most = 0;
    let open = 0;
    let needed = 0;
    for (let index = 0; index < groups.length; index++) {
      const group = groups[index];
      const sum = group.survey(masks);
      if (sum === BROKEN) return BROKEN;
      total -= group.weight * sum;
      least += group.weight * (group.weight > 0 ? group.least : group.most);
      most += group.weight * (group.weight > 0 ? group.most : group.least);
      open += group.open;
    }
    if (total < least || total > most) return BROKEN;
    if (open === 2 && !this.matchPair(masks, total)) return BROKEN;
    if (open === 2) return this.neededByPair(masks);

    // Each group may use up the slack that the others leave.
    for (let index = 0; index < groups.length; index++) {
      const group = groups[index];
      if (group.open === 0) continue;
      const { weight } = group;
      const up = (weight > 0 ? (total - least) / weight : (total - most) / weight) | 0;
      const down = (weight > 0 ? (most - total) / weight : (least - total) / weight) | 0;
      const found = group.narrow(
        masks,
        Math.max(group.least, group.most - down),
        Math.min(group.most, group.least + up),
      );
      if (found === BROKEN) return BROKEN;
      needed |= found;
    }
    return needed;
  }

  private first = 0;
  private second = 0;

  /** With two cells open, each digit of one names its partner in the other. */
  private matchPair(masks: Int32Array, total: number): boolean {
    let a: Group | undefined;
    let b = this.groups[0];
    for (const group of this.groups) {
      for (const cell of group.cells) {
        if ((masks[cell] & (masks[cell] - 1)) === 0) continue;
        if (a) this.second = cell;
        else this.first = cell;
        a ??= group;
        b = group;
      }
    }
    if (!a) return true;
    let left = 0;
    let right = 0;
    for (let rest = masks[this.first] & ~a.filled; rest; rest &= rest - 1) {
      const digit = lowestDigit(rest);
      const partner = (total - a.weight * digit) / b.weight;
      if (partner < 1 || partner > 30 || partner % 1 || (a === b && partner === digit)) continue;
      if (!(masks[this.second] & ~b.filled & bitOf(partner))) continue;
      left |= rest & -rest;
      right |= bitOf(partner);
    }
    masks[this.first] = left;
    masks[this.second] = right;
    return left !== 0;
  }

  private neededByPair(masks: Int32Array): number {
    const mask = masks[this.first];
    const rest = mask & (mask - 1);
    return this.groups.length === 1 && mask === masks[this.second] && (rest & (rest - 1)) === 0 ? mask : 0;
  }
}

import type { Random } from "../../../packages/placement/src/model/random.js";
import { anyOf, between } from "../puzzles.js";

/** The usual draws, all from one generator. */
export interface Draws {
  readonly random: Random;
  between(low: number, high: number): number;
  chance(share: number): boolean;
  whole(low: number, high: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** Bell-shaped, with a standard deviation of 1. */
  normal(): number;
}

export const drawsFrom = (random: Random): Draws => ({
  random,
  between: (low, high) => between(low, high, random),
  chance: (share) => random() < share,
  whole: (low, high) => Math.floor(between(low, high + 1, random)),
  pick: (items) => anyOf(items, random),
  normal: () => 2 * (random() + random() + random() - 1.5),
});

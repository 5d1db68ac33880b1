import type { Names, Phrase } from "./phrase.js";

/** What `prune` returns when the candidates cannot meet the constraint. */
export const BROKEN = -1;

/** How some cells narrow each other's candidates. */
export interface Pruner {
  /** Each cell once. */
  readonly cells: readonly number[];
  /**
   * Removes candidates of its own cells from the grid's masks, in which a filled cell has its digit alone. It need not
   * find all, but must return BROKEN for filled cells that break the rule, and if it empties a mask. Otherwise it
   * returns the digits that it knows to be somewhere in its cells, perhaps none.
   */
  prune(masks: Int32Array): number;
}

/** One clue of a rule, such as a cage. The search, the techniques and the forcing chains all use the same ones. */
export interface Constraint {
  readonly pruner: Pruner;
  /** The `variant` of its steps. */
  readonly id: string;
  readonly title: Phrase;
  /** The sentence that says what it asks. Given the masks, it may add what they leave possible. */
  says(names: Names, masks?: Int32Array): Phrase;
  /** For one that only follows from others, such as a sum of innies: the houses that it follows from. */
  readonly impliedBy?: readonly number[];
}

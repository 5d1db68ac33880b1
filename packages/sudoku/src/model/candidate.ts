/** A digit in a cell. */
export interface Candidate {
  /** The cell, counted by rows from 0. */
  readonly cell: number;
  /** The digit, from 1 to the grid's size. */
  readonly digit: number;
}

/** A candidate that a step's argument rests on. */
export interface Highlight extends Candidate {
  /** `pattern`: part of the pattern. `fin`: an exception to it. `on`, `off`: true or false along a chain. */
  readonly role: "pattern" | "fin" | "on" | "off";
}

/** One inference of a chain. An end with several candidates stands for "one of these". */
export interface Link {
  /** Where the inference starts. */
  readonly from: readonly Candidate[];
  /** Where it leads. */
  readonly to: readonly Candidate[];
  /** Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false. */
  readonly strong: boolean;
}

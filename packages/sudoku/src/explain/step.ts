import type { Candidate, Highlight, Link } from "../model/candidate.js";
import type { Technique } from "../techniques/table.js";

/** One deduction, as plain data: what it does, what to highlight, and why it holds. */
export interface Step {
  /** The technique's stable name, such as "x-wing". */
  readonly technique: Technique;
  /** The technique's form, where it has several, such as "scan-one-direction". */
  readonly variant?: string;
  /** What to call the step, in the chosen language. */
  readonly name: string;
  /** The argument and its conclusion, in the chosen language. */
  readonly text: string;
  /** The digits to write in. The candidates that they rule out in their houses are not listed. */
  readonly place: readonly Candidate[];
  /** The candidates to remove. */
  readonly eliminate: readonly Candidate[];
  /** The cells that the argument rests on. */
  readonly cells: readonly number[];
  /** The houses that it rests on: 0-8 are the rows, 9-17 the columns and 18-26 the boxes, or as `describeRules` lists them. */
  readonly houses: readonly number[];
  /** The candidates that it rests on. */
  readonly candidates: readonly Highlight[];
  /** Its inferences, in the order of the text. */
  readonly links: readonly Link[];
}

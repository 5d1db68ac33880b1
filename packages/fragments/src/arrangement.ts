import type { Motion } from "@puzzlewerk/imaging";
import type { Join } from "./layout.js";

/** What either way of solving arrives at, before it is framed and judged. */
export interface Arrangement {
  /** The fragments of each group. The others are unplaced. */
  groups: number[][];
  /** From each fragment's picture to its group, in pixels. */
  motions: Motion[];
  confidences: number[];
  joins: Join[];
  /** For each decision that the result rests on, the chance that it is right. */
  decisions: number[];
  /** Whether the first group lies on the reference, and is upright already. */
  onReference: boolean;
}

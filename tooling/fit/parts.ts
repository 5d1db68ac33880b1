import { confidencePart } from "./confidence.js";
import { fragmentsPart } from "./fragments/fragments.js";
import { learnedPart } from "./learned/learned.js";
import type { Part } from "./part.js";
import { shredsPart } from "./shreds/shreds.js";
import { linesPart, verdictPart } from "./verdict.js";
import { weightsPart } from "./weights.js";

/** Every part, in the order of fitting: one that solves puzzles comes after those that the solver needs. */
export const PARTS: Record<string, Part> = {
  learned: learnedPart,
  weights: weightsPart,
  confidence: confidencePart,
  verdict: verdictPart,
  lines: linesPart,
  fragments: fragmentsPart,
  shreds: shredsPart,
};

import { ratedAic, ratedXChain, ratedXyChain } from "../techniques/chains/rated.js";
import { ratedNestedChains } from "../techniques/forcing/nested.js";
import type { Finder } from "../techniques/strategy.js";
import type { Technique } from "../techniques/table.js";
import { ratedRectangles } from "../techniques/uniqueness/rectangles.js";

/** A technique as the scale knows it. */
export interface ScaleEntry {
  readonly technique: Technique;
  /** The least that one of its steps can rate. */
  readonly rating: number;
  /** Replaces the technique's finder where the scale knows only some of its forms. */
  readonly find?: Finder;
  /** Whether it is tried even if the entry before has a step, so that the easier of the two wins. */
  readonly competes?: boolean;
}

/**
 * The Sudoku Explainer 1.2.1 scale, in the order in which it tries techniques. Figures are from "Difficulty ratings in
 * Sudoku Explainer v1.2.1" in the SukakuExplainer wiki. The four techniques of clues are not on it: their figures are our own choice.
 */
export const SCALE: readonly ScaleEntry[] = [
  { technique: "full-house", rating: 1.0 },
  { technique: "hidden-single", rating: 1.2 },
  { technique: "cage-combinations", rating: 1.5 },
  { technique: "clue-rule", rating: 1.5 },
  { technique: "direct-pointing", rating: 1.7 },
  { technique: "direct-claiming", rating: 1.9 },
  { technique: "direct-hidden-pair", rating: 2.0 },
  { technique: "naked-single", rating: 2.3 },
  { technique: "direct-hidden-triple", rating: 2.5 },
  { technique: "innies-outies", rating: 2.5 },
  { technique: "pointing", rating: 2.6 },
  { technique: "claiming", rating: 2.8 },
  { technique: "naked-pair", rating: 3.0 },
  { technique: "clue-exclusion", rating: 3.1 },
  { technique: "x-wing", rating: 3.2 },
  { technique: "hidden-pair", rating: 3.4 },
  { technique: "naked-triple", rating: 3.6 },
  { technique: "swordfish", rating: 3.8 },
  { technique: "hidden-triple", rating: 4.0 },
  { technique: "xy-wing", rating: 4.2 },
  { technique: "xyz-wing", rating: 4.4 },
  { technique: "unique-rectangle", rating: 4.5, find: ratedRectangles },
  { technique: "unique-loop", rating: 4.6, competes: true },
  { technique: "naked-quad", rating: 5.0 },
  { technique: "jellyfish", rating: 5.2 },
  { technique: "hidden-quad", rating: 5.4 },
  { technique: "bug", rating: 5.6 },
  { technique: "aligned-pair-exclusion", rating: 6.2 },
  { technique: "x-chain", rating: 6.5, find: ratedXChain },
  { technique: "xy-chain", rating: 6.5, find: ratedXyChain, competes: true },
  { technique: "aic", rating: 7.0, find: ratedAic, competes: true },
  { technique: "aligned-triple-exclusion", rating: 7.5 },
  { technique: "nishio", rating: 7.5 },
  { technique: "forcing-chain", rating: 8.0 },
  { technique: "dynamic-forcing-chain", rating: 8.5 },
  { technique: "dynamic-forcing-chain-plus", rating: 9.0 },
  { technique: "nested-forcing-chain", rating: 9.5, find: ratedNestedChains },
];

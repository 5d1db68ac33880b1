import type { Geometry } from "../../model/geometry.js";
import { bitOf } from "../../model/masks.js";
import type { Board } from "../board.js";
import { lengthBonus } from "../length-bonus.js";
import type { Deduction } from "../strategy.js";
import { candidateOf, isOn, on } from "./incidence.js";

/** A literal that a forcing chain proves, and the number of inferences that it takes. */
export interface Conclusion {
  readonly literal: number;
  readonly size: number;
  readonly argue: Deduction["argue"];
}

/** Whether some solution has the candidate, so that it is no use trying to refute it. */
export function isViable({ geometry, solutions }: Board, candidate: number): boolean {
  const { cell, digit } = candidateOf(on(candidate), geometry);
  return (solutions.viable[cell] & bitOf(digit)) !== 0;
}

/** The conclusions as deductions, shortest first. `base` is the technique's rating in tenths, before length. */
export function shortestFirst(geometry: Geometry, conclusions: readonly Conclusion[], base: number): Deduction[] {
  return conclusions
    .toSorted((a, b) => a.size - b.size || (b.literal & 1) - (a.literal & 1))
    .map(({ literal, size, argue }) => ({
      [isOn(literal) ? "place" : "eliminate"]: [candidateOf(literal, geometry)],
      rating: (base + lengthBonus(size)) / 10,
      argue,
    }));
}

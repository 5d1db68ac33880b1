import type { Template } from "./patch.js";

/** How far the print may differ from the reference where it truly belongs. */
export interface Tolerance {
  /** The usual squared distance between their mean colours. */
  colour: number;
  /** The most by which either's contrast exceeds the other's, as a factor. */
  gain: number;
  /** The variance that is mere noise. */
  noise: number;
}

/** About half the number of independent measurements in a pattern, and in a mean colour. */
const PATTERN_WEIGHT = 10;
const COLOUR_WEIGHT = 2.5;

export const gainOf = (covariance: number, variance: number, { gain }: Tolerance): number =>
  Math.min(Math.max(covariance / (variance + 1e-6), 1 / gain), gain);

/**
 * The evidence, in nats, that a template shows some pixels of the reference: how much of its variance they explain,
 * less a heavy-tailed cost of `colour`, the squared distance between the two mean colours.
 */
export function evidenceOf(
  template: Template,
  covariance: number,
  variance: number,
  colour: number,
  tolerance: Tolerance,
): number {
  const gain = gainOf(covariance, variance, tolerance);
  const unexplained = Math.max(template.variance - 2 * gain * covariance + gain * gain * variance, 0);
  // No print is a perfect copy, so a nearly perfect match is no better than a very good one.
  const floor = tolerance.noise + 0.01 * template.variance;
  return (
    PATTERN_WEIGHT * Math.log((template.variance + floor) / (unexplained + floor)) -
    COLOUR_WEIGHT * Math.log(1 + colour / tolerance.colour)
  );
}

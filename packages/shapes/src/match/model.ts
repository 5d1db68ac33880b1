import { median } from "@puzzlewerk/imaging";
import type { Fit } from "./fit.js";

/** A fit, and whether its two sides lie in different pictures, whose scales may differ. */
export interface SeamFit extends Fit {
  apart: boolean;
  /** The logarithm of the ratio of the two pieces' widths along the seam. Pieces of a row or column are alike in it. */
  span: number;
}

/** How much the sides of a true seam usually differ in this puzzle. */
export interface Model {
  outline: number;
  corners: number;
  colour: number;
  span: number;
  /** The squared stretch, within one picture and between two. */
  stretch: [number, number];
}

/** About half the number of independent measurements behind each difference. */
export interface Weights {
  outline: number;
  corners: number;
  stretch: number;
  span: number;
  colour: number;
}

/** Most dies have four corners meet at a point, and cut no two sides alike. Others stagger corners and repeat knobs. */
export const DIES: Weights[] = [
  { outline: 8, corners: 2, stretch: 2, span: 0, colour: 7 },
  { outline: 8, corners: 0, stretch: 2, span: 3, colour: 12 },
];

/** Learns from seams that are probably true. Bounds stop a few lucky or false seams from setting the standard. */
export function learnModel(trusted: SeamFit[], size: number): Model {
  const usual = (fits: SeamFit[], value: (fit: SeamFit) => number, floor: number): number =>
    Math.max(median(fits.map(value)) || 0, floor);
  const stretch = (apart: boolean, floor: number): number =>
    usual(
      trusted.filter((fit) => fit.apart === apart),
      (fit) => fit.stretch ** 2,
      floor ** 2,
    );
  return {
    outline: Math.min(
      usual(trusted, ({ outline }) => outline, (size / 2000) ** 2),
      (size / 80) ** 2,
    ),
    corners: Math.min(
      usual(trusted, ({ corners }) => corners, (size / 200) ** 2),
      (size / 40) ** 2,
    ),
    colour: usual(trusted, ({ colour }) => colour, 1),
    span: usual(trusted, ({ span }) => span ** 2, 0.02 ** 2),
    stretch: [stretch(false, 0.002), stretch(true, 0.01)],
  };
}

/** The negative log-likelihood, in nats, of each difference under a heavy-tailed law of the model's scale. */
export function costOf(fit: SeamFit, model: Model, weights: Weights): number {
  return (
    weights.outline * Math.log1p(fit.outline / (2 * model.outline)) +
    weights.corners * Math.log1p(fit.corners / (3 * model.corners)) +
    weights.stretch * Math.log1p(fit.stretch ** 2 / (6 * model.stretch[Number(fit.apart)])) +
    weights.span * Math.log1p(fit.span ** 2 / (10 * model.span)) +
    weights.colour * Math.log1p(fit.colour / model.colour)
  );
}

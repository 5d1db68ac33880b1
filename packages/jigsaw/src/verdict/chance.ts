import { LINE_WEIGHTS } from "./line-weights.js";
import { TILE_WEIGHTS } from "./tile-weights.js";

/** What speaks for or against a solved puzzle of tiles. docs/scrambles.md explains each. */
export type Evidence = Record<Exclude<keyof typeof TILE_WEIGHTS, "bias">, number>;

/** The same for lines of one pixel. */
export type LineEvidence = Record<Exclude<keyof typeof LINE_WEIGHTS, "bias">, number>;

function logistic<Name extends string>(
  weights: NoInfer<Record<Name | "bias", number>>,
  evidence: Record<Name, number>,
): number {
  let logit = weights.bias;
  for (const name in evidence) logit += weights[name] * evidence[name];
  return 1 / (1 + Math.exp(-logit));
}

/** The probability that nine tenths of the picture look right. */
export const chanceOfTiles = (evidence: Evidence): number => logistic(TILE_WEIGHTS, evidence);

export const chanceOfLines = (axes: readonly LineEvidence[]): number =>
  axes.reduce((chance, evidence) => chance * logistic(LINE_WEIGHTS, evidence), 1);

import { solveSymmetric } from "./numbers.js";

/** Adds one weighted equation, `terms` times the unknowns equals `value`, to the normal equations. */
export function addEquation(
  matrix: Float64Array,
  right: Float64Array,
  terms: ArrayLike<number>,
  value: number,
  weight = 1,
): void {
  const n = right.length;
  for (let row = 0; row < n; row++) {
    const own = weight * terms[row];
    right[row] += own * value;
    for (let col = row; col < n; col++) matrix[row * n + col] += own * terms[col];
  }
}

/**
 * Gauss-Newton on a few parameters of about unit size, with numeric derivatives. Each residual is in units of its usual
 * error, and has a Cauchy weight, so that outliers count for little.
 */
export function fitRobustly(start: number[], residualsOf: (parameters: number[]) => number[], rounds = 12): number[] {
  const NUDGE = 1e-6;
  const n = start.length;
  let parameters = start;
  for (let round = 0; round < rounds; round++) {
    const residuals = residualsOf(parameters);
    const nudged = parameters.map((_, k) => residualsOf(parameters.with(k, parameters[k] + NUDGE)));
    const [matrix, step] = [new Float64Array(n * n), new Float64Array(n)];
    for (let k = 0; k < n; k++) matrix[k * n + k] = 1e-6;
    for (const [at, residual] of residuals.entries()) {
      const slopes = nudged.map((each) => (each[at] - residual) / NUDGE);
      addEquation(matrix, step, slopes, -residual, 1 / (1 + (residual * residual) / 4));
    }
    solveSymmetric(matrix, step);
    if (!step.every(Number.isFinite)) break;
    parameters = parameters.map((value, k) => value + step[k]);
  }
  return parameters;
}

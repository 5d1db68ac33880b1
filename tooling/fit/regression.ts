// Conditional logit: the weights under which the chosen alternative of each choice is likeliest.

/** Some alternatives, each a row of features. The lower its weighted sum, the likelier an alternative is. */
export interface Choice {
  readonly rows: readonly (readonly number[])[];
  readonly chosen: number;
}

const ROUNDS = 12;
const RIDGE = 1;

export const dot = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, value, at) => sum + value * b[at], 0);

export const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value));

export const rounded = (value: number): number => Number(value.toFixed(3));

/** Fits by Newton's method. The loss is the mean negative log-likelihood, in nats. */
export function fitChoices(choices: readonly Choice[]): { weights: number[]; loss: number } {
  const size = choices[0].rows[0].length;
  let weights = new Array<number>(size).fill(0);
  let best = { weights, loss: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    const { loss, gradient, hessian } = derivativesAt(weights, choices);
    // A step that overshot is halved.
    if (loss > best.loss) weights = weights.map((weight, at) => (weight + best.weights[at]) / 2);
    else {
      best = { weights, loss };
      const step = solveLinear(hessian, gradient);
      weights = weights.map((weight, at) => weight - step[at]);
    }
  }
  return { weights: best.weights.map(rounded), loss: rounded(best.loss / choices.length) };
}

function derivativesAt(
  weights: number[],
  choices: readonly Choice[],
): { loss: number; gradient: number[]; hessian: number[][] } {
  const size = weights.length;
  const gradient = weights.map((weight) => RIDGE * weight);
  const hessian = weights.map((_, row) => weights.map((_, col) => (row === col ? RIDGE : 1e-12)));
  let loss = (RIDGE * dot(weights, weights)) / 2;
  for (const { rows, chosen } of choices) {
    const costs = rows.map((row) => dot(row, weights));
    const least = Math.min(...costs);
    const odds = costs.map((cost) => Math.exp(least - cost));
    const total = odds.reduce((sum, value) => sum + value);
    loss += costs[chosen] - least + Math.log(total);
    const mean = weights.map((_, at) => rows.reduce((sum, row, index) => sum + odds[index] * row[at], 0) / total);
    for (let at = 0; at < size; at++) gradient[at] += rows[chosen][at] - mean[at];
    for (const [index, row] of rows.entries()) {
      if (odds[index] < 1e-4) continue;
      for (let a = 0; a < size; a++) {
        const factor = (odds[index] / total) * (row[a] - mean[a]);
        for (let b = 0; b < size; b++) hessian[a][b] += factor * (row[b] - mean[b]);
      }
    }
  }
  return { loss, gradient, hessian };
}

/** Gauss-Jordan elimination, which needs no pivoting for a positive definite matrix. */
function solveLinear(matrix: number[][], values: number[]): number[] {
  const rows = matrix.map((row, at) => [...row, values[at]]);
  for (const [pivot, pivotRow] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivotRow)) {
      const factor = row[pivot] / pivotRow[pivot];
      for (const col of row.keys()) row[col] -= factor * pivotRow[col];
    }
  }
  return rows.map((row, at) => row[values.length] / row[at]);
}

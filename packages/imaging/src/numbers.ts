/** The value below which a share of the values lie; `NaN` when there are none. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.floor(share * (values.length - 1) + 0.5)] ?? Number.NaN;
}

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

export const clamp = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);

export const rounded = (value: number, digits: number): number => Math.round(value * 10 ** digits) / 10 ** digits + 0;

/** Solves a small positive definite system in place, leaving the answer in `right`. Reads the upper triangle only. */
export function solveSymmetric(matrix: Float64Array, right: Float64Array): void {
  const n = right.length;
  for (let pivot = 0; pivot < n; pivot++) {
    for (let row = pivot + 1; row < n; row++) {
      const factor = matrix[pivot * n + row] / matrix[pivot * n + pivot];
      for (let col = row; col < n; col++) matrix[row * n + col] -= factor * matrix[pivot * n + col];
      right[row] -= factor * right[pivot];
    }
  }
  for (let row = n - 1; row >= 0; row--) {
    for (let col = row + 1; col < n; col++) right[row] -= matrix[row * n + col] * right[col];
    right[row] /= matrix[row * n + row];
  }
}

/** The value at which the sorted values' weights reach half their sum; `NaN` when there are none. */
export function weightedMedian(values: readonly number[], weightOf: (value: number) => number): number {
  let remaining = values.reduce((sum, value) => sum + weightOf(value), 0) / 2;
  for (const value of values.toSorted((a, b) => a - b)) {
    remaining -= weightOf(value);
    if (remaining <= 0) return value;
  }
  return Number.NaN;
}

import { mulAdd } from "../../adaptive/assembly/vectors";

/**
 * out = a · b, for `rows` (a multiple of 4) by `terms` by `columns` (a multiple of 8). Steps are in bytes, and
 * `a` may be read transposed by exchanging its two.
 */
export function multiply(
  a: usize,
  aRowStep: usize,
  aTermStep: usize,
  b: usize,
  bRowStep: usize,
  out: usize,
  outRowStep: usize,
  rows: usize,
  terms: usize,
  columns: usize,
): void {
  for (let column: usize = 0; column < columns * 4; column += 32) {
    for (let row: usize = 0; row < rows; row += 4) {
      let low0 = f32x4.splat(0);
      let low1 = low0;
      let low2 = low0;
      let low3 = low0;
      let high0 = low0;
      let high1 = low0;
      let high2 = low0;
      let high3 = low0;
      let left = a + row * aRowStep;
      let right = b + column;
      const end = right + terms * bRowStep;
      do {
        const low = v128.load(right);
        const high = v128.load(right, 16);
        const factor0 = v128.load32_splat(left);
        low0 = mulAdd(factor0, low, low0);
        high0 = mulAdd(factor0, high, high0);
        const factor1 = v128.load32_splat(left + aRowStep);
        low1 = mulAdd(factor1, low, low1);
        high1 = mulAdd(factor1, high, high1);
        const factor2 = v128.load32_splat(left + 2 * aRowStep);
        low2 = mulAdd(factor2, low, low2);
        high2 = mulAdd(factor2, high, high2);
        const factor3 = v128.load32_splat(left + 3 * aRowStep);
        low3 = mulAdd(factor3, low, low3);
        high3 = mulAdd(factor3, high, high3);
        left += aTermStep;
        right += bRowStep;
      } while (right < end);
      const to = out + row * outRowStep + column;
      storeBoth(to, low0, high0);
      storeBoth(to + outRowStep, low1, high1);
      storeBoth(to + 2 * outRowStep, low2, high2);
      storeBoth(to + 3 * outRowStep, low3, high3);
    }
  }
}

function storeBoth(to: usize, low: v128, high: v128): void {
  v128.store(to, low);
  v128.store(to, high, 16);
}

/** Sets the negative values of a matrix to 0. */
export function rectify(values: usize, rowStep: usize, rows: usize, columns: usize): void {
  for (let row = values; row < values + rows * rowStep; row += rowStep) {
    for (let at = row; at < row + columns * 4; at += 16) v128.store(at, f32x4.pmax(v128.load(at), f32x4.splat(0)));
  }
}

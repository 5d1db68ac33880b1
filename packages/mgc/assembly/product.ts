// One-way scores of many pairs as a matrix product. With W = S⁻¹, the query's pixels a and the target's pixels b,
// each centred on its mean colour, and δ the target's mean less the colour that the query predicts,
//
//   score = length · δ W δᵀ  +  Σ a W aᵀ  -  2 Σ (a W) · b  +  <W, Σ bᵀb>
//
// The third term is a dot product of 3 · length factors, taken for 4 queries by 8 targets at a time. The factors are
// 16-bit integers, of which one instruction multiplies twice as many as it would floats. panels.ts prepares them.
import { COLOUR, MEAN_WHITENER, OWN, QUERY_BYTES, SCATTER, stepCount, TARGET_BYTES, UNIT } from "./panels";
import { add, mul, splatAt, sub } from "./vectors";

function addStep(sums: v128, query: v128, targets: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(query, targets));
}

/** Scores one row panel against some column panels and the terms of their `targets`, into four rows that lie `rowBytes` apart. */
export function multiply(rows: usize, columns: usize, targets: usize, panels: i32, out: usize, rowBytes: usize): void {
  const queries = rows + stepCount() * 16;
  let column = columns;
  for (let to = out; to < out + <usize>panels * 32; to += 32) {
    let low0 = i32x4.splat(0);
    let low1 = low0;
    let low2 = low0;
    let low3 = low0;
    let high0 = low0;
    let high1 = low0;
    let high2 = low0;
    let high3 = low0;
    let row = rows;
    do {
      const low = v128.load(column);
      const high = v128.load(column, 16);
      const step0 = v128.load32_splat(row);
      low0 = addStep(low0, step0, low);
      high0 = addStep(high0, step0, high);
      const step1 = v128.load32_splat(row, 4);
      low1 = addStep(low1, step1, low);
      high1 = addStep(high1, step1, high);
      const step2 = v128.load32_splat(row, 8);
      low2 = addStep(low2, step2, low);
      high2 = addStep(high2, step2, high);
      const step3 = v128.load32_splat(row, 12);
      low3 = addStep(low3, step3, low);
      high3 = addStep(high3, step3, high);
      row += 16;
      column += 32;
    } while (row < queries);
    storeBoth(to, low0, high0);
    storeBoth(to + rowBytes, low1, high1);
    storeBoth(to + 2 * rowBytes, low2, high2);
    storeBoth(to + 3 * rowBytes, low3, high3);
  }
  // In two passes, a query's terms fit in registers.
  for (let query = queries, row = out; query < queries + 4 * QUERY_BYTES; query += QUERY_BYTES, row += rowBytes) {
    addCentredTerms(query, targets, row, row + <usize>panels * 32);
    addMeanTerm(query, targets, row, row + <usize>panels * 32);
  }
}

function storeBoth(to: usize, low: v128, high: v128): void {
  v128.store(to, low);
  v128.store(to, high, 16);
}

function queryTerm(query: usize, term: usize): v128 {
  return splatAt(query + term * 4);
}

/** Turns a row of dot products into the sums of the last three terms. */
function addCentredTerms(query: usize, targets: usize, row: usize, end: usize): void {
  const unit = queryTerm(query, UNIT);
  const own = queryTerm(query, OWN);
  const w00 = queryTerm(query, SCATTER);
  const w10 = queryTerm(query, SCATTER + 1);
  const w11 = queryTerm(query, SCATTER + 2);
  const w20 = queryTerm(query, SCATTER + 3);
  const w21 = queryTerm(query, SCATTER + 4);
  const w22 = queryTerm(query, SCATTER + 5);
  for (let at = row, four = targets; at < end; at += 16, four += 4 * TARGET_BYTES) {
    let sum = add(own, mul(f32x4.convert_i32x4_s(v128.load(at)), mul(unit, v128.load(four, UNIT * 16))));
    sum = add(sum, add(mul(w00, v128.load(four, SCATTER * 16)), mul(w10, v128.load(four, (SCATTER + 1) * 16))));
    sum = add(sum, add(mul(w11, v128.load(four, (SCATTER + 2) * 16)), mul(w20, v128.load(four, (SCATTER + 3) * 16))));
    sum = add(sum, add(mul(w21, v128.load(four, (SCATTER + 4) * 16)), mul(w22, v128.load(four, (SCATTER + 5) * 16))));
    v128.store(at, sum);
  }
}

function addMeanTerm(query: usize, targets: usize, row: usize, end: usize): void {
  const colour0 = queryTerm(query, COLOUR);
  const colour1 = queryTerm(query, COLOUR + 1);
  const colour2 = queryTerm(query, COLOUR + 2);
  const l00 = queryTerm(query, MEAN_WHITENER);
  const l10 = queryTerm(query, MEAN_WHITENER + 1);
  const l11 = queryTerm(query, MEAN_WHITENER + 2);
  const l20 = queryTerm(query, MEAN_WHITENER + 3);
  const l21 = queryTerm(query, MEAN_WHITENER + 4);
  const l22 = queryTerm(query, MEAN_WHITENER + 5);
  for (let at = row, four = targets; at < end; at += 16, four += 4 * TARGET_BYTES) {
    const d0 = sub(v128.load(four, COLOUR * 16), colour0);
    const d1 = sub(v128.load(four, (COLOUR + 1) * 16), colour1);
    const d2 = sub(v128.load(four, (COLOUR + 2) * 16), colour2);
    const w0 = mul(l00, d0);
    const w1 = add(mul(l10, d0), mul(l11, d1));
    const w2 = add(add(mul(l20, d0), mul(l21, d1)), mul(l22, d2));
    // Rounding can take a sum that should be zero just below it.
    const rest = f32x4.pmax(v128.load(at), f32x4.splat(0));
    v128.store(at, add(add(rest, mul(w0, w0)), add(mul(w1, w1), mul(w2, w2))));
  }
}

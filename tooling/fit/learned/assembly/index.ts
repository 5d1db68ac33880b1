// The learned measure's kernel, with the derivatives of each of its steps. A gradient is laid out like its values.
import { at, log2, mulAdd, put, scaled } from "../../../../packages/jigsaw/src/measures/adaptive/assembly/vectors";
import {
  GAINS,
  head,
  hypotenuse,
  LEAST_VARIANCE,
  MISFIT,
  OUTPUTS_A_PART,
  seamCost,
  TEXTURE,
  unitOf,
} from "../../../../packages/jigsaw/src/measures/learned/assembly/records";

export * from "../../../../packages/jigsaw/src/measures/learned/assembly/index";

export const headGradient: usize = memory.data(22 * 16, 16);

function addTo(array: usize, index: i32, value: v128): void {
  put(array, index, f32x4.add(at(array, index), value));
}

/** Fills a symmetric matrix with the costs among some records. */
export function costMatrix(records: usize, recordBytes: i32, count: i32, windows: i32, out: usize): void {
  for (let a = 0; a < count; a++) {
    for (let b = 0; b < a; b++) {
      const cost = seamCost(records + a * recordBytes, records + b * recordBytes, windows);
      store<f32>(out + (a * count + b) * 4, cost);
      store<f32>(out + (b * count + a) * 4, cost);
    }
  }
}

/** Adds `weight` times the derivatives of a seam's cost. A record's gradient lies `shift` bytes after it. */
export function seamBackward(a: usize, b: usize, shift: usize, windows: i32, weight: f32): void {
  addTo(a + shift, 0, f32x4.splat(weight));
  addTo(b + shift, 0, f32x4.splat(weight));
  for (let part = 0; part < 2 * windows; part++) {
    const half = part & 1;
    const ours = a + 16 + part * 64;
    const theirs = b + 16 + half * 64 + (windows - 1 - (part >> 1)) * 128;
    const middle = f32x4.sub(at(ours, 0), at(theirs, 0));
    const start = f32x4.sub(at(ours, 1), at(theirs, 2));
    const finish = f32x4.sub(at(ours, 2), at(theirs, 1));
    const spread = f32x4.add(at(ours, 3), at(theirs, 3));
    const misfit = f32x4.add(mulAdd(middle, middle, spread), mulAdd(start, start, f32x4.mul(finish, finish)));
    const byMisfit = f32x4.div(scaled(at(head, MISFIT + half), weight * Mathf.LOG2E), misfit);
    const rest = scaled(f32x4.sub(at(head, TEXTURE + half), at(head, MISFIT + half)), weight * Mathf.LOG2E);
    const bySpread = f32x4.add(byMisfit, f32x4.div(rest, spread));
    const pull = scaled(byMisfit, 2);
    const push = f32x4.neg(pull);
    addTo(ours + shift, 0, f32x4.mul(pull, middle));
    addTo(ours + shift, 1, f32x4.mul(pull, start));
    addTo(ours + shift, 2, f32x4.mul(pull, finish));
    addTo(ours + shift, 3, bySpread);
    addTo(theirs + shift, 0, f32x4.mul(push, middle));
    addTo(theirs + shift, 2, f32x4.mul(push, start));
    addTo(theirs + shift, 1, f32x4.mul(push, finish));
    addTo(theirs + shift, 3, bySpread);
    addTo(headGradient, MISFIT + half, scaled(inline.always(log2(f32x4.div(misfit, spread))), weight));
    addTo(headGradient, TEXTURE + half, scaled(inline.always(log2(spread)), weight));
  }
}

/** From a record's gradient to that of the network's outputs, which lies `rowShift` bytes after them. */
export function recordBackward(
  record: usize,
  shift: usize,
  outputs: usize,
  frames: usize,
  rowShift: usize,
  rowStep: usize,
  windows: i32,
): void {
  const byOwn = at(record + shift, 0);
  for (let part = 0; part < 2 * windows; part++) {
    const half = part & 1;
    const frame = frames + (part >> 1) * rowStep;
    const output = outputs + (part >> 1) * rowStep + half * OUTPUTS_A_PART * 16;
    for (let index = 0; index < 3; index++) {
      const byValue = at(record + shift, 1 + 4 * part + index);
      put(output + rowShift, index, f32x4.mul(byValue, unitOf(frame, half)));
      for (let channel = 0; channel < 3; channel++) {
        addTo(headGradient, GAINS + half * 9 + index * 3 + channel, scaled(byValue, load<f32>(frame + channel * 4)));
      }
    }
    const variance = at(record, 4 + 4 * part);
    const throughOwn = f32x4.div(scaled(f32x4.mul(byOwn, at(head, TEXTURE + half)), -0.5 * Mathf.LOG2E), variance);
    const byVariance = f32x4.add(at(record + shift, 4 + 4 * part), throughOwn);
    const slope = f32x4.div(scaled(f32x4.sub(variance, f32x4.splat(LEAST_VARIANCE)), 2), hypotenuse(at(output, 3)));
    put(output + rowShift, 3, f32x4.mul(byVariance, slope));
    put(output + rowShift, 4, scaled(f32x4.mul(byOwn, at(output, 4)), 2));
    addTo(headGradient, TEXTURE + half, scaled(f32x4.mul(byOwn, log2(scaled(variance, 2))), -0.5));
  }
}

/** Clears the gradient of the values that `rectify` set to 0. */
export function rectifyBackward(values: usize, shift: usize, rowStep: usize, rows: usize, columns: usize): void {
  for (let row = values; row < values + rows * rowStep; row += rowStep) {
    for (let value = row; value < row + columns * 4; value += 16) {
      v128.store(value + shift, v128.and(v128.load(value + shift), f32x4.gt(v128.load(value), f32x4.splat(0))));
    }
  }
}

/** target = keep · target + gain · source */
export function blend(target: usize, keep: f32, source: usize, gain: f32, count: i32): void {
  for (let index = 0; index < count >> 2; index++) {
    put(target, index, f32x4.add(scaled(at(target, index), keep), scaled(at(source, index), gain)));
  }
}

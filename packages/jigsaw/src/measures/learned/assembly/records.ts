// A record is all that the cost needs of one side. Each window predicts eight groups of three values on the seam, with
// a variance for each group. A vector holds four groups, so a window has two parts, the first mainly of luma:
//
//   0                    the side's own share of the cost
//   1 + 4 * part         | middle | towards the side's start | towards its end | variance |
//
// The network's outputs for a part are those four, in units of the window's contrast, and the root of a bias.
import { at, log2, mulAdd, put, scaled } from "../../adaptive/assembly/vectors";

/** By half, value and channel: what the window's mean colour adds to a value. */
export const GAINS = 0;
/** By half: the nats for each doubling of the misfit, and of the two variances' disagreement. */
export const MISFIT = 18;
export const TEXTURE = 20;
export const head: usize = memory.data(22 * 16, 16);

export const OUTPUTS_A_PART = 5;
export const LEAST_VARIANCE: f32 = 0.01;

/** The size of an output of 1. The last group is free of the contrast, to compare textures. */
export function unitOf(frame: usize, half: i32): v128 {
  const contrast = at(frame, 1);
  return half === 0
    ? v128.shuffle<f32>(contrast, contrast, 0, 0, 0, 0)
    : v128.shuffle<f32>(contrast, contrast, 1, 1, 1, 3);
}

export function hypotenuse(x: v128): v128 {
  return f32x4.sqrt(mulAdd(x, x, f32x4.splat(1)));
}

export function storeRecord(record: usize, outputs: usize, frames: usize, rowStep: usize, windows: i32): void {
  let own = f32x4.splat(0);
  for (let part = 0; part < 2 * windows; part++) {
    const half = part & 1;
    const frame = frames + (part >> 1) * rowStep;
    const output = outputs + (part >> 1) * rowStep + half * OUTPUTS_A_PART * 16;
    const unit = unitOf(frame, half);
    for (let index = 0; index < 3; index++) {
      let value = f32x4.mul(at(output, index), unit);
      for (let channel = 0; channel < 3; channel++) {
        value = mulAdd(v128.load32_splat(frame + channel * 4), at(head, GAINS + half * 9 + index * 3 + channel), value);
      }
      put(record, 1 + 4 * part + index, value);
    }
    // x + √(x² + 1) is positive, like an exponential, but never overflows.
    const deviation = f32x4.mul(unit, f32x4.add(at(output, 3), hypotenuse(at(output, 3))));
    const variance = mulAdd(deviation, deviation, f32x4.splat(LEAST_VARIANCE));
    put(record, 4 + 4 * part, variance);
    own = mulAdd(scaled(at(head, TEXTURE + half), -0.5), log2(scaled(variance, 2)), own);
    own = mulAdd(at(output, 4), at(output, 4), own);
  }
  put(record, 0, own);
}

/** Three windows' terms can be multiplied within a float's range, and so share one logarithm. */
const WINDOWS_A_LOG = 3;

/** The sum over groups of MISFIT · log(1 + d² / s) + TEXTURE · log(s / 2√(v v′)), with s = v + v′, and the biases. */
export function seamCost(a: usize, b: usize, windows: i32): f32 {
  let total = f32x4.add(at(a, 0), at(b, 0));
  for (let half = 0; half < 2; half++) {
    let ours = a + 16 + half * 64;
    let theirs = b + 16 + half * 64 + (windows - 1) * 128;
    for (let left = windows; left > 0; left -= WINDOWS_A_LOG) {
      let spreads = f32x4.splat(1);
      let misfits = spreads;
      const end = ours + min(left, WINDOWS_A_LOG) * 128;
      do {
        const middle = f32x4.sub(v128.load(ours), v128.load(theirs));
        const start = f32x4.sub(v128.load(ours, 16), v128.load(theirs, 32));
        const finish = f32x4.sub(v128.load(ours, 32), v128.load(theirs, 16));
        const spread = f32x4.add(v128.load(ours, 48), v128.load(theirs, 48));
        spreads = f32x4.mul(spreads, spread);
        misfits = f32x4.mul(
          misfits,
          f32x4.add(mulAdd(middle, middle, spread), mulAdd(start, start, f32x4.mul(finish, finish))),
        );
        ours += 128;
        theirs -= 128;
      } while (ours < end);
      total = mulAdd(inline.always(log2(f32x4.div(misfits, spreads))), at(head, MISFIT + half), total);
      total = mulAdd(inline.always(log2(spreads)), at(head, TEXTURE + half), total);
    }
  }
  const halves = f32x4.add(total, v128.shuffle<f32>(total, total, 2, 3, 0, 1));
  return max<f32>(f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1), 0);
}

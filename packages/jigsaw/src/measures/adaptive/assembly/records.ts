// A record is all that the cost needs of one side, as vectors:
//
//   0 to 5        the covariance of its gradients
//   6             its own share of the texture terms
//   7 to 10       the plane of its tile
//   11 + 4 * step the three channels as predicted on the seam, then the weight of that place
import {
  BRIGHTNESS_MISFIT,
  BRIGHTNESS_TEXTURE,
  COLOUR_MISFIT,
  COLOUR_TEXTURE,
  FILTERS,
  LINES,
  model,
  TERMS,
} from "./model";
import { PLANE_VECTORS, planeCost } from "./plane";
import { activity, bands, busyness, covariance } from "./side";
import { at, determinant, log2, mulAdd, put, scaled } from "./vectors";

const OWN_TEXTURE: i32 = 6;
export const PLANE: i32 = 7;
const PLACES: i32 = PLANE + PLANE_VECTORS;

export function recordBytes(steps: i32): usize {
  return (PLACES + 4 * steps) * 16;
}

/** Writes the record of the side last read, whose plane is in place and has its own share. */
export function storeRecord(record: usize, steps: i32, planeShare: v128): void {
  for (let entry = 0; entry < 6; entry++) put(record, entry, at(covariance, entry));
  const own = determinant(at(record, 0), at(record, 1), at(record, 2), at(record, 3), at(record, 4), at(record, 5));
  const colour = f32x4.mul(log2(scaled(own, 8)), at(model, COLOUR_TEXTURE));
  const share = scaled(mulAdd(log2(scaled(at(record, 0), 2)), at(model, BRIGHTNESS_TEXTURE), colour), 0.5);
  put(record, OWN_TEXTURE, f32x4.add(share, planeShare));

  for (let step = 0; step < steps; step++) {
    const busy = at(busyness, step);
    for (let channel = 0; channel < 3; channel++) {
      const lines = bands + (step * 3 + channel) * LINES * 16;
      const filter = model + (FILTERS + channel * TERMS) * 16;
      let value = f32x4.mul(at(lines, 0), at(filter, 0));
      for (let line = 1; line < LINES; line++) {
        const tap = mulAdd(
          mulAdd(at(filter, 3 * line), busy, at(filter, 3 * line - 1)),
          busy,
          at(filter, 3 * line - 2),
        );
        value = mulAdd(f32x4.sub(at(lines, line), at(lines, 0)), tap, value);
      }
      put(record, PLACES + 4 * step + channel, value);
    }
    put(record, PLACES + 4 * step + 3, f32x4.div(f32x4.splat(1 / <f32>steps), at(activity, step)));
  }
}

/** Two sides meet end to start, which swaps the first and last third. */
function mirrored(vector: v128): v128 {
  return v128.shuffle<f32>(vector, vector, 2, 1, 0, 3);
}

function summed(a: usize, b: usize, index: i32): v128 {
  return f32x4.add(at(a, index), mirrored(at(b, index)));
}

/** The cost of the seam between two records, in nats. */
export function seamCost(a: usize, b: usize, steps: i32): f32 {
  const sxx = inline.always(summed(a, b, 0));
  const sxy = inline.always(summed(a, b, 1));
  const sxz = inline.always(summed(a, b, 2));
  const syy = inline.always(summed(a, b, 3));
  const syz = inline.always(summed(a, b, 4));
  const szz = inline.always(summed(a, b, 5));
  let xx = sxx;
  let xy = sxy;
  let xz = sxz;
  let yy = syy;
  let yz = syz;
  let zz = szz;
  // Read backwards, a detail changes its sign and a level does not.
  const signs = i32x4(0x80000000, 0x80000000, 0x80000000, 0);
  let ours = a + PLACES * 16;
  let theirs = b + PLACES * 16 + (steps - 1) * 64;
  for (let step = 0; step < steps; step++) {
    const x = f32x4.sub(v128.load(ours), v128.xor(mirrored(v128.load(theirs)), signs));
    const y = f32x4.sub(v128.load(ours, 16), v128.xor(mirrored(v128.load(theirs, 16)), signs));
    const z = f32x4.sub(v128.load(ours, 32), v128.xor(mirrored(v128.load(theirs, 32)), signs));
    const weight = f32x4.add(v128.load(ours, 48), mirrored(v128.load(theirs, 48)));
    const weightedX = f32x4.mul(weight, x);
    const weightedY = f32x4.mul(weight, y);
    xx = mulAdd(weightedX, x, xx);
    xy = mulAdd(weightedX, y, xy);
    xz = mulAdd(weightedX, z, xz);
    yy = mulAdd(weightedY, y, yy);
    yz = mulAdd(weightedY, z, yz);
    zz = mulAdd(f32x4.mul(weight, z), z, zz);
    ours += 64;
    theirs -= 64;
  }
  const colour = inline.always(log2(inline.always(determinant(sxx, sxy, sxz, syy, syz, szz))));
  const brightness = inline.always(log2(sxx));
  const colourMisfit = f32x4.sub(inline.always(log2(inline.always(determinant(xx, xy, xz, yy, yz, zz)))), colour);
  const brightnessMisfit = f32x4.sub(inline.always(log2(xx)), brightness);
  let total = f32x4.mul(colourMisfit, at(model, COLOUR_MISFIT));
  total = mulAdd(brightnessMisfit, at(model, BRIGHTNESS_MISFIT), total);
  total = mulAdd(colour, at(model, COLOUR_TEXTURE), total);
  total = mulAdd(brightness, at(model, BRIGHTNESS_TEXTURE), total);
  total = f32x4.sub(total, inline.always(summed(a, b, OWN_TEXTURE)));
  total = f32x4.add(total, inline.always(planeCost(a + PLANE * 16, b + PLANE * 16)));
  const halves = f32x4.add(total, v128.shuffle<f32>(total, total, 2, 3, 0, 1));
  return max<f32>(f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1), 0);
}

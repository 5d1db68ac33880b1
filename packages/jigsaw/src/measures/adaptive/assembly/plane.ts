// The plane that best fits a whole tile's colours. In a sky, whose seams show only noise, hundreds of pixels still
// tell where a tile lies in the gradient. Here a vector's lanes are the three channels.
import { model, PLANE_WEIGHTS } from "./model";
import { channelsOf } from "./side";
import { at, log2, mulAdd, put, scaled } from "./vectors";

const MEAN = 0;
/** The changes from the tile's middle to the side, and to the side's end. */
const OUTWARD = 1;
const ALONG = 2;
/** The variance of its 4 by 4 blocks about the plane. */
const ROUGHNESS = 3;
export const PLANE_VECTORS = 4;
const LEAST_ROUGHNESS: f32 = 0.004;

const blocks: usize = memory.data(16 * 16, 16);

/** The first pixel of a quarter, alike from either end. A short side's quarters overlap. */
function startOf(quarter: i32, size: i32): i32 {
  return quarter < 2 ? (quarter * size) >> 2 : size - max(1, size >> 2) - (((3 - quarter) * size) >> 2);
}

/** The sum of a run of RGBA pixels that lie together. */
function sumOfRun(first: usize, count: i32): v128 {
  let sum = i32x4.splat(0);
  const end = first + count * 4;
  let pixel = first;
  for (; pixel + 8 <= end; pixel += 8) {
    const pair = v128.load8x8_u(pixel);
    sum = i32x4.add(sum, i32x4.extend_low_i16x8_u(i16x8.add(pair, v128.shuffle<i64>(pair, pair, 1, 0))));
  }
  return pixel < end ? i32x4.add(sum, i32x4.extend_low_i16x8_u(v128.load8x8_u(pixel))) : sum;
}

/** Fits the plane of a tile, as seen from one side, and returns the side's own share of the cost. */
export function storePlane(plane: usize, corner: usize, along: i32, inward: i32, length: i32, depth: i32): v128 {
  // Average each block, a row of the picture at a time.
  const width = max(1, length >> 2);
  const height = max(1, depth >> 2);
  const isLevel = abs(along) === 4;
  const run = isLevel ? width : height;
  const rowStep = isLevel ? inward : along;
  const rows = isLevel ? height : width;
  const back = min(0, isLevel ? along : inward) * (run - 1);
  let mean = f32x4.splat(0);
  let outward = mean;
  let lengthwise = mean;
  for (let block = 0; block < 16; block++) {
    const first = corner + startOf(block & 3, length) * along + startOf(block >> 2, depth) * inward + back;
    let sum = i32x4.splat(0);
    for (let row = 0; row < rows; row++) sum = i32x4.add(sum, inline.always(sumOfRun(first + row * rowStep, run)));
    const colour = channelsOf(scaled(f32x4.convert_i32x4_s(sum), 1 / <f32>run / <f32>rows));
    put(blocks, block, colour);
    mean = f32x4.add(mean, scaled(colour, 1.0 / 16));
    outward = f32x4.add(outward, scaled(colour, (1.5 - <f32>(block >> 2)) / 10));
    lengthwise = f32x4.add(lengthwise, scaled(colour, (<f32>(block & 3) - 1.5) / 10));
  }

  let roughness = f32x4.splat(LEAST_ROUGHNESS);
  for (let block = 0; block < 16; block++) {
    const tilt = f32x4.add(
      scaled(outward, 0.75 - <f32>(block >> 2) / 2),
      scaled(lengthwise, <f32>(block & 3) / 2 - 0.75),
    );
    const residual = f32x4.sub(f32x4.sub(at(blocks, block), mean), tilt);
    roughness = mulAdd(scaled(residual, 1.0 / 13), residual, roughness);
  }
  put(plane, MEAN, mean);
  put(plane, OUTWARD, outward);
  put(plane, ALONG, lengthwise);
  put(plane, ROUGHNESS, roughness);
  return scaled(f32x4.mul(log2(scaled(roughness, 2)), at(model, PLANE_WEIGHTS + 3)), 0.5);
}

/** How far two planes differ in their means, on the seam, in their slopes, and in their roughness. */
export function planeCost(a: usize, b: usize): v128 {
  const spread = f32x4.add(at(a, ROUGHNESS), at(b, ROUGHNESS));
  const inverse = f32x4.div(f32x4.splat(4), spread);
  const one = f32x4.splat(1);
  const means = f32x4.sub(at(a, MEAN), at(b, MEAN));
  const step = f32x4.add(means, f32x4.sub(at(a, OUTWARD), at(b, OUTWARD)));
  const bend = f32x4.add(at(a, OUTWARD), at(b, OUTWARD));
  const twist = f32x4.add(at(a, ALONG), at(b, ALONG));
  const slopes = mulAdd(bend, bend, f32x4.mul(twist, twist));
  let total = f32x4.mul(inline.always(log2(spread)), at(model, PLANE_WEIGHTS + 3));
  total = mulAdd(inline.always(log2(mulAdd(f32x4.mul(means, means), inverse, one))), at(model, PLANE_WEIGHTS), total);
  total = mulAdd(
    inline.always(log2(mulAdd(f32x4.mul(step, step), scaled(inverse, 0.4), one))),
    at(model, PLANE_WEIGHTS + 1),
    total,
  );
  return mulAdd(inline.always(log2(mulAdd(slopes, scaled(inverse, 0.4), one))), at(model, PLANE_WEIGHTS + 2), total);
}

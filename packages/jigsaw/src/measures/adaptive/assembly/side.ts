// Reads one side of a tile into bands, and measures how busy each place along it is.
import { BLOCK_GAIN, BLOCK_LIMIT, COLOURS, FLOOR, LINES, model, PIVOT } from "./model";
import { at, log2, mulAdd, put, scaled } from "./vectors";

/** Of the side last read. By step, channel and line. */
export let bands: usize = 0;
/** By step: the activity relative to the side's own, and the busyness from 0 to 1. */
export let activity: usize = 0;
export let busyness: usize = 0;
/** The covariance of the gradients: xx, xy, xz, yy, yz, zz. */
export const covariance: usize = memory.data(6 * 16, 16);
/** Sums the logarithms of all activities, for the caller to set the pivot by. */
export const activityLogs: usize = memory.data(16, 16);

/** By position and line, the three channels in a vector's lanes. */
let pixels: usize = 0;
let scratch: usize = 0;

/** The weight of gradients along the side, beside those across it. */
const ALONG: f32 = 1.2;

export function prepare(steps: i32): void {
  pixels = heap.alloc((3 * steps + 1) * LINES * 16);
  scratch = heap.alloc((3 * steps + 1) * 16);
  bands = heap.alloc(steps * 3 * LINES * 16);
  activity = heap.alloc(steps * 16);
  busyness = heap.alloc(steps * 16);
}

/** Reads RGBA pixels from `corner`, going `along` and `inward` bytes at a time, in a tile of `length` by `depth`. */
export function readSide(corner: usize, along: i32, inward: i32, length: i32, depth: i32, steps: i32): void {
  readPixels(corner, along, inward, length, depth, 3 * steps);
  followContours(3 * steps);
  splitIntoBands(steps);
  const added = scaled(at(model, BLOCK_GAIN), blockSteps(corner, along, inward, length, depth));
  measureActivity(steps, f32x4.add(at(model, FLOOR), f32x4.pmin(added, at(model, BLOCK_LIMIT))));
}

/**
 * The mean square step between lines at multiples of 8 pixels from the side. If the picture was ever a JPEG, these lie
 * on its blocks' edges just when the side does, and so tell what step to expect at the seam.
 */
function blockSteps(corner: usize, along: i32, inward: i32, length: i32, depth: i32): f32 {
  let sum: f32 = 0;
  let count = 0;
  for (let line = 8; line < min(depth, 32); line += 8) {
    let squares = i32x4.splat(0);
    for (let position = 0; position < length; position++) {
      const inner = corner + position * along + line * inward;
      const step = i16x8.sub(
        i16x8.extend_low_i8x16_u(v128.load32_zero(inner)),
        i16x8.extend_low_i8x16_u(v128.load32_zero(inner - inward)),
      );
      squares = i32x4.add(squares, i32x4.extmul_low_i16x8_s(step, step));
    }
    const total = f32x4.convert_i32x4_u(squares);
    sum += f32x4.extract_lane(total, 0) + f32x4.extract_lane(total, 1) + f32x4.extract_lane(total, 2);
    count += length;
  }
  return count === 0 ? 1e6 : sum / <f32>count;
}

function colourAt(address: usize): v128 {
  const bytes = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(address)));
  return inline.always(channelsOf(f32x4.convert_i32x4_s(bytes)));
}

export function channelsOf(rgba: v128): v128 {
  const red = f32x4.mul(v128.shuffle<f32>(rgba, rgba, 0, 0, 0, 0), at(model, COLOURS));
  const green = f32x4.mul(v128.shuffle<f32>(rgba, rgba, 1, 1, 1, 1), at(model, COLOURS + 1));
  const blue = f32x4.mul(v128.shuffle<f32>(rgba, rgba, 2, 2, 2, 2), at(model, COLOURS + 2));
  return f32x4.add(f32x4.add(red, green), blue);
}

/** Stretches the side to `last` + 1 positions, alike from either end. */
function readPixels(corner: usize, along: i32, inward: i32, length: i32, depth: i32, last: i32): void {
  for (let position = 0; position <= last; position++) {
    const nearest = 2 * position * (length - 1) + last;
    const low = corner + ((nearest - 1) / (2 * last)) * along;
    const high = corner + (nearest / (2 * last)) * along;
    for (let line = 0; line < LINES - 1; line++) {
      const offset = min(line, depth - 1) * inward;
      let colour = inline.always(colourAt(low + offset));
      if (low !== high) colour = scaled(f32x4.add(colour, colourAt(high + offset)), 0.5);
      put(pixels, position * LINES + line, colour);
    }
  }
}

/** Estimates the slant of the contours from the brightness, and carries the outermost line one pixel further along them. */
function followContours(last: i32): void {
  for (let position = 0; position <= last; position++) {
    const here = pixels + position * LINES * 16;
    const before = pixels + max(position - 1, 0) * LINES * 16;
    const after = pixels + min(position + 1, last) * LINES * 16;
    let product: f32 = 0;
    let energy: f32 = 0;
    for (let line: usize = 0; line < 32; line += 16) {
      const across = load<f32>(here + line) - load<f32>(here + line, 16);
      const rise = load<f32>(after + line) + load<f32>(after + line, 16);
      const along = (rise - load<f32>(before + line) - load<f32>(before + line, 16)) * 0.25;
      product += across * along;
      energy += along * along + 0.3 * across * across;
    }
    store<f32>(scratch + (position << 4), product);
    store<f32>(scratch + (position << 4), energy, 4);
  }
  for (let position = 0; position <= last; position++) {
    const sums = inline.always(smoothed(scratch, position, last));
    const slant = f32x4.extract_lane(sums, 0) / (f32x4.extract_lane(sums, 1) + 9);
    const rise = f32x4.sub(at(pixels, min(position + 1, last) * LINES), at(pixels, max(position - 1, 0) * LINES));
    put(pixels, position * LINES + LINES - 1, f32x4.add(at(pixels, position * LINES), scaled(rise, slant * 0.5)));
  }
}

/** The mean round an index, with weights 1 2 3 2 1. */
function smoothed(array: usize, index: i32, last: i32): v128 {
  const far = f32x4.add(at(array, max(index - 2, 0)), at(array, min(index + 2, last)));
  const near = f32x4.add(at(array, max(index - 1, 0)), at(array, min(index + 1, last)));
  return f32x4.add(scaled(f32x4.add(far, f32x4.add(near, near)), 1.0 / 9), scaled(at(array, index), 1.0 / 3));
}

function splitIntoBands(steps: i32): void {
  for (let step = 0; step < steps; step++) {
    for (let line = 0; line < LINES; line++) {
      const first = pixels + (step * LINES + line) * 16;
      const middle = first + steps * LINES * 16;
      const third = middle + steps * LINES * 16;
      const block = pixels + (3 * step * LINES + line) * 16;
      const a = f32x4.sub(at(first, LINES), at(first, 0));
      const b = f32x4.sub(at(middle, LINES), at(middle, 0));
      const c = f32x4.sub(at(third, LINES), at(third, 0));
      const ends = f32x4.add(at(block, 0), at(block, 3 * LINES));
      const d = scaled(f32x4.add(ends, f32x4.add(at(block, LINES), at(block, 2 * LINES))), 0.25);
      // Transposes channels by bands into bands by channels.
      const lowAb = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
      const lowCd = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
      const highAb = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
      const highCd = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
      const target = step * 3 * LINES + line;
      put(bands, target, v128.shuffle<f32>(lowAb, lowCd, 0, 1, 4, 5));
      put(bands, target + LINES, v128.shuffle<f32>(lowAb, lowCd, 2, 3, 6, 7));
      put(bands, target + 2 * LINES, v128.shuffle<f32>(highAb, highCd, 0, 1, 4, 5));
    }
  }
}

/** How fast a channel changes along the side: the detail itself, or the slope of the level. */
function gradientAlong(step: i32, channel: i32, steps: i32): v128 {
  const after = at(bands, (min(step + 1, steps - 1) * 3 + channel) * LINES);
  const before = at(bands, (max(step - 1, 0) * 3 + channel) * LINES);
  const slope = scaled(f32x4.sub(after, before), 0.5);
  return scaled(v128.shuffle<f32>(at(bands, (step * 3 + channel) * LINES), slope, 0, 1, 2, 7), ALONG);
}

function addToCovariance(x: v128, y: v128, z: v128): v128 {
  put(covariance, 0, mulAdd(x, x, at(covariance, 0)));
  put(covariance, 1, mulAdd(x, y, at(covariance, 1)));
  put(covariance, 2, mulAdd(x, z, at(covariance, 2)));
  put(covariance, 3, mulAdd(y, y, at(covariance, 3)));
  put(covariance, 4, mulAdd(y, z, at(covariance, 4)));
  put(covariance, 5, mulAdd(z, z, at(covariance, 5)));
  return mulAdd(x, x, mulAdd(y, y, f32x4.mul(z, z)));
}

/** Each third's own estimate is too noisy, so it is averaged with that of all three. */
function pooled(sum: v128): v128 {
  const next = v128.shuffle<f32>(sum, sum, 1, 2, 0, 3);
  const last = v128.shuffle<f32>(sum, sum, 2, 0, 1, 3);
  return f32x4.add(scaled(sum, 2.0 / 3), scaled(f32x4.add(next, last), 1.0 / 6));
}

function measureActivity(steps: i32, floor: v128): void {
  for (let entry = 0; entry < 6; entry++) put(covariance, entry, f32x4.splat(0));
  for (let step = 0; step < steps; step++) {
    const lines = bands + step * 3 * LINES * 16;
    const across = addToCovariance(
      f32x4.sub(at(lines, 0), at(lines, 1)),
      f32x4.sub(at(lines, LINES), at(lines, LINES + 1)),
      f32x4.sub(at(lines, 2 * LINES), at(lines, 2 * LINES + 1)),
    );
    const along = addToCovariance(
      gradientAlong(step, 0, steps),
      gradientAlong(step, 1, steps),
      gradientAlong(step, 2, steps),
    );
    put(scratch, step, f32x4.add(f32x4.add(across, along), scaled(floor, 3)));
  }
  let trace = f32x4.splat(0);
  for (let entry = 0; entry < 6; entry++) {
    let value = scaled(pooled(at(covariance, entry)), 1 / <f32>steps);
    if (entry === 0 || entry === 3 || entry === 5) {
      // The thousandth keeps the matrix invertible in 32 bits, where all gradients have one hue.
      value = f32x4.add(scaled(value, 1.001), floor);
      trace = f32x4.add(trace, value);
    }
    put(covariance, entry, value);
  }
  for (let step = 0; step < steps; step++) {
    const local = f32x4.add(scaled(inline.always(smoothed(scratch, step, steps - 1)), 0.7), scaled(trace, 0.3));
    put(activity, step, f32x4.div(local, trace));
    put(busyness, step, f32x4.div(local, f32x4.add(local, at(model, PIVOT))));
    put(activityLogs, 0, f32x4.add(at(activityLogs, 0), inline.always(log2(local))));
  }
}

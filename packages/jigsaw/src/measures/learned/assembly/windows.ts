// Turns a side into the network's inputs: a row for each window of 12 pixels, in units of that window's contrast.
//
//   | luma, lines 0-2 (36) | colour, 4 bands inside (48) | luma, lines 3-5 (24) | colour, 2 bands outside (24) | 20 more |
//
// Each line or band is given less the one before it, and the first less the window's mean colour. Outside lies the
// tile's neighbour in the scrambled picture, whose colour a JPEG has mixed into the side.
import { at, log2, mulAdd, put, scaled } from "../../adaptive/assembly/vectors";

const INSIDE = 8;
const OUTSIDE = 6;
const LINES = INSIDE + OUTSIDE;
const WIDTH = 12;
/** A window speaks for its middle four pixels, and sees this many more at either end. */
const MARGIN = 4;
const CONDITIONS = 9;

/** What the caller knows of the side, to be copied to every row. The first tells whether it lies in a JPEG's sheet. */
export const conditions: usize = memory.data(CONDITIONS * 4, 16);
const lumas: usize = memory.data(5 * WIDTH * 4, 16);
const bands: usize = memory.data(6 * 4 * 16, 16);

/** By position, from `-MARGIN` on, and by line: Y, Cb and Cr in a vector's lanes. */
let colours: usize = 0;

export function prepare(length: i32): void {
  colours = heap.alloc((length + 2 * MARGIN + 4) * LINES * 16);
}

/** Reads the lines inside a side, or those outside it, going `along` and `away` bytes at a time from `corner`. */
export function readLines(corner: usize, along: i32, away: i32, length: i32, depth: i32, isOutside: bool): void {
  const lines = isOutside ? OUTSIDE : INSIDE;
  for (let position = 0; position < length + 2 * MARGIN + 4; position++) {
    const first = corner + min(max(position - MARGIN, 0), length - 1) * along;
    for (let line = 0; line < lines; line++) {
      const bytes = v128.load32_zero(first + min(line, depth - 1) * away);
      const rgb = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(bytes)));
      let colour = mulAdd(v128.shuffle<f32>(rgb, rgb, 0, 0, 0, 0), f32x4(0.299, -0.1687, 0.5, 0), f32x4(-128, 0, 0, 0));
      colour = mulAdd(v128.shuffle<f32>(rgb, rgb, 1, 1, 1, 1), f32x4(0.587, -0.3313, -0.4187, 0), colour);
      colour = mulAdd(v128.shuffle<f32>(rgb, rgb, 2, 2, 2, 2), f32x4(0.114, 0.5, -0.0813, 0), colour);
      put(colours, position * LINES + (isOutside ? INSIDE : 0) + line, colour);
    }
  }
}

/**
 * Writes `count` rows for the lines last read. A row's frame is two vectors: the window's mean colour, and its contrast
 * in luma and in chroma. The side starts `phase` pixels into a JPEG's block.
 */
export function readWindows(inputs: usize, frames: usize, rowStep: usize, length: i32, count: i32, phase: i32): void {
  const span = max(length - 4, 0);
  for (let index = 0; index < count; index++) {
    // Windows lie alike from either end.
    const fromEnd = min(index, count - 1 - index);
    const offset = count > 1 ? (fromEnd * span) / (count - 1) : 0;
    const start = fromEnd === index ? offset : span - offset;
    const row = inputs + index * rowStep;
    const more = readWindow(colours + start * LINES * 16, row, frames + index * rowStep);
    const angle = <f32>((phase + start) & 7) * (Mathf.PI / 4);
    store<f32>(more, load<f32>(conditions) * Mathf.cos(angle));
    store<f32>(more, load<f32>(conditions) * Mathf.sin(angle), 4);
    store<f32>(more, index === 0 ? 1 : 0, 8);
    store<f32>(more, index === count - 1 ? 1 : 0, 12);
    memory.copy(more + 16, conditions, CONDITIONS * 4);
  }
}

/** The mean colour of three positions, in some lines. */
function pooled(first: usize, line: i32, lines: i32): v128 {
  let sum = f32x4.splat(0);
  for (let index = line; index < line + lines; index++) {
    sum = f32x4.add(
      sum,
      f32x4.add(at(first, index), f32x4.add(at(first, LINES + index), at(first, 2 * LINES + index))),
    );
  }
  return scaled(sum, 1 / <f32>lines / 3);
}

/** Fills the row up to the values that need no pixels, and returns their address. */
function readWindow(first: usize, row: usize, frame: usize): usize {
  const mean = scaled(f32x4.add(pooled(first + 3 * LINES * 16, 0, 1), pooled(first + 6 * LINES * 16, 0, 1)), 0.5);

  // Take differences from line to line, and their mean squares.
  let lumaSquares: f32 = 0;
  for (let position = 0; position < WIDTH; position++) {
    const lines = first + position * LINES * 16;
    let before = f32x4.extract_lane(mean, 0);
    for (let line = 0; line < 5; line++) {
      const luma = line < 4 ? load<f32>(lines + line * 16) : (load<f32>(lines, 64) + load<f32>(lines, 80)) / 2;
      store<f32>(lumas + (line * WIDTH + position) * 4, luma - before);
      if (line < 3) lumaSquares += (luma - before) * (luma - before);
      before = luma;
    }
  }
  const outside = load<f32>(conditions);
  let squares = f32x4.splat(0);
  let outerSquares = squares;
  for (let place = 0; place < 4; place++) {
    const lines = first + 3 * place * LINES * 16;
    const rim = inline.always(pooled(lines, 0, 1));
    const second = inline.always(pooled(lines, 1, 1));
    const third = inline.always(pooled(lines, 2, 2));
    put(bands, place, f32x4.sub(rim, mean));
    put(bands, 4 + place, f32x4.sub(second, rim));
    put(bands, 8 + place, f32x4.sub(third, second));
    put(bands, 12 + place, f32x4.sub(inline.always(pooled(lines, 4, 4)), third));
    put(bands, 16 + place, scaled(f32x4.sub(inline.always(pooled(lines, INSIDE, 2)), rim), outside));
    put(bands, 20 + place, scaled(f32x4.sub(inline.always(pooled(lines, INSIDE + 2, 4)), rim), outside));
    for (let band = place; band < 16; band += 4) squares = mulAdd(at(bands, band), at(bands, band), squares);
    outerSquares = mulAdd(at(bands, 20 + place), at(bands, 20 + place), outerSquares);
  }
  const luma = sqrt<f32>(lumaSquares / 36 + 0.3);
  const chroma = sqrt<f32>((f32x4.extract_lane(squares, 1) + f32x4.extract_lane(squares, 2)) / 32 + 0.1);
  const contrast = f32x4(luma, chroma, chroma, 1);
  put(frame, 0, mean);
  put(frame, 1, contrast);

  // Write them in units of the contrast. A colour's spare lane is overwritten by what follows.
  const unit = f32x4.div(f32x4.splat(1), contrast);
  for (let index = 0; index < 9; index++) put(row, index, scaled(at(lumas, index), 1 / luma));
  for (let band = 0; band < 16; band++)
    v128.store(row + (36 + 3 * band) * 4, squashed(f32x4.mul(at(bands, band), unit)));
  for (let index = 9; index < 15; index++) put(row, 12 + index, squashed(scaled(at(lumas, index), 1 / luma)));
  for (let band = 16; band < 24; band++) {
    v128.store(row + (60 + 3 * band) * 4, scaled(squashed(scaled(f32x4.mul(at(bands, band), unit), 0.4)), 0.5));
  }
  const outerChroma = f32x4.extract_lane(outerSquares, 1) + f32x4.extract_lane(outerSquares, 2);
  const sizes = f32x4(luma / 4, chroma, f32x4.extract_lane(outerSquares, 0) / 64 + 1, outerChroma / 8 + 1);
  put(row, 33, f32x4.mul(log2(sizes), f32x4(0.6, 0.8, 0.15, 0.2)));
  put(row, 34, f32x4.mul(mean, f32x4(1.0 / 64, 1.0 / 32, 1.0 / 32, 0)));
  return row + 139 * 4;
}

/** Leaves small values alone, and keeps all within ±6. */
function squashed(values: v128): v128 {
  return f32x4.div(values, f32x4.sqrt(mulAdd(scaled(values, 1.0 / 36), values, f32x4.splat(1))));
}

// The evidence for a seam, under the best vertical shift of each stretch of it (Viterbi's algorithm).
// A step of a side is 32 numbers. The own side's are 16-bit, and the other's 8-bit.

const STEP: usize = 32;
/** Shifts are tried five at a time, so that each load of the own side serves five products. */
const AT_ONCE: usize = 5;

function total(sums: v128): f32 {
  const halves = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return <f32>(i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1));
}

/** Adds to each of `shifts` scores the product of a stretch with the other side, moved on by that many steps. */
function addProducts(scores: usize, own: usize, other: usize, steps: usize, shifts: usize): void {
  for (let shift: usize = 0; shift < shifts; shift += AT_ONCE) {
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    let e = a;
    let facing = other + shift * STEP;
    for (let at = own; at < own + 2 * STEP * steps; at += 16) {
      const values = v128.load(at);
      a = i32x4.add(a, i32x4.dot_i16x8_s(values, v128.load8x8_s(facing)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(values, v128.load8x8_s(facing, STEP)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(values, v128.load8x8_s(facing, 2 * STEP)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(values, v128.load8x8_s(facing, 3 * STEP)));
      e = i32x4.add(e, i32x4.dot_i16x8_s(values, v128.load8x8_s(facing, 4 * STEP)));
      facing += 8;
    }
    const to = scores + (shift << 2);
    store<f32>(to, load<f32>(to) + inline.always(total(a)));
    store<f32>(to, load<f32>(to, 4) + inline.always(total(b)), 4);
    store<f32>(to, load<f32>(to, 8) + inline.always(total(c)), 8);
    store<f32>(to, load<f32>(to, 12) + inline.always(total(d)), 12);
    store<f32>(to, load<f32>(to, 16) + inline.always(total(e)), 16);
  }
}

const larger = (a: f32, b: f32): f32 => f32x4.extract_lane(f32x4.pmax(f32x4.splat(a), f32x4.splat(b)), 0);

/** Copies a row of scores, letting each shift take over from any other at `bend` for each step between them. */
function relax(to: usize, from: usize, shifts: usize, bend: f32): void {
  let best = f32.NEGATIVE_INFINITY;
  for (let at: usize = 0; at < shifts << 2; at += 4) {
    best = inline.always(larger(best - bend, load<f32>(from + at)));
    store<f32>(to + at, best);
  }
  for (let at = shifts << 2; at > 0; at -= 4) {
    best = inline.always(larger(best - bend, load<f32>(to + at - 4)));
    store<f32>(to + at - 4, best);
  }
}

/**
 * The best total over all courses of the shift. `table` has a row of `shifts` floats for the start, which the caller
 * fills, and one for each stretch, which gets the best total that ends there. `inked` has a byte for each stretch:
 * 0 where the own side is blank, and so adds nothing.
 */
export function alignSeam(
  table: usize,
  own: usize,
  inked: usize,
  other: usize,
  stretches: usize,
  steps: usize,
  shifts: usize,
  bend: f32,
): f32 {
  let row = table;
  for (let stretch: usize = 0; stretch < stretches; stretch++) {
    relax(row + (shifts << 2), row, shifts, bend);
    row += shifts << 2;
    const start = stretch * steps * STEP;
    if (load<u8>(inked + stretch)) addProducts(row, own + 2 * start, other + start, steps, shifts);
  }
  let best = f32.NEGATIVE_INFINITY;
  for (let at: usize = 0; at < shifts << 2; at += 4) best = max(best, load<f32>(row + at));
  return best;
}

// Short names for arithmetic on four floats. The optimiser inlines them all.

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

/** One float from memory, in every lane. */
export function splatAt(address: usize): v128 {
  return v128.load32_splat(address);
}

export function reversed(a: v128): v128 {
  return v128.shuffle<f32>(a, a, 3, 2, 1, 0);
}

export function sumOfLanes(a: v128): f32 {
  const halves = f32x4.add(a, v128.shuffle<f32>(a, a, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** |L d|² in each lane, for a lower triangle L whose six entries are vectors from `whitener` on. */
export function distanceByLanes(whitener: usize, d0: v128, d1: v128, d2: v128): v128 {
  const w0 = mul(v128.load(whitener), d0);
  const w1 = add(mul(v128.load(whitener, 16), d0), mul(v128.load(whitener, 32), d1));
  const w2 = add(
    add(mul(v128.load(whitener, 48), d0), mul(v128.load(whitener, 64), d1)),
    mul(v128.load(whitener, 80), d2),
  );
  return add(add(mul(w0, w0), mul(w1, w1)), mul(w2, w2));
}

/** |L d|² in each lane, for one lower triangle L of six floats. */
export function distance(whitener: usize, d0: v128, d1: v128, d2: v128): v128 {
  const w0 = mul(v128.load32_splat(whitener), d0);
  const w1 = add(mul(v128.load32_splat(whitener, 4), d0), mul(v128.load32_splat(whitener, 8), d1));
  const part = add(mul(v128.load32_splat(whitener, 12), d0), mul(v128.load32_splat(whitener, 16), d1));
  const w2 = add(part, mul(v128.load32_splat(whitener, 20), d2));
  return add(add(mul(w0, w0), mul(w1, w1)), mul(w2, w2));
}

export function storeThree(to: usize, step: usize, first: f64, second: f64, third: f64): void {
  store<f32>(to, <f32>first);
  store<f32>(to + step, <f32>second);
  store<f32>(to + 2 * step, <f32>third);
}

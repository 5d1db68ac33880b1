/** Loads the vector at an index of an array of vectors. */
export function at(array: usize, index: i32): v128 {
  return v128.load(array + (index << 4));
}

export function put(array: usize, index: i32, value: v128): void {
  v128.store(array + (index << 4), value);
}

/** a * b + c */
export function mulAdd(a: v128, b: v128, c: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), c);
}

export function scaled(vector: v128, factor: f32): v128 {
  return f32x4.mul(vector, f32x4.splat(factor));
}

/** The base-2 logarithm within 0.001: a float's bits are its logarithm, but for a cubic in the mantissa. */
export function log2(x: v128): v128 {
  const unit = f32x4.splat(1.0 / 8388608.0);
  const coarse = f32x4.mul(f32x4.convert_i32x4_s(i32x4.sub(x, i32x4.splat(0x3f800000))), unit);
  const mantissa = f32x4.mul(f32x4.convert_i32x4_s(v128.and(x, i32x4.splat(0x7fffff))), unit);
  const arch = f32x4.sub(mantissa, f32x4.mul(mantissa, mantissa));
  return f32x4.add(coarse, f32x4.mul(arch, f32x4.sub(f32x4.splat(0.4229), f32x4.mul(mantissa, f32x4.splat(0.1592)))));
}

/** The determinant of a positive definite 3x3 matrix, by elimination: cofactors would cancel in 32 bits. */
export function determinant(xx: v128, xy: v128, xz: v128, yy: v128, yz: v128, zz: v128): v128 {
  const inverse = f32x4.div(f32x4.splat(1), xx);
  const slope = f32x4.mul(xy, inverse);
  const second = f32x4.sub(yy, f32x4.mul(slope, xy));
  const mixed = f32x4.sub(yz, f32x4.mul(slope, xz));
  const third = f32x4.sub(zz, f32x4.mul(f32x4.mul(xz, inverse), xz));
  const minor = f32x4.sub(f32x4.mul(second, third), f32x4.mul(mixed, mixed));
  return f32x4.mul(xx, f32x4.pmax(minor, f32x4.splat(1e-6)));
}

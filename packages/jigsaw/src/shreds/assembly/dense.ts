// The network's arithmetic, on matrices of 32-bit floats. Strides count floats.

/**
 * out += left x right, where left is rows x inner and may be strided both ways, and right and out are packed by rows.
 * `rows` is a multiple of 4 and `cols` of 8: the sums of a 4 x 8 block stay in registers.
 */
export function multiplyAdd(
  out: usize,
  left: usize,
  rowStride: usize,
  innerStride: usize,
  right: usize,
  rows: usize,
  inner: usize,
  cols: usize,
): void {
  const line = cols << 2;
  const down = rowStride << 2;
  const across = innerStride << 2;
  for (let row: usize = 0; row < rows; row += 4) {
    for (let col: usize = 0; col < line; col += 32) {
      const to = out + row * line + col;
      let a0 = v128.load(to);
      let a1 = v128.load(to, 16);
      let b0 = v128.load(to + line);
      let b1 = v128.load(to + line, 16);
      let c0 = v128.load(to + 2 * line);
      let c1 = v128.load(to + 2 * line, 16);
      let d0 = v128.load(to + 3 * line);
      let d1 = v128.load(to + 3 * line, 16);
      let from = left + row * down;
      const end = right + col + inner * line;
      for (let at = right + col; at < end; at += line) {
        const low = v128.load(at);
        const high = v128.load(at, 16);
        let factor = v128.load32_splat(from);
        a0 = f32x4.add(a0, f32x4.mul(factor, low));
        a1 = f32x4.add(a1, f32x4.mul(factor, high));
        factor = v128.load32_splat(from + down);
        b0 = f32x4.add(b0, f32x4.mul(factor, low));
        b1 = f32x4.add(b1, f32x4.mul(factor, high));
        factor = v128.load32_splat(from + 2 * down);
        c0 = f32x4.add(c0, f32x4.mul(factor, low));
        c1 = f32x4.add(c1, f32x4.mul(factor, high));
        factor = v128.load32_splat(from + 3 * down);
        d0 = f32x4.add(d0, f32x4.mul(factor, low));
        d1 = f32x4.add(d1, f32x4.mul(factor, high));
        from += across;
      }
      v128.store(to, a0);
      v128.store(to, a1, 16);
      v128.store(to + line, b0);
      v128.store(to + line, b1, 16);
      v128.store(to + 2 * line, c0);
      v128.store(to + 2 * line, c1, 16);
      v128.store(to + 3 * line, d0);
      v128.store(to + 3 * line, d1, 16);
    }
  }
}

/** Copies one row into every row. `cols` is a multiple of 4. */
export function fillRows(out: usize, row: usize, rows: usize, cols: usize): void {
  const line = cols << 2;
  for (let to = out; to < out + rows * line; to += line) {
    for (let at: usize = 0; at < line; at += 16) v128.store(to + at, v128.load(row + at));
  }
}

/** Raises what is below 0 to 0. `count` is a multiple of 4. */
export function rectify(values: usize, count: usize): void {
  const zero = f32x4.splat(0);
  for (let at = values; at < values + (count << 2); at += 16) v128.store(at, f32x4.pmax(zero, v128.load(at)));
}

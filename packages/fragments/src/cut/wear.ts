import { type Curve, inwardNormals } from "@puzzlewerk/imaging";

/** Wears an outline down by a depth in pixels, which blunts its tips as real wear does. */
export function wear(outline: Curve, depth: number): Curve {
  if (depth === 0) return outline;
  const count = outline.length / 2;
  const normals = inwardNormals(outline, 1, true);
  const reach = Math.min(count >> 1, Math.ceil(8 * depth + 8));
  const kept: number[] = [];
  for (let k = 0; k < count; k++) {
    const x = outline[2 * k] + depth * normals[2 * k];
    const y = outline[2 * k + 1] + depth * normals[2 * k + 1];
    let nearest = Infinity;
    for (let other = k + count - reach; other <= k + count + reach; other++) {
      const at = 2 * (other % count);
      nearest = Math.min(nearest, (outline[at] - x) ** 2 + (outline[at + 1] - y) ** 2);
    }
    if (nearest > (0.95 * depth) ** 2) kept.push(x, y);
  }
  return kept.length >= 6 ? Float64Array.from(kept) : outline;
}

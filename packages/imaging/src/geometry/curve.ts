// A curve is its points in one flat array, [x, y, x, y, ...]. Pixel (i, j) has its centre at (i + 0.5, j + 0.5).
// Outlines are closed, and run clockwise as seen on screen, so the inside lies along (-dy, dx).

export type Curve = Float64Array;

/** A place in a picture, in pixels from its top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Faster than `Math.hypot`, whose care for overflow is not needed here. */
export const norm = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const distance = (a: Point, b: Point): number => norm(a.x - b.x, a.y - b.y);

/** The point at an index, which wraps around. */
export function pointAt(curve: ArrayLike<number>, index: number): Point {
  const count = curve.length / 2;
  const at = 2 * (((index % count) + count) % count);
  return { x: curve[at], y: curve[at + 1] };
}

export function curveThrough(points: readonly Point[]): Curve {
  const curve = new Float64Array(2 * points.length);
  for (let k = 0; k < points.length; k++) {
    curve[2 * k] = points[k].x;
    curve[2 * k + 1] = points[k].y;
  }
  return curve;
}

export const pointsOf = (curve: ArrayLike<number>): Point[] =>
  Array.from({ length: curve.length / 2 }, (_, index) => pointAt(curve, index));

export function meanOf(points: readonly Point[]): Point {
  const sum = points.reduce((total, { x, y }) => ({ x: total.x + x, y: total.y + y }), { x: 0, y: 0 });
  return { x: sum.x / points.length, y: sum.y / points.length };
}

export function reversed(curve: Curve): Curve {
  return curve.map((_, at) => curve[curve.length - 2 - at + 2 * (at & 1)]);
}

/** Positive for a clockwise outline. */
export function areaOf(outline: ArrayLike<number>): number {
  let twice = 0;
  for (let at = 0, before = outline.length - 2; at < outline.length; before = at, at += 2) {
    twice += outline[before] * outline[at + 1] - outline[at] * outline[before + 1];
  }
  return twice / 2;
}

export function boxOf(curve: ArrayLike<number>): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let at = 0; at < curve.length; at += 2) {
    box.left = Math.min(box.left, curve[at]);
    box.right = Math.max(box.right, curve[at]);
    box.top = Math.min(box.top, curve[at + 1]);
    box.bottom = Math.max(box.bottom, curve[at + 1]);
  }
  return box;
}

export function lengthOf(curve: Curve): number {
  let length = 0;
  for (let at = 2; at < curve.length; at += 2) length += norm(curve[at] - curve[at - 2], curve[at + 1] - curve[at - 1]);
  return length;
}

/** `count` points at equal steps along an open curve, both ends included. */
export function resample(curve: Curve, count: number): Curve {
  const result = new Float64Array(2 * count);
  const step = lengthOf(curve) / (count - 1);
  let at = 0;
  let passed = 0;
  let span = norm(curve[2] - curve[0], curve[3] - curve[1]);
  for (let k = 0; k < count; k++) {
    while (passed + span < k * step && at + 4 < curve.length) {
      passed += span;
      at += 2;
      span = norm(curve[at + 2] - curve[at], curve[at + 3] - curve[at + 1]);
    }
    const share = span > 0 ? (k * step - passed) / span : 0;
    result[2 * k] = curve[at] + share * (curve[at + 2] - curve[at]);
    result[2 * k + 1] = curve[at + 1] + share * (curve[at + 3] - curve[at + 1]);
  }
  return result;
}

/** `count` points at equal steps around an outline. */
export function resampleOutline(outline: Curve, count: number): Curve {
  const closed = new Float64Array(outline.length + 2);
  closed.set(outline);
  closed.set(outline.subarray(0, 2), outline.length);
  return resample(closed, count + 1).slice(0, -2);
}

/** Smooths an outline with a binomial kernel whose variance is `passes` / 2 steps squared. */
export function smoothOutline(outline: Curve, passes: number): Curve {
  const { length } = outline;
  let current = outline;
  for (let pass = 0; pass < passes; pass++) {
    const next = new Float64Array(length);
    for (let at = 0; at < length; at++) {
      next[at] = (current[(at + length - 2) % length] + 2 * current[at] + current[(at + 2) % length]) / 4;
    }
    current = next;
  }
  return current;
}

/** Unit normals that point into the piece, from the points `reach` steps to either side. */
export function inwardNormals(curve: Curve, reach: number, closed: boolean): Curve {
  const count = curve.length / 2;
  const normals = new Float64Array(curve.length);
  for (let k = 0; k < count; k++) {
    const before = 2 * (closed ? (k + count - reach) % count : Math.max(k - reach, 0));
    const after = 2 * (closed ? (k + reach) % count : Math.min(k + reach, count - 1));
    const dx = curve[after] - curve[before];
    const dy = curve[after + 1] - curve[before + 1];
    const length = norm(dx, dy) || 1;
    normals[2 * k] = -dy / length;
    normals[2 * k + 1] = dx / length;
  }
  return normals;
}

/** The curve shifted so that the mean of its points is the origin. */
export function centre(curve: Curve): Curve {
  const mean = [0, 0];
  for (let at = 0; at < curve.length; at++) mean[at & 1] += (2 * curve[at]) / curve.length;
  return curve.map((value, at) => value - mean[at & 1]);
}

export function encloses(outline: ArrayLike<number>, { x, y }: Point): boolean {
  let inside = false;
  for (let at = 0, before = outline.length - 2; at < outline.length; before = at, at += 2) {
    const y0 = outline[before + 1];
    const y1 = outline[at + 1];
    if (y0 > y === y1 > y) continue;
    if (x < outline[before] + ((y - y0) * (outline[at] - outline[before])) / (y1 - y0)) inside = !inside;
  }
  return inside;
}

/** The mean of a curve's points. */
export function middleOf(curve: ArrayLike<number>): Point {
  const middle = { x: 0, y: 0 };
  for (let at = 0; at < curve.length; at += 2) {
    middle.x += (2 * curve[at]) / curve.length;
    middle.y += (2 * curve[at + 1]) / curve.length;
  }
  return middle;
}

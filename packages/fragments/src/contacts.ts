import {
  areaOf,
  boxOf,
  type Curve,
  type Motion,
  median,
  moveCurve,
  type Point,
  pointAt,
  resampleOutline,
} from "@puzzlewerk/imaging";

/** A fragment where it lies. */
export interface Laid {
  outline: ArrayLike<number>;
  group: number;
  motion: Motion;
}

/** Two fragments side by side, and the points of `b`, in its own picture, that lie along `a`. */
export interface Contact {
  a: number;
  b: number;
  along: Point[];
}

const POINTS = 200;
/** Fragments lie side by side if this share of the second's outline runs along the first. */
const LEAST_SHARE = 0.12;

/** The side of a square as large as the median fragment. */
export const sizeOf = (outlines: ArrayLike<number>[]): number =>
  Math.sqrt(median(outlines.map((outline) => Math.abs(areaOf(outline)))));

/** All pairs whose outlines run together, within a tenth of a fragment's `size` or 14 pixels. */
export function contactsOf(laid: readonly (Laid | undefined)[], size: number): Contact[] {
  const reach = Math.max(14, size / 10);
  const shapes = laid.flatMap((each, index) => {
    if (!each) return [];
    const own = resampleOutline(Float64Array.from(each.outline), POINTS);
    const points = moveCurve(each.motion, own);
    return { index, group: each.group, own, points, box: boxOf(points) };
  });
  const contacts: Contact[] = [];
  for (const [at, a] of shapes.entries()) {
    const { left, top, right, bottom } = a.box;
    for (const b of shapes.slice(at + 1)) {
      const apart = Math.max(left - b.box.right, b.box.left - right, top - b.box.bottom, b.box.top - bottom);
      if (a.group !== b.group || apart > reach) continue;
      const along: Point[] = [];
      for (let k = 0; k < POINTS; k++) {
        const [x, y] = [b.points[2 * k], b.points[2 * k + 1]];
        if (Math.max(left - x, x - right, top - y, y - bottom) > reach) continue;
        if (isWithin(a.points, x, y, reach)) along.push(pointAt(b.own, k));
      }
      if (along.length >= LEAST_SHARE * POINTS) contacts.push({ a: a.index, b: b.index, along });
    }
  }
  return contacts;
}

function isWithin(points: Curve, x: number, y: number, reach: number): boolean {
  for (let at = 0; at < points.length; at += 2) {
    if ((points[at] - x) ** 2 + (points[at + 1] - y) ** 2 < reach * reach) return true;
  }
  return false;
}

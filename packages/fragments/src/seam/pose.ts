import { inverse, type Motion, type Point } from "@puzzlewerk/imaging";

export const STILL: Motion = { cos: 1, sin: 0, dx: 0, dy: 0 };

/** `inner`, then `outer`. */
export function compose(outer: Motion, inner: Motion): Motion {
  return {
    cos: outer.cos * inner.cos - outer.sin * inner.sin,
    sin: outer.sin * inner.cos + outer.cos * inner.sin,
    dx: outer.cos * inner.dx - outer.sin * inner.dy + outer.dx,
    dy: outer.sin * inner.dx + outer.cos * inner.dy + outer.dy,
  };
}

/** The pose `b` as seen from the pose `a`. */
export const relative = (a: Motion, b: Motion): Motion => compose(inverse(a), b);

/** A pose turned about a pivot and then shifted. */
export function nudge(pose: Motion, pivot: Point, dx: number, dy: number, radians: number): Motion {
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  const x = pose.dx - pivot.x;
  const y = pose.dy - pivot.y;
  return {
    cos: cos * pose.cos - sin * pose.sin,
    sin: sin * pose.cos + cos * pose.sin,
    dx: cos * x - sin * y + pivot.x + dx,
    dy: sin * x + cos * y + pivot.y + dy,
  };
}

/** The root mean square distance between where two poses put a ring of a radius about the origin. */
export function apart(a: Motion, b: Motion, radius: number): number {
  const turn = (a.cos - b.cos) ** 2 + (a.sin - b.sin) ** 2;
  return Math.sqrt((a.dx - b.dx) ** 2 + (a.dy - b.dy) ** 2 + radius * radius * turn);
}

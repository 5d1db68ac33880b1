import { type Curve, norm, type Point } from "./curve.js";

/** A turn and a change of scale, then a shift: (x, y) goes to (cos x - sin y + dx, sin x + cos y + dy). */
export interface Motion {
  /** Both are multiplied by the scale. */
  cos: number;
  sin: number;
  dx: number;
  dy: number;
}

/** The motion that takes `from` to `to`, turning clockwise by `radians` and scaling about it. */
export function motionBetween(from: Point, to: Point, radians: number, scale = 1): Motion {
  const cos = scale * Math.cos(radians);
  const sin = scale * Math.sin(radians);
  return { cos, sin, dx: to.x - cos * from.x + sin * from.y, dy: to.y - sin * from.x - cos * from.y };
}

export const scaleOf = ({ cos, sin }: Motion): number => norm(cos, sin);

export function movePoint({ cos, sin, dx, dy }: Motion, { x, y }: Point): Point {
  return { x: cos * x - sin * y + dx, y: sin * x + cos * y + dy };
}

export function moveCurve({ cos, sin, dx, dy }: Motion, curve: ArrayLike<number>): Curve {
  const moved = new Float64Array(curve.length);
  for (let at = 0; at < curve.length; at += 2) {
    moved[at] = cos * curve[at] - sin * curve[at + 1] + dx;
    moved[at + 1] = sin * curve[at] + cos * curve[at + 1] + dy;
  }
  return moved;
}

export function inverse({ cos, sin, dx, dy }: Motion): Motion {
  const square = cos * cos + sin * sin;
  const [c, s] = [cos / square, -sin / square];
  return { cos: c, sin: s, dx: s * dy - c * dx, dy: -s * dx - c * dy };
}

/** The angle brought into the range from -π to π. */
export const wrapAngle = (radians: number): number => radians - 2 * Math.PI * Math.round(radians / (2 * Math.PI));

export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;

export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;

import { addEquation, fitRobustly } from "../least-squares.js";
import { median, solveSymmetric } from "../numbers.js";
import { type Curve, distance, meanOf, type Point } from "./curve.js";

/** `[a, b, c, d]` takes (x, y) to (a x + b y, c x + d y). */
export type Linear = readonly [number, number, number, number];

/** A 3x3 matrix by rows, which takes one plane to another as a camera does. */
export type Homography = readonly number[];

export const NO_PERSPECTIVE: Homography = [1, 0, 0, 0, 1, 0, 0, 0, 1];

/** `first`, then `second`. */
export const chainLinear = ([a, b, c, d]: Linear, [e, f, g, h]: Linear): Linear => [
  e * a + f * c,
  e * b + f * d,
  g * a + h * c,
  g * b + h * d,
];

export const determinant = ([a, b, c, d]: Linear): number => a * d - b * c;

export function invertLinear(map: Linear): Linear {
  const det = determinant(map);
  return [map[3] / det, -map[1] / det, -map[2] / det, map[0] / det];
}

/** A curve after a linear map about a point. */
export const mapCurve = (map: Linear, curve: ArrayLike<number>, about: Point = { x: 0, y: 0 }): Curve =>
  projectCurve(affine(map, about, about), curve);

/** A clockwise turn and a change of scale. */
export function turning(radians: number, scale = 1): Linear {
  const [cos, sin] = [scale * Math.cos(radians), scale * Math.sin(radians)];
  return [cos, -sin, sin, cos];
}

/** The angle of the turn that is most like a map. */
export const angleOf = ([a, b, c, d]: Linear): number => Math.atan2(c - b, a + d);

/** The homography that applies a linear map about `from`, and takes that point to `to`. */
export const affine = ([a, b, c, d]: Linear, from: Point, to: Point): Homography => [
  ...[a, b, to.x - a * from.x - b * from.y],
  ...[c, d, to.y - c * from.x - d * from.y],
  ...[0, 0, 1],
];

export function project(h: Homography, { x, y }: Point): Point {
  const depth = h[6] * x + h[7] * y + h[8];
  return { x: (h[0] * x + h[1] * y + h[2]) / depth, y: (h[3] * x + h[4] * y + h[5]) / depth };
}

export function projectCurve(h: Homography, curve: ArrayLike<number>): Curve {
  const projected = new Float64Array(curve.length);
  for (let at = 0; at < curve.length; at += 2) {
    const { x, y } = project(h, { x: curve[at], y: curve[at + 1] });
    projected[at] = x;
    projected[at + 1] = y;
  }
  return projected;
}

/** What a homography does to short steps from a point. */
export function linearAt(h: Homography, point: Point): Linear {
  const depth = h[6] * point.x + h[7] * point.y + h[8];
  const { x, y } = project(h, point);
  return [(h[0] - x * h[6]) / depth, (h[1] - x * h[7]) / depth, (h[3] - y * h[6]) / depth, (h[4] - y * h[7]) / depth];
}

/** `first`, then `second`. */
export const chain = (first: Homography, second: Homography): Homography =>
  first.map((_, at) => [0, 1, 2].reduce((sum, k) => sum + second[at - (at % 3) + k] * first[3 * k + (at % 3)], 0));

export function invertHomography(h: Homography): Homography {
  const entry = (row: number, col: number): number => h[3 * (row % 3) + (col % 3)];
  const adjugate = h.map((_, at) => {
    const [row, col] = [at % 3, Math.floor(at / 3)];
    return entry(row + 1, col + 1) * entry(row + 2, col + 2) - entry(row + 1, col + 2) * entry(row + 2, col + 1);
  });
  const det = h[0] * adjugate[0] + h[1] * adjugate[3] + h[2] * adjugate[6];
  return adjugate.map((value) => value / det);
}

/** Moves points' mean to the origin, and makes their mean distance from it 1. */
function normaliser(points: readonly Point[]): Homography {
  const mean = meanOf(points);
  const spread = points.reduce((sum, point) => sum + distance(point, mean), 0) / points.length;
  return affine(turning(0, 1 / (spread || 1)), mean, { x: 0, y: 0 });
}

/** The homography that best takes three or more points to their partners. `stiffness` holds it to an affine map. */
export function fitHomography(from: readonly Point[], to: readonly Point[], stiffness = 1e-9): Homography {
  const [source, target] = [normaliser(from), normaliser(to)];
  const [matrix, right] = [new Float64Array(64), new Float64Array(8)];
  matrix[54] = matrix[63] = stiffness;
  for (const [at, point] of from.entries()) {
    const [{ x, y }, { x: u, y: v }] = [project(source, point), project(target, to[at])];
    addEquation(matrix, right, [x, y, 1, 0, 0, 0, -u * x, -u * y], u);
    addEquation(matrix, right, [0, 0, 0, x, y, 1, -v * x, -v * y], v);
  }
  solveSymmetric(matrix, right);
  return chain(chain(source, [...right, 1]), invertHomography(target));
}

/** How a thing of known shape appears at a point: `linear` takes its own steps, at any angle, to the picture's. */
export interface Foreshortening extends Point {
  linear: Linear;
}

/**
 * Metric rectification: the homography after which all the things appear unstretched and at one scale. It leaves their
 * middle where it is, and as large. `errors` are the usual errors of one thing's log scale and stretch.
 */
export function fitRectification(
  things: readonly Foreshortening[],
  errors: { scale: number; stretch: number },
  reach: number,
): Homography {
  const [middle, origin] = [meanOf(things), { x: 0, y: 0 }];
  const [inward, outward] = [affine(turning(0, 1 / reach), middle, origin), affine(turning(0, reach), origin, middle)];
  const homographyOf = ([, stretch, shear, p, q]: number[]): Homography =>
    chain(chain(inward, [1 + stretch, shear, 0, shear, 1 - stretch, 0, p, q, 1]), outward);
  const logScale = (map: Linear): number => Math.log(Math.abs(determinant(map))) / 2;
  const fitted = fitRobustly([median(things.map(({ linear }) => logScale(linear))), 0, 0, 0, 0], (parameters) => {
    const homography = homographyOf(parameters);
    const residuals = things.flatMap((thing) => {
      const seen = chainLinear(thing.linear, linearAt(homography, thing));
      const [a, b, c, d] = seen;
      const trace = (a * a + b * b + c * c + d * d) * errors.stretch;
      return [
        (logScale(seen) - parameters[0]) / errors.scale,
        (a * a + b * b - c * c - d * d) / trace,
        (2 * (a * c + b * d)) / trace,
      ];
    });
    // A camera is seldom far from straight, which settles what few things leave open.
    return [...residuals, ...parameters.slice(1).map((value) => value / 0.1)];
  });
  return homographyOf(fitted);
}

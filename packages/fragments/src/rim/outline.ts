import { type Curve, curveThrough, meanOf, type Point, pointsOf, resampleOutline, rounded } from "@puzzlewerk/imaging";
import simplify from "simplify-js";

/** A stored outline strays from the true one by at most this many pixels. */
const TOLERANCE = 0.2;

/** The mean of points spread evenly along an outline. */
export function centreOf(outline: Curve): Point {
  const { x, y } = meanOf(pointsOf(resampleOutline(outline, 256)));
  return { x: rounded(x, 1), y: rounded(y, 1) };
}

/** An outline without the points that add nothing to its shape. */
export const thinned = (outline: Curve): Curve => curveThrough(simplify(pointsOf(outline), TOLERANCE, true));

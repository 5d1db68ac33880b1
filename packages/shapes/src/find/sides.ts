import {
  areaOf,
  type Curve,
  distance,
  inwardNormals,
  lengthOf,
  norm,
  type Picture,
  type Point,
  pointAt,
  pointsOf,
  resample,
  sample,
  wrapAngle,
} from "@puzzlewerk/imaging";
import type { SideKind } from "../layout.js";

/** The points on a side, both ends included. */
export const SIDE_POINTS = 97;

/** As a share of a piece's width: about the most of its cut edge that a camera sees. */
export const DEEPER = 0.04;

/** One side of a piece, from a corner clockwise to the next, in its picture's pixels. */
export interface Side {
  kind: SideKind;
  /** Evenly spaced. The first and the last are the corners. */
  points: Curve;
  /** The brightness and two colour differences just inside each point. */
  colours: Float32Array;
  /** The same, `DEEPER` further in. */
  deepColours: Float32Array;
  /** Of a section's cell: the side lies inside the section, where it was not traced, and its kind is nominal. */
  hidden?: boolean;
  /** Much of it could not be seen against the ground, so its shape is a guess. */
  guessed?: boolean;
}

/** A side is flat if it fits in a band along its chord that is this share of its length wide. */
const FLATNESS = 0.085;
/** A curved border counts as flat too: it turns this little, in radians, against its main bend. A knob turns both ways. */
const LEAST_NECK = 1;

/** Cuts an outline at its corners. The first side is the one that faces most nearly up. */
export function splitSides(picture: Picture, outline: Curve, indices: number[]): Side[] {
  const count = outline.length / 2;
  const size = Math.sqrt(areaOf(outline));
  const step = lengthOf(outline) / count;
  // Blur and wear round a corner off, so its tip is left out and rebuilt from its arms.
  const tip = Math.max(1, Math.round(Math.max(2, 0.025 * size) / step));
  const arm = Math.max(2, Math.round((0.08 * size) / step));
  const corners = indices.map((index) => meetingOfArms(outline, index, tip, arm));
  const sides = indices.map((start, k) => {
    const span = (indices[(k + 1) % 4] - start + count) % count;
    const path = [corners[k].x, corners[k].y];
    for (let offset = tip; offset <= span - tip; offset++) {
      const at = 2 * ((start + offset) % count);
      path.push(outline[at], outline[at + 1]);
    }
    path.push(corners[(k + 1) % 4].x, corners[(k + 1) % 4].y);
    return sideAlong(picture, Float64Array.from(path), size);
  });
  const top = topSideOf(corners);
  return sides.map((_, k) => sides[(top + k) % 4]);
}

/** The side of a piece of width `size` that runs along a path. */
export function sideAlong(picture: Picture, path: Curve, size: number): Side {
  const points = resample(path, SIDE_POINTS);
  return {
    kind: kindOf(points),
    points,
    colours: coloursInside(picture, points, size, 0),
    deepColours: coloursInside(picture, points, size, DEEPER),
  };
}

/** Which of four corners starts the side that faces most nearly up. */
export function topSideOf(corners: Point[]): number {
  const rightward = corners.map((from, k) => (corners[(k + 1) % 4].x - from.x) / distance(from, corners[(k + 1) % 4]));
  const upness = rightward.map((own, k) => own - rightward[(k + 2) % 4]);
  return upness.indexOf(Math.max(...upness));
}

function meetingOfArms(outline: Curve, index: number, tip: number, arm: number): Point {
  const [a, b, corner, c, d] = [-tip - arm, -tip, 0, tip, tip + arm].map((offset) => pointAt(outline, index + offset));
  const cross = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  const share = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / cross;
  const meeting = { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
  return distance(meeting, corner) < 1.5 * distance(b, c) ? meeting : corner;
}

function kindOf(points: Curve): SideKind {
  const [from, to] = [pointAt(points, 0), pointAt(points, -1)];
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const depths = pointsOf(points).map(({ x, y }) => ((y - from.y) * dx - (x - from.x) * dy) / norm(dx, dy) ** 2);
  if (Math.max(...depths) - Math.min(...depths) < FLATNESS || counterTurn(points) < LEAST_NECK) return "flat";
  // The shoulders may bulge as far as the head does, the other way.
  const depthAt = (share: number): number => depths[Math.round(share * (SIDE_POINTS - 1))];
  return depthAt(0.42) + depthAt(0.58) > depthAt(0.2) + depthAt(0.8) ? "blank" : "tab";
}

/** The lesser of a side's largest turn to the left and its largest turn to the right. */
function counterTurn(points: Curve): number {
  const STRIDE = 8;
  let [heading, least, most, left, right] = [0, 0, 0, 0, 0];
  let before: number | undefined;
  for (let k = 2; k + STRIDE < SIDE_POINTS - 2; k += 2) {
    const own = Math.atan2(points[2 * (k + STRIDE) + 1] - points[2 * k + 1], points[2 * (k + STRIDE)] - points[2 * k]);
    heading += wrapAngle(own - (before ?? own));
    before = own;
    [least, most] = [Math.min(least, heading), Math.max(most, heading)];
    [left, right] = [Math.max(left, most - heading), Math.max(right, heading - least)];
  }
  return Math.min(left, right);
}

/** Samples far enough in to clear the blurred or bevelled edge. */
function coloursInside(picture: Picture, points: Curve, size: number, deeper: number): Float32Array {
  const normals = inwardNormals(points, 1, false);
  const colours = new Float32Array(3 * SIDE_POINTS);
  const rgb = new Float64Array(4);
  const depth = 1.5 + (0.022 + deeper) * size;
  for (let k = 0; k < SIDE_POINTS; k++) {
    const [nx, ny] = [normals[2 * k], normals[2 * k + 1]];
    for (let tap = -1; tap <= 1; tap++) {
      const aside = tap * 0.015 * size;
      sample(picture, points[2 * k] + depth * nx + aside * ny, points[2 * k + 1] + depth * ny - aside * nx, rgb);
      colours[3 * k] += (rgb[0] + rgb[1] + rgb[2]) / 9;
      colours[3 * k + 1] += (rgb[0] - rgb[2]) / 3;
      colours[3 * k + 2] += (rgb[1] - (rgb[0] + rgb[2]) / 2) / 3;
    }
  }
  return colours;
}

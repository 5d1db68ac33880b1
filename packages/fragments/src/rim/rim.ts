import {
  areaOf,
  type Curve,
  inwardNormals,
  lengthOf,
  meanOf,
  median,
  norm,
  type Picture,
  type Point,
  pointsOf,
  resampleOutline,
  smoothOutline,
  wrapAngle,
} from "@puzzlewerk/imaging";
import { CHANNELS, type Print, readPrint } from "./print.js";

/**
 * A fragment's edge, clockwise, in points one step apart. Lengths are in steps and positions are from the fragment's
 * centre, so that nothing downstream depends on the resolution of a scan.
 */
export interface Rim extends Print {
  count: number;
  points: Curve;
  /** Unit vectors that point into the fragment. */
  normals: Curve;
  /** How sharply the outline turns inward at or beside each point, in radians. */
  corners: Float32Array;
  radius: number;
  /** In the picture's pixels. */
  centre: Point;
}

/** A typical fragment is this many steps across. */
export const STEPS_ACROSS = 52;
const MOST_POINTS = 4000;
const LEAST_POINTS = 16;
/** A corner is measured between chords of this many steps. */
const CORNER_ARM = 4;
const CORNER_REACH = 2;

export const perimeterOf = (outline: Curve): number =>
  lengthOf(outline) + norm(outline[0] - outline[outline.length - 2], outline[1] - outline[outline.length - 1]);

/** The length of a step in pixels, for a set of outlines. */
export function stepOf(outlines: readonly Curve[]): number {
  const size = Math.sqrt(median(outlines.map(areaOf)));
  return Math.max(1, size / STEPS_ACROSS, ...outlines.map((outline) => perimeterOf(outline) / MOST_POINTS));
}

/** Reads a fragment's edge. Without a picture, its colours are all zero. */
export function readRim(outline: Curve, step: number, picture?: Picture): Rim {
  const count = Math.max(LEAST_POINTS, Math.round(perimeterOf(outline) / step));
  const fine = smoothOutline(resampleOutline(outline, 3 * count), 3);
  const inPixels = resampleOutline(fine, count);
  const centre = meanOf(pointsOf(inPixels));
  const points = inPixels.map((value, at) => (value - (at & 1 ? centre.y : centre.x)) / step);
  return rimThrough(points, readPrint(inPixels, step, picture), centre);
}

/** The rim of the fragment's mirror image, which is as good a fit as any other by chance, and never a true one. */
export function mirrored({ count, points, signals, slants, grains, depth, centre }: Rim): Rim {
  const back = (at: number, width: number): number => width * (count - 1 - Math.floor(at / width)) + (at % width);
  return rimThrough(
    points.map((_, at) => (at & 1 ? 1 : -1) * points[back(at, 2)]),
    {
      signals: signals.map((_, at) => signals[back(at, CHANNELS)]),
      slants: slants.toReversed().map((slant) => -slant),
      grains: grains.toReversed(),
      depth,
    },
    centre,
  );
}

function rimThrough(points: Curve, print: Print, centre: Point): Rim {
  const count = points.length / 2;
  const normals = inwardNormals(points, 1, true);
  let radius = 0;
  for (let k = 0; k < count; k++) {
    print.signals[CHANNELS * k] = Math.atan2(normals[2 * k + 1], normals[2 * k]);
    radius = Math.max(radius, norm(points[2 * k], points[2 * k + 1]));
  }
  return { ...print, count, points, normals, corners: cornersOf(points), radius, centre };
}

function cornersOf(points: Curve): Float32Array {
  const count = points.length / 2;
  const chords = Float32Array.from({ length: count }, (_, k) => {
    const to = (k + CORNER_ARM) % count;
    return Math.atan2(points[2 * to + 1] - points[2 * k + 1], points[2 * to] - points[2 * k]);
  });
  const turns = chords.map((_, k) => wrapAngle(chords[(k + 1) % count] - chords[(k + count - CORNER_ARM - 1) % count]));
  return turns.map((_, k) => {
    let most = 0;
    for (let d = -CORNER_REACH; d <= CORNER_REACH; d++) most = Math.max(most, turns[(k + d + count) % count]);
    return most;
  });
}

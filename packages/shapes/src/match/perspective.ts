import {
  distance,
  fitRobustly,
  type Linear,
  mapCurve,
  meanOf,
  median,
  norm,
  type Point,
  pointsOf,
  type Size,
} from "@puzzlewerk/imaging";
import { directionOf, pieceOf } from "@puzzlewerk/placement";
import type { Findings, FoundPiece } from "../find/pieces.js";
import type { Sample } from "./calibrate.js";

/** A phone's focal length, as a share of its picture's longer side. */
export const FOCAL_LENGTH = 0.78;
/** Fewer pieces than this tell nothing of their picture's camera. */
const LEAST_PIECES = 6;
/** How far a piece's log size, the cosine between its axes, a true seam's stretch and a camera's tilt usually stray. */
const USUAL = { size: 0.05, skew: 0.05, stretch: 0.012, tilt: 0.3 };
/** A correction must gain this many nats for each number that it fits. */
const LEAST_GAIN = 3;

/**
 * Finds each camera's height and tilt, from the pieces themselves: seen from above, they are alike in size and square
 * at their corners, and the two sides of a true seam are equally long. Gives nothing if the pieces are as good as they are.
 */
export function rectified(findings: Findings, pictures: Size[], samples: Sample[]): Findings | undefined {
  const { pieces } = findings;
  const crowded = [...pictures.keys()].filter(
    (at) => pieces.filter(({ picture }) => picture === at).length >= LEAST_PIECES,
  );
  if (crowded.length === 0) return undefined;
  const corners = pieces.map(({ sides }) => sides.flatMap(({ points }) => [points[0], points[1]]));
  const centres = corners.map((own) => meanOf(pointsOf(own)));
  const cameras = pieces.map(({ picture }) => 3 * crowded.indexOf(picture));
  const flatsOf = (parameters: number[]): Linear[] =>
    pieces.map(({ picture, flat }, at) =>
      cameras[at] < 0 ? flat : flatAt(centres[at], pictures[picture], parameters.slice(cameras[at], cameras[at] + 3)),
    );
  const quadsOf = (flats: Linear[]): Point[][] => corners.map((own, at) => pointsOf(mapCurve(flats[at], own)));
  const chordOf = (quads: Point[][], side: number): number =>
    Math.log(distance(quads[pieceOf(side)][directionOf(side)], quads[pieceOf(side)][directionOf(side, 1)]));
  const before = quadsOf(pieces.map(({ flat }) => flat));
  const usual = median(before.map((quad) => measure(quad).size));
  const residualsOf = (quads: Point[][]): number[] => [
    ...quads.map(measure).flatMap(({ size, skew }) => [(size - usual) / USUAL.size, skew / USUAL.skew]),
    ...samples.map(({ tab, blank, fit }) => {
      const growth = (side: number): number => chordOf(quads, side) - chordOf(before, side);
      return (fit.stretch + growth(tab) - growth(blank)) / USUAL.stretch;
    }),
  ];
  const start = crowded.flatMap((at) => [
    Math.log((pieces.find(({ picture }) => picture === at) as FoundPiece).flat[0]),
    0,
    0,
  ]);
  const fitted = fitRobustly(
    start,
    (parameters) => [
      ...residualsOf(quadsOf(flatsOf(parameters))),
      ...parameters.filter((_, at) => at % 3 > 0).map((tilt) => tilt / USUAL.tilt),
    ],
    6,
  );
  const flats = flatsOf(fitted);
  const lossOf = (quads: Point[][]): number =>
    residualsOf(quads).reduce((sum, each) => sum + 2 * Math.log1p(each ** 2 / 4), 0);
  if (!(lossOf(before) - lossOf(quadsOf(flats)) > LEAST_GAIN * fitted.length)) return undefined;
  return { ...findings, pieces: pieces.map((piece, at) => ({ ...piece, flat: flats[at] })) };
}

/** The logarithm of a quadrilateral's width, and the cosine of the angle between its axes. */
function measure([a, b, c, d]: Point[]): { size: number; skew: number } {
  const [ux, uy] = [b.x - a.x + c.x - d.x, b.y - a.y + c.y - d.y];
  const [vx, vy] = [d.x - a.x + c.x - b.x, d.y - a.y + c.y - b.y];
  return {
    size: Math.log(Math.abs(ux * vy - uy * vx) / 4) / 2,
    skew: (ux * vx + uy * vy) / (norm(ux, uy) * norm(vx, vy)),
  };
}

/** The symmetric map that gives steps from a point their lengths on the table, whose depth there is 1 / (1 + p u + q v). */
function flatAt({ x, y }: Point, { width, height }: Size, [logScale, p, q]: number[]): Linear {
  const focal = FOCAL_LENGTH * Math.max(width, height);
  const [u, v] = [(x - width / 2) / focal, (y - height / 2) / focal];
  const nearness = Math.max(0.2, 1 + p * u + q * v);
  const across = [nearness - p * u, -p * v, -p];
  const down = [-q * u, nearness - q * v, -q];
  const dot = (a: number[], b: number[]): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const [e, f, g] = [dot(across, across), dot(across, down), dot(down, down)];
  // The square root of the metric [e, f, f, g].
  const root = Math.sqrt(e * g - f * f);
  const factor = Math.exp(logScale) / (nearness ** 2 * Math.sqrt(e + g + 2 * root));
  return [factor * (e + root), factor * f, factor * f, factor * (g + root)];
}

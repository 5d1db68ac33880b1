import {
  areaOf,
  boxOf,
  distance,
  encloses,
  inwardNormals,
  middleOf,
  type Scene,
  type Silhouette,
} from "@puzzlewerk/imaging";
import { overlap, type Reading } from "../readings.js";
import type { PitchRange } from "../sections.js";
import { isPiece, type Shape } from "../shape.js";
import type { Side } from "../sides.js";
import { completePiece } from "./complete.js";
import { Ink } from "./ink.js";
import { stencilsOf } from "./stencils.js";

/** As multiples of a piece's area: the scraps that are worth a try. */
const SCRAP = [0.06, 1.4];
/** A piece that is this small, and whose corners cost this much, is only the part of one that shows. */
const STUMP = { area: 0.72, cost: 18 };
const MOST_TRIES = 24;
/** Stencils come from this many sides, of pieces whose corners cost less than this. */
const STOCK = 5;
const MODEL_COST = 12;
/** A side is lost if, along this share of it, its edge is a step of less than this many thresholds. */
const LOST_SHARE = 0.18;
const FAINT = 2;

/**
 * Replaces the scraps and the torn outlines of pieces that blend into the ground by completed pieces.
 * `things` were traced under a `reading` that allows no shadows, since a shadow may be all that shows of an edge.
 */
export function recoverFaint(
  scene: Scene,
  shapes: Shape[],
  { things: traces, reading: { threshold } }: { things: Silhouette[]; reading: Reading },
  usual: number,
  pitches: PitchRange,
): Shape[] {
  const contrast = scene.contrast(0);
  const size = Math.sqrt(usual);
  const isLost = ({ points }: Side): boolean => {
    const normals = inwardNormals(points, 2, false);
    const [inner, outer] = [1, -1].map((way) =>
      points.map((value, at) => value + way * (1 + 0.008 * size) * normals[at]),
    );
    const faint = inner.filter(
      (x, at) => at % 2 === 0 && contrast(x, inner[at + 1]) - contrast(outer[at], outer[at + 1]) < FAINT * threshold,
    );
    return faint.length > (LOST_SHARE * points.length) / 2;
  };
  const isStump = ({ area, cost }: Shape): boolean => area < STUMP.area * usual && cost > STUMP.cost;
  const isTorn = (shape: Shape): boolean => !shape.section && (isStump(shape) || (shape.sides?.some(isLost) ?? true));
  const isNew = (trace: Silhouette): boolean => !shapes.some((known) => overlap(known, trace));
  const shadows: Shape[] = traces
    .filter((trace) => areaOf(trace.outline) > SCRAP[0] * usual && isNew(trace))
    .map((trace) => ({ ...trace, area: areaOf(trace.outline), cost: Infinity }));
  const scraps = [...shapes, ...shadows].filter(
    (shape) => !shape.cutOff && shape.area > SCRAP[0] * usual && shape.area < SCRAP[1] * usual && isTorn(shape),
  );
  const models = shapes
    .filter((shape) => isPiece(shape) && !shape.section && shape.cost <= MODEL_COST)
    .sort((a, b) => a.cost - b.cost);
  if (scraps.length === 0 || models.length < 2) return shapes;
  const knobbed = models.flatMap(({ sides = [] }) => sides).filter((side) => side.kind !== "flat" && !isLost(side));
  const stencils = stencilsOf(knobbed.slice(0, STOCK).map(({ points }) => points));

  let current = [...shapes, ...shadows];
  for (const scrap of scraps.sort((a, b) => b.area - a.area).slice(0, MOST_TRIES)) {
    if (!current.includes(scrap)) continue;
    const { left, top, right, bottom } = boxOf(scrap.outline);
    const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const others = current.filter(
      (other) => other !== scrap && isPiece(other) && distance(middleOf(other.outline), centre) < 3 * size,
    );
    const ink = new Ink(
      (x, y) => contrast(x, y) > threshold,
      centre,
      size,
      others.map(({ outline }) => outline),
    );
    const piece = completePiece(
      scene.picture,
      ink,
      stencils,
      pitches,
      scrap.sides?.filter((side) => !isStump(scrap) && !isLost(side)) ?? [],
    );
    if (!piece || others.some(({ outline }) => encloses(outline, middleOf(piece.outline)))) continue;
    const isPart = (other: Shape): boolean =>
      other === scrap || (!isPiece(other) && other.area < usual && encloses(piece.outline, middleOf(other.outline)));
    current = [...current.filter((other) => !isPart(other)), piece];
  }
  return current.filter((shape) => !shadows.includes(shape));
}

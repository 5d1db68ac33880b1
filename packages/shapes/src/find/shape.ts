import {
  areaOf,
  type Curve,
  LEAST_AREA,
  lengthOf,
  type Patch,
  type Picture,
  resampleOutline,
  type Silhouette,
  smoothOutline,
} from "@puzzlewerk/imaging";
import { findCorners } from "./corners.js";
import { findKnobs } from "./knobs.js";
import { type Side, splitSides } from "./sides.js";

/** Something that lies on the ground: a piece, a clump of pieces, a label. */
export interface Shape extends Silhouette {
  area: number;
  /** Up, right, down and left, if it is a piece. */
  sides?: Side[];
  /** How unlike a piece's its best four corners and its outline are. */
  cost: number;
  /** Set on each cell of a section that is already joined: which of its picture's sections, and the cell's place. */
  section?: SectionCell;
  /** Its print, when that is to be found on a reference. */
  patch?: Patch;
}

/** `turns` is the clockwise quarter turns that set the cell upright in its section. */
export interface SectionCell {
  index: number;
  col: number;
  row: number;
  turns: number;
}

/** Corners that cost more than this are not a piece's. */
export const MOST_COST = 42;
/** Past this, a shape must show a knob too: a button or a stain has corners of a sort. */
const DOUBTFUL_COST = 25;
/** As shares of a piece's width. */
const USUAL_ROUGHNESS = 0.0012;
const ROUGHNESS_WEIGHT = 15_000;
/** A piece's area lies between these multiples of the usual one. */
export const SMALLEST = 0.45;
export const LARGEST = 1.7;

/** Looks for corners and sides on a silhouette, unless its area is far from a piece's `usual` one. */
export function shapeOf(picture: Picture, silhouette: Silhouette, usual?: number): Shape {
  const { outline } = silhouette;
  const area = areaOf(outline);
  const fits = area >= LEAST_AREA / 2 && (!usual || (area > SMALLEST * usual && area < LARGEST * usual));
  const corners = fits ? findCorners(outline) : undefined;
  const cost = corners ? corners.cost + roughnessCost(outline, area) : Infinity;
  const sides = corners && cost <= MOST_COST ? splitSides(picture, outline, corners.indices) : undefined;
  // A paper label has four corners too.
  const isPiece =
    sides?.some(({ kind }) => kind !== "flat") &&
    (cost < DOUBTFUL_COST || findKnobs(outline, Math.sqrt(area)).length > 0);
  return { ...silhouette, area, sides: isPiece ? sides : undefined, cost };
}

/** A die cuts smoothly, and what a threshold cuts out of noise or print is ragged. */
function roughnessCost(outline: Curve, area: number): number {
  const even = resampleOutline(outline, Math.round((40 * lengthOf(outline)) / Math.sqrt(area)));
  const smooth = smoothOutline(even, 2);
  const ripple = even.map((value, at) => value - smooth[at]);
  // What is left of the ripple after a second smoothing is that of the knobs.
  const kept = smoothOutline(ripple, 2);
  const rough = Math.sqrt(ripple.reduce((sum, value, at) => sum + (value - kept[at]) ** 2, 0) / ripple.length / area);
  return ROUGHNESS_WEIGHT * Math.max(0, rough - USUAL_ROUGHNESS);
}

export const isPiece = ({ sides, cutOff }: Shape): boolean => sides !== undefined && !cutOff;

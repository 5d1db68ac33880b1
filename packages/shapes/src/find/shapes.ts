import { areaOf, type Curve, findSilhouettes, LEAST_AREA, type Picture } from "@puzzlewerk/imaging";
import { findCorners } from "./corners.js";
import { type Side, splitSides } from "./sides.js";

/** Something that lies on the background: a piece, a clump of pieces, a label. */
export interface Shape {
  outline: Curve;
  area: number;
  cutOff: boolean;
  /** Up, right, down and left, if it has four corners. */
  sides?: Side[];
  /** How unlike a piece's its best four corners are. */
  oddness: number;
}

/** Corners that are odder than this are not a piece's. */
const MOST_ODDNESS = 30;

/** Finds all that might be a piece in one picture. With `shadows`, a darkened background still counts as background. */
export function findShapes(picture: Picture, shadows = false): Shape[] {
  return findSilhouettes(picture, shadows)
    .map(({ outline, cutOff }) => shapeOf(picture, outline, cutOff))
    .filter((shape) => !isCard(shape));
}

function shapeOf(picture: Picture, outline: Curve, cutOff: boolean): Shape {
  const area = areaOf(outline);
  const corners = area >= LEAST_AREA / 2 ? findCorners(outline) : undefined;
  const sides = corners && corners.oddness <= MOST_ODDNESS ? splitSides(picture, outline, corners.indices) : undefined;
  return { outline, area, cutOff, sides, oddness: corners?.oddness ?? Infinity };
}

/** A paper label has four corners too. */
const isCard = ({ sides }: Shape): boolean => sides?.every(({ kind }) => kind === "flat") ?? false;

import { median, rounded, type Size, turnedSize } from "@puzzlewerk/imaging";
import { DOWN, LEFT, RIGHT, UP } from "@puzzlewerk/placement";
import { sizeText } from "../../model/checks.js";
import type { Region, Source } from "../../model/layout.js";
import { info } from "../../model/notes.js";
import { liesAcross } from "../pieces.js";
import { usualSize } from "../sizes.js";
import type { Detector } from "./detector.js";
import { equalRectangles, type GroundObject } from "./ground.js";

/** Where part of a tile has the ground's colour, what is left must span this share of it both ways, or all of it one way. */
const SMALLEST_REMNANT = 0.3;
/** Tiles take at least this share of all that lies on the ground. Less is buttons or text. */
const LEAST_SHARE = 0.25;

const areaOf = (objects: readonly GroundObject[]): number =>
  objects.reduce((sum, { rectangle, fill }) => sum + fill * rectangle.width * rectangle.height, 0);

/** Equal rectangles that lie apart on a plain ground, upright or tilted. */
export const detectScattered: Detector = ({ objects }) => {
  const equals = equalRectangles(objects);
  if (equals.length < 2 || areaOf(equals) < LEAST_SHARE * areaOf(objects)) return [];
  const tile = usualSize(
    equals.map(({ rectangle: { width, height } }) => ({ width: Math.round(width), height: Math.round(height) })),
  );
  const isTilted = median(equals.map(({ rectangle }) => Math.abs(rectangle.angle ?? 0))) > 0.5;
  const sources = equals.map(({ rectangle }) => centredOn(rectangle, tile, isTilted));

  // Remnants are completed, largest first, unless they belong to a tile that is already known.
  for (const object of objects) {
    if (equals.includes(object) || sources.some((source) => holdsCentre(source, object.box))) continue;
    const source = isTilted ? wornRectangle(object, tile) : completed(object, tile);
    if (source) sources.push(source);
  }
  sources.sort((a, b) => a.top - b.top || a.left - b.left);
  const message = `Found ${sources.length} ${isTilted ? "tilted " : ""}tiles of ${sizeText(tile)} pixels lying apart.`;
  return [{ cut: { tile, sources }, notes: [info("scattered", message)] }];
};

function centredOn(rectangle: Source, tile: Size, isTilted: boolean): Source {
  const size = turnedSize(tile, Number(liesAcross(rectangle, tile)));
  const digits = isTilted ? 2 : 0;
  return {
    left: rounded(rectangle.left + (rectangle.width - size.width) / 2, digits),
    top: rounded(rectangle.top + (rectangle.height - size.height) / 2, digits),
    ...size,
    ...(isTilted && { angle: rectangle.angle }),
  };
}

const holdsCentre = (outer: Region, { left, top, width, height }: Region): boolean =>
  Math.abs(2 * (left - outer.left) + width - outer.width) < outer.width &&
  Math.abs(2 * (top - outer.top) + height - outer.height) < outer.height;

function wornRectangle({ rectangle }: GroundObject, tile: Size): Source | undefined {
  const share = (rectangle.width * rectangle.height) / (tile.width * tile.height);
  return share > 0.6 && share < 1.2 ? centredOn(rectangle, tile, true) : undefined;
}

/** The tile of which an upright object is a part. The object's straighter sides are the tile's own. */
function completed({ box, reach }: GroundObject, tile: Size): Source | undefined {
  const [wide, tall] = [box.width / tile.width, box.height / tile.height];
  if (Math.max(wide, tall) > 1 || (Math.min(wide, tall) < SMALLEST_REMNANT && Math.max(wide, tall) < 0.9))
    return undefined;
  return {
    left: reach[LEFT] >= reach[RIGHT] ? box.left : box.left + box.width - tile.width,
    top: reach[UP] >= reach[DOWN] ? box.top : box.top + box.height - tile.height,
    ...tile,
  };
}

import { areaOf, type Curve } from "../geometry/curve.js";
import type { Picture, Size } from "../pixels/picture.js";
import { measureContrast } from "./contrast.js";
import { sharpenOutline } from "./edge.js";
import { traceRegion } from "./outline.js";
import { findRegions, type Region } from "./regions.js";

/** Something that lies on the ground. */
export interface Silhouette {
  /** Clockwise and evenly spaced, to a fraction of a pixel. */
  outline: Curve;
  /** Whether it runs off the picture's edge. */
  cutOff: boolean;
}

/** Anything smaller, in pixels, is dust: it has no outline to speak of. */
export const LEAST_AREA = 200;
/** A shape is cut off if it runs along the picture's edge for more than this share of its width. */
const MOST_CONTACT = 0.12;

/** Finds all that lies on a plain or transparent ground. With `shadows`, darkened ground still counts as ground. */
export function findSilhouettes(picture: Picture, shadows = false): Silhouette[] {
  const contrast = measureContrast(picture, shadows);
  const { regions, labels } = findRegions(contrast.map(), picture, contrast.inset);
  return regions
    .filter((region) => region.area >= LEAST_AREA && !isSurround(region, picture))
    .flatMap((region) =>
      traceRegion(region, labels, picture.width)
        .filter((rough) => areaOf(rough) >= LEAST_AREA)
        .map((rough) => ({ outline: sharpenOutline(rough, contrast), cutOff: isCutOff(region, picture) })),
    );
}

/** A scanner's rim or the table around a sheet: a strip or a hollow frame that runs from edge to edge. */
function isSurround({ left, top, right, bottom, area }: Region, { width, height }: Size): boolean {
  if (left > 0 && top > 0 && right < width && bottom < height) return false;
  const longest = Math.max(right - left, bottom - top);
  const spans = right - left > width / 2 || bottom - top > height / 2;
  const surrounds = right - left === width && bottom - top === height && area < 0.4 * width * height;
  return surrounds || (spans && area < longest ** 2 / 8);
}

function isCutOff({ left, top, right, bottom, area, contact }: Region, { width, height }: Size): boolean {
  // A picture cropped tightly around one piece touches it on all sides.
  const tight = Math.max(left, top, width - right, height - bottom) <= 1;
  return !tight && contact > MOST_CONTACT * Math.sqrt(area);
}

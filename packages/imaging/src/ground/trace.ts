import { areaOf, type Curve } from "../geometry/curve.js";
import { weightedMedian } from "../numbers.js";
import type { Size } from "../pixels/picture.js";
import { traceRegion } from "./outline.js";
import { labelRegions, type Region } from "./regions.js";

/** Something that lies on the ground. */
export interface Silhouette {
  /** Clockwise. */
  outline: Curve;
  /** Anticlockwise. Only what is much larger than the rest has holes: elsewhere, the ground's colour is print. */
  holes: Curve[];
  /** Whether it runs off the picture's edge, or the ground's. */
  cutOff: boolean;
}

/** Anything smaller, in pixels, is dust: it has no outline to speak of. */
export const LEAST_AREA = 200;
/** A shape is cut off if it runs along an edge for more than this share of its width. */
const MOST_CONTACT = 0.2;
/** As multiples of a usual thing's area: what may be several things, and the least ground that they enclose. */
const SEVERAL = 1.7;
const LEAST_HOLE = 0.015;

/** A contrast for each pixel, before and after its holes were filled, and where the ground reaches. */
export interface ContrastMap extends Size {
  raw: Uint8Array;
  filled: Uint8Array;
  spans?: Int32Array;
  /** Whether strips along the picture's edge are to be passed over. */
  mayHaveRim: boolean;
}

/** The rough outlines of what lies above a threshold. `expected` is one thing's area, if that is known. */
export function traceThings(contrasts: ContrastMap, threshold: number, expected?: number): Silhouette[] {
  const { raw, spans, mayHaveRim } = contrasts;
  const [map, labels] = [contrasts.filled.slice(), new Int32Array(raw.length)];
  const relabel = (): Region[] => labelRegions(map, contrasts, threshold, labels.fill(0)).regions;

  let regions = relabel();
  const contacts = spans && clearRoom(map, contrasts, spans, regions, labels);
  if (contacts) regions = relabel();
  const usual = expected ?? usualArea(regions);
  const large = regions.filter(({ area }) => area > SEVERAL * usual);
  const opened = large.map((region) => openHoles(map, raw, contrasts, region, labels, threshold, LEAST_HOLE * usual));
  if (opened.includes(true)) regions = relabel();
  for (const pixel of contacts ?? []) if (labels[pixel] > 0) regions[labels[pixel] - 1].contact++;

  const least = Math.max(LEAST_AREA, (expected ?? 0) / 8);
  return regions
    .filter((region) => region.area >= least && !(mayHaveRim && isSurround(region, contrasts)))
    .flatMap((region) =>
      traceRegion(region, labels, contrasts.width, Math.min(region.area, SEVERAL * usual))
        .filter(([outline]) => areaOf(outline) >= least)
        .map(([outline, ...holes]) => ({
          outline,
          holes: holes.filter((hole) => -areaOf(hole) >= LEAST_HOLE * usual),
          cutOff: isCutOff(region, contrasts),
        })),
    );
}

/** The median, with each region counted by its width, so that neither specks nor one large thing decide it. */
function usualArea(regions: Region[]): number {
  const areas = regions.map(({ area }) => area).filter((area) => area >= LEAST_AREA);
  return areas.length < 3 ? Infinity : weightedMedian(areas, Math.sqrt);
}

/**
 * Wipes out what lies mostly beyond the ground's spans, but for its parts within them, which may be things that touch
 * the room. Returns the pixels along the cut.
 */
function clearRoom(
  map: Uint8Array,
  { width, height }: Size,
  spans: Int32Array,
  regions: Region[],
  labels: Int32Array,
): number[] | undefined {
  const eachOutside = (visit: (pixel: number) => void): void => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < spans[2 * y]; x++) visit(y * width + x);
      for (let x = Math.max(spans[2 * y], spans[2 * y + 1]); x < width; x++) visit(y * width + x);
    }
  };
  const outside = new Int32Array(regions.length + 1);
  eachOutside((pixel) => outside[labels[pixel]]++);
  const isRoom = [false, ...regions.map(({ label, area }) => outside[label] > area / 2)];
  if (!isRoom.includes(true)) return undefined;
  eachOutside((pixel) => {
    if (isRoom[labels[pixel]]) map[pixel] = 0;
  });
  const cut: number[] = [];
  eachOutside((pixel) => {
    if (!isRoom[labels[pixel]]) return;
    if (map[pixel - 1]) cut.push(pixel - 1);
    if (map[pixel + 1]) cut.push(pixel + 1);
    if (map[pixel - width]) cut.push(pixel - width);
    if (map[pixel + width]) cut.push(pixel + width);
  });
  return cut;
}

/** Lets the ground show again where a region encloses it, as a frame or a ring of touching things does. */
function openHoles(
  map: Uint8Array,
  raw: Uint8Array,
  { width }: Size,
  region: Region,
  labels: Int32Array,
  threshold: number,
  least: number,
): boolean {
  const box = { width: region.right - region.left, height: region.bottom - region.top };
  const pixelOf = (at: number): number =>
    (region.top + Math.floor(at / box.width)) * width + region.left + (at % box.width);
  const bare = new Uint8Array(box.width * box.height);
  for (let at = 0; at < bare.length; at++) {
    const pixel = pixelOf(at);
    bare[at] = Number(labels[pixel] === region.label && raw[pixel] <= threshold);
  }
  const holes = labelRegions(bare, box, 0);
  for (let at = 0; at < bare.length; at++) {
    if (bare[at] && holes.regions[holes.labels[at] - 1].area >= least) map[pixelOf(at)] = 0;
  }
  return holes.regions.some(({ area }) => area >= least);
}

/** A scanner's rim: a strip or a hollow frame that runs from edge to edge. */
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

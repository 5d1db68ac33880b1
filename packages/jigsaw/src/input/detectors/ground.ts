// Things on a ground of one flat colour, as software draws them. A real table is `imaging`'s business.
import {
  blockOf,
  clamp,
  labelRegions,
  type Picture,
  type Point,
  quantile,
  rounded,
  toRadians,
} from "@puzzlewerk/imaging";
import type { Region, Source } from "../../model/layout.js";
import { cropped } from "../pieces.js";
import type { Span } from "./lattice.js";

export interface GroundObject {
  /** Its upright box, without thin things that stick out of it, such as a plot's ticks. */
  readonly box: Region;
  /** The smallest rectangle round it, tilted by 45 degrees at most. */
  readonly rectangle: Source;
  /** The share of that rectangle that it covers. */
  readonly fill: number;
  /** The share of the box's top, right, bottom and left side that it reaches. */
  readonly reach: readonly number[];
}

/** The ground's colour takes at least this share of the rim. */
const RIM_SHARE = 0.4;
const RIM_NOISE = 6;
const SMALLEST_SIDE = 8;
const MOST_OBJECTS = 5000;

/** What lies on the ground in a region, largest first. There is nothing if its rim shows no ground. */
export function objectsOnGround(whole: Picture, region: Region): GroundObject[] {
  const picture = cropped(whole, region);
  const contrast = contrastOf(picture);
  if (!contrast) return [];
  const { regions, labels } = labelRegions(contrast, picture, thresholdOf(contrast));
  return regions
    .filter(({ left, top, right, bottom }) => Math.min(right - left, bottom - top) >= SMALLEST_SIDE)
    .sort((a, b) => b.area - a.area)
    .slice(0, MOST_OBJECTS)
    .map(({ label, area, left, top, right, bottom }) => {
      const [rows, columns] = [new Int32Array(bottom - top), new Int32Array(right - left)];
      const corners: Point[] = [];
      for (let y = top; y < bottom; y++) {
        let first = Infinity;
        let last = 0;
        for (let x = left; x < right; x++) {
          if (labels[y * picture.width + x] !== label) continue;
          rows[y - top]++;
          columns[x - left]++;
          first = Math.min(first, x);
          last = x;
        }
        for (const x of [first, last]) corners.push({ x: region.left + x + 0.5, y: region.top + y + 0.5 });
      }
      const [x, y] = [solidRange(columns), solidRange(rows)];
      const box = {
        left: region.left + left + x.start,
        top: region.top + top + y.start,
        width: x.end - x.start,
        height: y.end - y.start,
      };
      const rectangle = smallestRectangle(corners);
      const reach = [
        rows[y.start] / box.width,
        columns[x.end - 1] / box.height,
        rows[y.end - 1] / box.width,
        columns[x.start] / box.height,
      ];
      return { box, rectangle, reach, fill: area / (rectangle.width * rectangle.height) };
    });
}

/** By pixel: how far its furthest channel lies from the rim's commonest colour, if that is common enough. */
function contrastOf({ data, width, height }: Picture): Uint8Array | undefined {
  const rim: number[] = [];
  for (let x = 0; x < width; x++) rim.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) rim.push(y * width, (y + 1) * width - 1);
  const words = blockOf({ data, width, height }).words;
  const counts = new Map<number, number>();
  for (const pixel of rim) counts.set(words[pixel], (counts.get(words[pixel]) ?? 0) + 1);
  const commonest = rim.reduce((a, b) => ((counts.get(words[b]) as number) > (counts.get(words[a]) as number) ? b : a));
  const [red, green, blue, alpha] = data.subarray(4 * commonest, 4 * commonest + 4);
  const contrastAt = (at: number): number =>
    alpha === 0
      ? data[at + 3]
      : Math.max(
          Math.abs(data[at] - red),
          Math.abs(data[at + 1] - green),
          Math.abs(data[at + 2] - blue),
          Math.abs(data[at + 3] - alpha),
        );
  if (
    quantile(
      rim.map((pixel) => contrastAt(4 * pixel)),
      RIM_SHARE,
    ) > RIM_NOISE
  )
    return undefined;
  const contrast = new Uint8Array(width * height);
  for (let pixel = 0; pixel < contrast.length; pixel++) contrast[pixel] = contrastAt(4 * pixel);
  return contrast;
}

/** The contrast at which the ground's own noise, or a JPEG's ringing, has died away. It is 0 for an exact ground. */
function thresholdOf(contrast: Uint8Array): number {
  const counts = new Int32Array(256);
  for (let pixel = 0; pixel < contrast.length; pixel++) counts[contrast[pixel]]++;
  const usual = Math.max(counts.subarray(16, 48).reduce((sum, count) => sum + count) / 32, contrast.length / 2000);
  return clamp(counts.findIndex((count, level) => level > 0 && count < 2 * usual) - 1, 0, 24);
}

/** The lines of an object that hold a fair part of what the fullest does. */
function solidRange(counts: Int32Array): Span {
  const least = 0.15 * quantile(counts, 0.9);
  return {
    start: counts.findIndex((count) => count >= least),
    end: counts.findLastIndex((count) => count >= least) + 1,
  };
}

/** `points` are the centres of pixels. */
function smallestRectangle(points: readonly Point[]): Source {
  const at = (degrees: number): { area: number; source: Source } => {
    const [cos, sin] = [Math.cos(toRadians(degrees)), Math.sin(toRadians(degrees))];
    let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const { x, y } of points) {
      left = Math.min(left, x * cos + y * sin);
      right = Math.max(right, x * cos + y * sin);
      top = Math.min(top, y * cos - x * sin);
      bottom = Math.max(bottom, y * cos - x * sin);
    }
    // Along a tilted side, some pixel's centre lies right at the edge.
    const beyond = degrees === 0 ? 1 : 0;
    const [width, height] = [right - left + beyond, bottom - top + beyond];
    const [u, v] = [(left + right) / 2, (top + bottom) / 2];
    const source = {
      left: u * cos - v * sin - width / 2,
      top: u * sin + v * cos - height / 2,
      width,
      height,
      angle: degrees,
    };
    return { area: (right - left) * (bottom - top), source };
  };
  let best = at(0);
  for (const [step, steps] of [
    [5, 9],
    [1, 4],
    [0.1, 9],
  ]) {
    const centre = best.source.angle ?? 0;
    for (let k = -steps; k <= steps; k++) {
      const tried = at(rounded(centre + k * step, 1));
      if (tried.area < best.area) best = tried;
    }
  }
  return best.source;
}

/** The largest family of objects that are rectangles of one size. */
export function equalRectangles(objects: readonly GroundObject[]): GroundObject[] {
  const solid = objects.filter(({ fill }) => fill > 0.7);
  const sidesOf = ({ rectangle: { width, height } }: GroundObject): number[] => [
    Math.min(width, height),
    Math.max(width, height),
  ];
  const familyOf = (model: GroundObject): GroundObject[] => {
    const sides = sidesOf(model);
    return solid.filter((other) => sidesOf(other).every((side, at) => Math.abs(side - sides[at]) <= 2 + 0.02 * side));
  };
  const worth = (family: GroundObject[]): number =>
    (family.length - 1) * (family[0]?.rectangle.width ?? 0) * (family[0]?.rectangle.height ?? 0);
  return solid
    .slice(0, 40)
    .map(familyOf)
    .reduce((best, family) => (worth(family) > worth(best) ? family : best), []);
}

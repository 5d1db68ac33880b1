import { polygonHull } from "d3-polygon";
import { areaOf, type Curve, reversed } from "../geometry/curve.js";
import { quantile, weightedMedian } from "../numbers.js";
import { type Field, shrink } from "../pixels/field.js";
import type { Picture } from "../pixels/picture.js";
import { labelRegions, type Region } from "./regions.js";

/** A mat, a sheet or a table: a stretch of a picture over which colour changes only slowly. */
export interface Surface {
  /** The picture in cells of `cell` pixels, and 1 for each cell of the surface. */
  cells: Field;
  cell: number;
  mask: Uint8Array;
  /** 1 for each smooth cell, of this surface or not. */
  smooth: Uint8Array;
  /** Its convex hull, in cells, and the share of that which it and its holes fill. */
  hull: Curve;
  solidity: number;
  /** How many things lie on it. */
  holes: number;
  /** About how wide one of them is, in pixels. */
  size: number;
}

const CELLS_ACROSS = 500;
/** Shares of the picture. */
const LEAST_SURFACE = 0.05;
const LEAST_HOLE = 0.0001;

/** The smooth surface on which most things lie. The room around it may hold anything. */
export function findSurface(picture: Picture): Surface | undefined {
  const cell = Math.max(2, Math.round(Math.max(picture.width, picture.height) / CELLS_ACROSS));
  const cells = withoutGrain(shrink(picture, picture.data, cell));
  const total = cells.width * cells.height;
  const smooth = smoothCells(cells);
  const { regions, labels } = labelRegions(smooth, cells, 0);
  const candidates = regions
    .filter(({ area }) => area >= LEAST_SURFACE * total)
    .map(({ label, area }) => {
      const mask = new Uint8Array(total);
      for (let at = 0; at < total; at++) mask[at] = Number(labels[at] === label);
      const rest = labelRegions(
        mask.map((own) => 1 - own),
        cells,
        0,
      ).regions;
      const holes = rest.filter(
        (hole) => hole.contact === 0 && hole.area >= Math.max(LEAST_HOLE * total, 250 / cell ** 2),
      );
      const hull = hullOf(mask, cells);
      const filled = holes.reduce((sum, hole) => sum + hole.area, area);
      return { mask, hull, holes, filled, area, solidity: filled / areaOf(hull) };
    });
  // A table gets no credit for the sheet that lies on it.
  const sheets = candidates.filter(({ solidity, holes }) => solidity > 0.9 && holes.length > 0);
  const isSheet = (hole: Region, own: unknown): boolean =>
    sheets.some((sheet) => sheet !== own && Math.abs(Math.log(hole.area / sheet.filled)) < 0.2);
  const merits = candidates.map(
    (own) => own.area * own.holes.reduce((sum, hole) => sum + (isSheet(hole, own) ? 0 : Math.sqrt(hole.area)), 0),
  );
  const best = candidates[merits.indexOf(Math.max(...merits))];
  if (!best || best.holes.length === 0) return undefined;
  const size =
    cell *
    weightedMedian(
      best.holes.map(({ area }) => Math.sqrt(area)),
      Math.sqrt,
    );
  return {
    cells,
    cell,
    size,
    smooth,
    mask: best.mask,
    hull: best.hull,
    solidity: best.solidity,
    holes: best.holes.length,
  };
}

/** A median of three across, then down: it wipes out wood grain and weave, and keeps edges. */
function withoutGrain({ width, height, values }: Field): Field {
  const pass = (from: Float32Array, step: number): Float32Array => {
    const to = from.slice();
    for (let at = step; at < from.length - step; at++) {
      const before = from[at - step];
      const after = from[at + step];
      to[at] =
        before < after ? Math.min(Math.max(from[at], before), after) : Math.min(Math.max(from[at], after), before);
    }
    return to;
  };
  return { width, height, values: pass(pass(values, 4), 4 * width) };
}

/** 1 for each cell whose neighbours differ by little more than noise. */
function smoothCells({ width, height, values }: Field): Uint8Array {
  const between = (a: number, b: number): number =>
    (values[4 * a] - values[4 * b]) ** 2 +
    (values[4 * a + 1] - values[4 * b + 1]) ** 2 +
    (values[4 * a + 2] - values[4 * b + 2]) ** 2;
  const slopes = new Float32Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const across = Math.max(between(at, x > 0 ? at - 1 : at), between(at, x + 1 < width ? at + 1 : at));
      const down = Math.max(between(at, y > 0 ? at - width : at), between(at, y + 1 < height ? at + width : at));
      slopes[at] = Math.sqrt(Math.max(across, down));
    }
  }
  const limit =
    5 +
    2.5 *
      quantile(
        slopes.filter((_, at) => at % 37 === 0),
        0.25,
      );
  const smooth = new Uint8Array(slopes.length);
  for (let at = 0; at < slopes.length; at++) smooth[at] = Number(slopes[at] <= limit);
  return smooth;
}

function hullOf(mask: Uint8Array, { width, height }: Field): Curve {
  const ends: [number, number][] = [];
  for (let y = 0; y < height; y++) {
    const row = mask.subarray(y * width, (y + 1) * width);
    const [left, right] = [row.indexOf(1), row.lastIndexOf(1) + 1];
    if (left >= 0) ends.push([left, y], [left, y + 1], [right, y], [right, y + 1]);
  }
  const hull = Float64Array.from((polygonHull(ends) ?? []).flat());
  return areaOf(hull) < 0 ? reversed(hull) : hull;
}

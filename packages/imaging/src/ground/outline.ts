import { contours } from "d3-contour";
import { areaOf, type Curve, reversed } from "../geometry/curve.js";
import type { Region } from "./regions.js";

/** Regions are traced on cells of about this share of their width, which wipes out hairs and fibres. */
const CELL_SHARE = 1 / 80;

/** A region's rough outline and its holes; or several such, if mere threads hold it together. `area` is one thing's. */
export function traceRegion(region: Region, labels: Int32Array, pictureWidth: number, area: number): Curve[][] {
  const cell = Math.max(1, Math.round(Math.sqrt(area) * CELL_SHARE));
  const cols = Math.ceil((region.right - region.left) / cell) + 4;
  const rows = Math.ceil((region.bottom - region.top) / cell) + 4;
  const cover = new Float32Array(cols * rows);
  for (let y = region.top; y < region.bottom; y++) {
    const row = (2 + (((y - region.top) / cell) | 0)) * cols + 2;
    for (let x = region.left; x < region.right; x++) {
      if (labels[y * pictureWidth + x] === region.label) cover[row + (((x - region.left) / cell) | 0)]++;
    }
  }
  const soft = soften(soften(cover, 1), cols);
  const { coordinates } = contours()
    .size([cols, rows])
    .contour(soft as unknown as number[], 0.52 * cell * cell);
  return coordinates.map((rings) =>
    rings.map((ring, index) => {
      const outline = new Float64Array(2 * ring.length - 2);
      for (let k = 0; k < ring.length - 1; k++) {
        outline[2 * k] = region.left + (ring[k][0] - 2) * cell;
        outline[2 * k + 1] = region.top + (ring[k][1] - 2) * cell;
      }
      return areaOf(outline) < 0 === (index === 0) ? reversed(outline) : outline;
    }),
  );
}

function soften(values: Float32Array, stride: number): Float32Array {
  const soft = new Float32Array(values.length);
  for (let at = stride; at < values.length - stride; at++) {
    soft[at] = (values[at - stride] + values[at] + values[at + stride]) / 3;
  }
  return soft;
}

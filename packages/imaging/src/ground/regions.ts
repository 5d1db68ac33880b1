import type { Box } from "../geometry/curve.js";
import type { Size } from "../pixels/picture.js";

/** Connected pixels that stand out from the background. */
export interface Region extends Box {
  label: number;
  area: number;
  /** How many of its pixels lie on the picture's edge. */
  contact: number;
}

/** The connected stretches of a map that lie above a threshold. `labels` has each pixel's region, or 0. */
export function labelRegions(
  map: Uint8Array,
  { width, height }: Size,
  threshold: number,
  labels: Int32Array = new Int32Array(map.length),
): { regions: Region[]; labels: Int32Array } {
  const regions: Region[] = [];
  const stack: number[] = [];
  const visit = (pixel: number): void => {
    if (map[pixel] <= threshold || labels[pixel] !== 0) return;
    labels[pixel] = regions.length + 1;
    stack.push(pixel);
  };
  for (let start = 0; start < map.length; start++) {
    if (map[start] <= threshold || labels[start] !== 0) continue;
    const region = { label: regions.length + 1, area: 0, contact: 0, left: width, top: height, right: 0, bottom: 0 };
    visit(start);
    for (let pixel = stack.pop(); pixel !== undefined; pixel = stack.pop()) {
      const y = (pixel / width) | 0;
      const x = pixel - y * width;
      region.area++;
      if (x === 0 || y === 0 || x + 1 === width || y + 1 === height) region.contact++;
      if (x < region.left) region.left = x;
      if (x >= region.right) region.right = x + 1;
      if (y < region.top) region.top = y;
      if (y >= region.bottom) region.bottom = y + 1;
      if (y > 0) visit(pixel - width);
      if (y + 1 < height) visit(pixel + width);
      if (x > 0) visit(pixel - 1);
      if (x + 1 < width) visit(pixel + 1);
    }
    regions.push(region);
  }
  return { regions, labels };
}

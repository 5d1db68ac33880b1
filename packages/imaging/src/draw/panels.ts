import type { Point } from "../geometry/curve.js";
import type { Size } from "../pixels/picture.js";

/** How wide a line of panels may grow, given their area in all and the widest one's width. */
export type LineWidth = (area: number, widest: number) => number;

const landscape: LineWidth = (area, widest) => Math.max(widest, Math.sqrt(2 * area));

/** Lays panels out in reading order, `gap` apart, by default on a sheet somewhat wider than tall. */
export function packPanels(panels: readonly Size[], gap: number, lineWidth = landscape): Size & { origins: Point[] } {
  const area = panels.reduce((sum, { width, height }) => sum + (width + gap) * (height + gap), 0);
  const widest = panels.reduce((most, { width }) => Math.max(most, width), 0);
  const limit = lineWidth(area, widest);
  const sheet = { width: 1, height: 1, origins: [] as Point[] };
  let [x, y] = [0, 0];
  for (const { width, height } of panels) {
    if (x > 0 && x + width > limit) [x, y] = [0, sheet.height + gap];
    sheet.origins.push({ x, y });
    sheet.width = Math.max(sheet.width, x + width);
    sheet.height = Math.max(sheet.height, y + height);
    x += width + gap;
  }
  return sheet;
}

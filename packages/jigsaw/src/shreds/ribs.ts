// A strip's place in its picture is a ladder of ribs: lines across it, evenly spaced from one end to the other.
import { clamp, median, quantile, rounded, type Size } from "@puzzlewerk/imaging";
import type { Source, Strip } from "../model/layout.js";
import type { Spans } from "./spans.js";

/** Where a strip lies in its picture. */
export type Course = Omit<Strip, "picture">;

/** The gaps between a curved strip's ribs: some 2 mm each, on a page's length. */
const GAPS = 160;
/** The ribs on either hand by which one's width and direction are judged. */
const NEAR = 5;
/** Ink at a cut looks like a dark ground. A rib that is this much narrower than those near it has met some. */
const BITTEN = 0.92;
/** The share of a strip's length that is left off each edge, where the paper blurs into the ground. */
const BLUR = 0.00055;

/** The course of a strip that fills its picture. */
export const wholePicture = ({ width, height }: Size): Course => ({
  width,
  height,
  ribs: [0, 0, width, 0, 0, height, width, height],
});

/** The value at a fractional index, carried on in a straight line beyond either end. */
export function valueAt(values: ArrayLike<number>, index: number, stride = 1, offset = 0): number {
  const before = clamp(Math.floor(index), 0, values.length / stride - 2);
  const from = values[before * stride + offset];
  return from + (index - before) * (values[(before + 1) * stride + offset] - from);
}

/** Follows the edges of a strip's paper. Returns nothing if too little of them shows. */
export function traceCourse({ top, lefts, rights }: Spans): Course | undefined {
  // The rows from the paper's top to its bottom.
  const widths = lefts.map((left, y) => rights[y] - left);
  const usual = quantile(widths, 0.7);
  const first = widths.findIndex((width) => width > 0.7 * usual);
  const rows = widths.findLastIndex((width) => width > 0.7 * usual) + 1 - first;
  if (usual < 4 || rows < GAPS) return undefined;

  // Each edge at evenly spaced rows, from the wider rows about them.
  const pitch = rows / GAPS;
  const slices = Array.from({ length: GAPS + 1 }, (_, rib) => {
    const from = first + Math.max(0, Math.round((rib - 0.5) * pitch));
    const near = widths.slice(from, first + Math.min(rows, Math.round((rib + 0.5) * pitch) + 1));
    const least = quantile(near, 0.4);
    const wide = [...near.keys()].filter((at) => near[at] >= least);
    return [lefts, rights].map((edge) => median(wide.map((at) => edge[from + at])));
  });
  const across = slices.map(([left, right]) => right - left);
  const sound = [...across.keys()].filter((rib) => {
    const near = median(across.slice(Math.max(0, rib - NEAR), rib + NEAR + 1));
    return across[rib] >= Math.max(BITTEN * near, 0.6 * usual) && BITTEN * across[rib] <= near + 1;
  });
  if (sound.length < GAPS / 3) return undefined;
  const [left, right] = [0, 1].map((hand) =>
    slices.map((_, rib) => {
      const before = sound.findLast((other) => other <= rib) ?? sound[0];
      const after = sound.find((other) => other >= rib) ?? before;
      const share = after > before ? (rib - before) / (after - before) : 0;
      return slices[before][hand] + share * (slices[after][hand] - slices[before][hand]);
    }),
  );
  return ladderOf(left, right, top + first, pitch);
}

/** Ribs at right angles to the strip and evenly spaced along it, from its edges at rows `pitch` apart. */
function ladderOf(left: number[], right: number[], top: number, pitch: number): Course {
  const slopes = left.map((_, rib) => {
    const [from, to] = [Math.max(0, rib - NEAR), Math.min(GAPS, rib + NEAR)];
    return (left[to] + right[to] - left[from] - right[from]) / (2 * pitch * (to - from));
  });
  const travelled = [0];
  for (let rib = 0; rib < GAPS; rib++) travelled.push(travelled[rib] + pitch * Math.hypot(1, slopes[rib]));
  const length = travelled[GAPS];
  const inset = BLUR * length;

  const ribs: number[] = [];
  const widths: number[] = [];
  for (let rib = 0, gap = 0; rib <= GAPS; rib++) {
    const distance = (rib * length) / GAPS;
    while (gap < GAPS - 1 && travelled[gap + 1] < distance) gap++;
    const at = gap + (distance - travelled[gap]) / (travelled[gap + 1] - travelled[gap]);
    const slope = valueAt(slopes, at);
    const tilt = (slope * (valueAt(right, at) - valueAt(left, at))) / (2 * pitch * (1 + slope * slope));
    const [leftX, rightX] = [valueAt(left, at + tilt) + inset, valueAt(right, at - tilt) - inset];
    ribs.push(leftX, top + (at + tilt) * pitch, rightX, top + (at - tilt) * pitch);
    widths.push(Math.hypot(rightX - leftX, 2 * tilt * pitch));
  }
  const width = Math.max(1, Math.round(median(widths)));
  return { width, height: Math.round(length), ribs: ribs.map((value) => rounded(value, 1)) };
}

/** Writes into `rib` the ends of the line across a strip at `share` of its length. */
export function ribAt({ ribs }: Course, share: number, rib: Float64Array): void {
  const index = share * (ribs.length / 4 - 1);
  for (let part = 0; part < 4; part++) rib[part] = valueAt(ribs, index, 4, part);
}

/** The tilted rectangle from one end of a strip to the other. */
export function rectangleOf({ width, height, ribs }: Course): Source {
  const [[topX, topY], [bottomX, bottomY]] = [ribs.slice(0, 4), ribs.slice(-4)].map((rib) => [
    (rib[0] + rib[2]) / 2,
    (rib[1] + rib[3]) / 2,
  ]);
  const angle = rounded((180 / Math.PI) * Math.atan2(topX - bottomX, bottomY - topY), 2);
  return { left: (topX + bottomX - width) / 2, top: (topY + bottomY - height) / 2, width, height, angle };
}

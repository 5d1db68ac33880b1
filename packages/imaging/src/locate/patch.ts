import { scanOutline } from "../draw/paint.js";
import { areaOf, boxOf, inwardNormals, type Point, resampleOutline } from "../geometry/curve.js";
import { chainLinear, determinant, invertLinear, type Linear, turning } from "../geometry/perspective.js";
import { blankField, blurField, type Field, sampleField } from "../pixels/field.js";
import type { Picture } from "../pixels/picture.js";

/** A thumbnail of what is printed inside an outline. It is plain data, and can pass between workers. */
export interface Patch {
  /** Colours times their cover, and the cover. */
  field: Field;
  /** The point of its picture about which it is turned, and the same point in the field. */
  centre: Point;
  middle: Point;
  /** From steps in the field to steps in its picture. A caller may chain a correction of perspective to it. */
  frame: Linear;
  /** In pixels of the field. */
  area: number;
  /** If known, the turn that sets it square with the reference's own axes, up to quarter turns. */
  axis?: number;
}

/** A patch's pixels on a square grid: offsets from its centre, and colours less their mean. */
export interface Template {
  offsets: Int32Array;
  colours: Float32Array;
  mean: number[];
  /** Of one pixel, summed over the channels. */
  variance: number;
}

/** A thumbnail has about this many pixels inside the outline. */
const PIXELS = 1400;
/** The rim is left out to this share of the width: it is bevelled, worn, or mixed with the ground. */
const RIM = 0.025;

/** Copies the print inside a clockwise outline. `centre` defaults to the print's centre of mass. */
export function patchOf(picture: Picture, outline: ArrayLike<number>, centre?: Point): Patch {
  const size = Math.sqrt(Math.abs(areaOf(outline)));
  const even = resampleOutline(Float64Array.from(outline), 256);
  const normals = inwardNormals(even, 2, true);
  const inner = even.map((value, at) => value + Math.min(1 + RIM * size, size / 10) * normals[at]);
  const box = boxOf(inner);
  const cell = Math.max(1, Math.round(size / Math.sqrt(PIXELS)));
  const [left, top] = [Math.floor(box.left) - cell, Math.floor(box.top) - cell];
  const field = blankField({
    width: Math.ceil((box.right - left) / cell) + 2,
    height: Math.ceil((box.bottom - top) / cell) + 2,
  });
  const [{ values }, { data }] = [field, picture];
  const mass = { x: 0, y: 0, total: 1e-9 };
  scanOutline(picture, inner, (x, y, cover) => {
    const from = 4 * (y * picture.width + x);
    const to = 4 * (Math.floor((y - top) / cell) * field.width + Math.floor((x - left) / cell));
    const weight = (cover * data[from + 3]) / (255 * cell * cell);
    for (let channel = 0; channel < 3; channel++) values[to + channel] += weight * data[from + channel];
    values[to + 3] += weight;
    mass.x += weight * (x + 0.5);
    mass.y += weight * (y + 0.5);
    mass.total += weight;
  });
  const { x, y } = centre ?? { x: mass.x / mass.total, y: mass.y / mass.total };
  const middle = { x: (x - left) / cell, y: (y - top) / cell };
  return { field, centre: { x, y }, middle, frame: turning(0, cell), area: mass.total };
}

/** The side of a square of the patch's area, in its picture's pixels. */
export const widthOf = ({ area, frame }: Patch): number => Math.sqrt(area * determinant(frame));

/** Blurs the print alone, by `sigma` of its picture's pixels, and keeps its cover. */
export function softened(patch: Patch, sigma: number): Patch {
  const sharp = patch.field.values;
  const field = blurField(patch.field, sigma / Math.sqrt(determinant(patch.frame)));
  if (field === patch.field) return patch;
  const { values } = field;
  for (let at = 0; at < values.length; at += 4) {
    const share = sharp[at + 3] / (values[at + 3] || 1);
    for (let channel = 0; channel < 4; channel++) values[at + channel] *= share;
  }
  return { ...patch, field };
}

/** Samples a patch on the grid to which `linear` takes its picture's steps; if `sparse`, on its black squares only. */
export function templateOf({ field, middle, frame }: Patch, linear: Linear, sparse = false): Template {
  const forward = chainLinear(frame, linear);
  const [a, b, c, d] = invertLinear(forward);
  const [wide, tall] = [Math.max(middle.x, field.width - middle.x), Math.max(middle.y, field.height - middle.y)];
  const [cols, rows] = [0, 2].map((k) => Math.ceil(Math.abs(forward[k]) * wide + Math.abs(forward[k + 1]) * tall));
  const offsets: number[] = [];
  const colours: number[] = [];
  const mean = [0, 0, 0];
  const pixel = new Float64Array(4);
  for (let row = -rows; row <= rows; row++) {
    for (let col = -cols; col <= cols; col++) {
      if (sparse && (row + col) & 1) continue;
      sampleField(field, middle.x + a * col + b * row, middle.y + c * col + d * row, pixel);
      if (pixel[3] < 0.6) continue;
      offsets.push(col, row);
      for (let channel = 0; channel < 3; channel++) {
        colours.push(pixel[channel] / pixel[3]);
        mean[channel] += pixel[channel] / pixel[3];
      }
    }
  }
  const count = offsets.length / 2 || 1;
  const centred = new Float32Array(colours.length);
  let squares = 0;
  for (let at = 0; at < colours.length; at++) {
    centred[at] = colours[at] - mean[at % 3] / count;
    squares += centred[at] ** 2;
  }
  return {
    offsets: Int32Array.from(offsets),
    colours: centred,
    mean: mean.map((sum) => sum / count),
    variance: squares / count,
  };
}

import { boxOf, type Point } from "../geometry/curve.js";
import {
  determinant,
  type Homography,
  invertHomography,
  linearAt,
  project,
  projectCurve,
} from "../geometry/perspective.js";
import { clamp } from "../numbers.js";
import { blankField, blurField, type Field, sampleField, shrink } from "../pixels/field.js";
import type { Picture } from "../pixels/picture.js";

/** The rectified reference at one resolution. A pixel's fourth value is 1 where the reference reaches. */
export interface Level extends Field {
  /** A pixel's width, and the top left corner, on the plane. */
  step: number;
  origin: Point;
  /** Each pixel's surroundings: their mean colour and their variance. Made when first needed. */
  surroundings?: Field;
}

/** For each channel of the pieces, the weights of `colourTerms`. */
export type Recolouring = Float64Array[];

/** Levels and templates are blurred by this many of their pixels, so that half a pixel's shift matters little. */
export const SOFTNESS = 0.7;
export const COLOUR_TERMS = 12;
const MARGIN = 3;
/** A larger reference is shrunk to at most this many pixels, which leaves 5,000 pieces 14 pixels each. */
const MOST_PIXELS = 4_000_000;

/** What a piece's colour may depend on: the reference's colour, its curves, and light that varies across it. */
export function colourTerms(colour: ArrayLike<number>, u: number, v: number, terms: Float64Array): void {
  const light = (colour[0] + colour[1] + colour[2]) / 3;
  for (let channel = 0; channel < 3; channel++) {
    terms[channel] = colour[channel];
    terms[3 + channel] = (colour[channel] - 128) ** 2 / 128;
  }
  terms[6] = 128;
  terms[7] = light * u;
  terms[8] = light * v;
  terms[9] = light * u * u;
  terms[10] = light * u * v;
  terms[11] = light * v * v;
}

/** The reference, halved again and again. */
export function pyramidOf(reference: Picture): { cell: number; field: Field }[] {
  const cell = Math.ceil(Math.sqrt((reference.width * reference.height) / MOST_PIXELS));
  const pyramid = [{ cell, field: shrink(reference, reference.data, cell) }];
  for (let top = pyramid[0]; Math.max(top.field.width, top.field.height) > 8; pyramid.push(top)) {
    top = { cell: 2 * top.cell, field: shrink(top.field, top.field.values, 2) };
  }
  return pyramid;
}

/** A reference as it would look from straight above and in the pieces' colours, at any resolution. */
export class Atlas {
  private readonly levels = new Map<number, Level>();

  constructor(
    readonly pyramid: ReturnType<typeof pyramidOf>,
    /** From the reference's pixels to the plane. */
    readonly toPlane: Homography,
    readonly recolouring?: Recolouring,
  ) {}

  /** The level whose pixels are nearest to `step` wide. Fine levels are costly, so there are fewer of them. */
  levelAt(step: number): Level {
    const octaves = Math.max(0, Math.log2(step / this.pyramid[0].cell));
    const key = octaves < 2 ? Math.round(octaves) : Math.round(2 * octaves) / 2;
    const level = this.levels.get(key) ?? this.draw(this.pyramid[0].cell * 2 ** key);
    this.levels.set(key, level);
    return level;
  }

  /** A point of the plane as the `u` and `v` of `colourTerms`. */
  placeOf(point: Point): Point {
    const [{ cell, field }] = this.pyramid;
    const { x, y } = project(invertHomography(this.toPlane), point);
    return { x: x / (cell * field.width) - 0.5, y: y / (cell * field.height) - 0.5 };
  }

  private draw(step: number): Level {
    const { pyramid } = this;
    const [reds, greens, blues] = this.recolouring ?? [];
    const [width, height] = [pyramid[0].cell * pyramid[0].field.width, pyramid[0].cell * pyramid[0].field.height];
    const box = boxOf(projectCurve(this.toPlane, [0, 0, width, 0, width, height, 0, height]));
    const origin = { x: box.left - MARGIN * step, y: box.top - MARGIN * step };
    const field = blankField({
      width: Math.ceil((box.right - box.left) / step) + 2 * MARGIN,
      height: Math.ceil((box.bottom - box.top) / step) + 2 * MARGIN,
    });
    const back = Float64Array.from(invertHomography(this.toPlane));
    const span = step / Math.sqrt(determinant(linearAt(this.toPlane, { x: width / 2, y: height / 2 })));
    const source = pyramid.findLast(({ cell }) => cell <= 1.1 * span) ?? pyramid[0];
    const [colour, terms] = [new Float64Array(4), new Float64Array(COLOUR_TERMS)];
    for (let row = 0, at = 0; row < field.height; row++) {
      for (let col = 0; col < field.width; col++, at += 4) {
        const u = origin.x + (col + 0.5) * step;
        const v = origin.y + (row + 0.5) * step;
        const depth = back[6] * u + back[7] * v + back[8];
        const x = (back[0] * u + back[1] * v + back[2]) / depth;
        const y = (back[3] * u + back[4] * v + back[5]) / depth;
        sampleField(source.field, x / source.cell, y / source.cell, colour);
        if (reds) {
          colourTerms(colour, clamp(x / width, 0, 1) - 0.5, clamp(y / height, 0, 1) - 0.5, terms);
          let red = 0;
          let green = 0;
          let blue = 0;
          for (let k = 0; k < COLOUR_TERMS; k++) {
            red += reds[k] * terms[k];
            green += greens[k] * terms[k];
            blue += blues[k] * terms[k];
          }
          colour[0] = red;
          colour[1] = green;
          colour[2] = blue;
        }
        for (let channel = 0; channel < 3; channel++) field.values[at + channel] = colour[channel];
        field.values[at + 3] = Number(x >= 0 && y >= 0 && x <= width && y <= height);
      }
    }
    return { ...blurField(field, SOFTNESS), step, origin };
  }
}

/** The mean colour and the variance within about `sigma` pixels of each pixel. */
export function surroundingsOf(level: Field, sigma: number): Field {
  const square = (values: Float32Array, at: number): number =>
    values[at] ** 2 + values[at + 1] ** 2 + values[at + 2] ** 2;
  const moments = level.values.slice();
  for (let at = 0; at < moments.length; at += 4) moments[at + 3] = square(moments, at);
  const field = blurField({ width: level.width, height: level.height, values: moments }, sigma);
  for (let at = 0; at < moments.length; at += 4) field.values[at + 3] -= square(field.values, at);
  return field;
}

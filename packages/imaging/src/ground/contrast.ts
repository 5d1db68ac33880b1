import type { Box } from "../geometry/curve.js";
import { clamp } from "../numbers.js";
import { type Field, sampleField } from "../pixels/field.js";
import type { Picture } from "../pixels/picture.js";
import { sample } from "../pixels/sample.js";
import type { Ground } from "./ground.js";

/** Tells how far a picture's colours are from its ground's: 0 on the ground, and linear across a blurred edge. */
export interface Contrast {
  /** For every pixel of a box, capped at 255. */
  map(box: Box): Uint8Array;
  at(x: number, y: number): number;
}

/** The ground's colour is looked up once for this many pixels of a row. */
const RUN = 8;

/** Ground that has lost up to the share `shadow` of its light still counts as ground. */
export function contrastWith(
  { colours, block }: Pick<Ground, "colours" | "block">,
  picture: Picture,
  shadow: number,
): Contrast {
  return colours ? distanceFrom(colours, block, picture, shadow) : opacity(picture);
}

function opacity(picture: Picture): Contrast {
  const colour = new Float64Array(4);
  return {
    map({ left, top, right, bottom }) {
      const map = new Uint8Array((right - left) * (bottom - top));
      for (let y = top, at = 0; y < bottom; y++) {
        for (let x = left; x < right; x++) map[at++] = picture.data[4 * (y * picture.width + x) + 3];
      }
      return map;
    },
    at(x, y) {
      sample(picture, x, y, colour);
      return colour[3];
    },
  };
}

function distanceFrom(colours: Field, block: number, picture: Picture, deepest: number): Contrast {
  const [colour, ground] = [new Float64Array(4), new Float64Array(4)];
  const away = (red: number, green: number, blue: number): number => {
    const r = ground[0];
    const g = ground[1];
    const b = ground[2];
    const light =
      deepest > 0 ? clamp((red * r + green * g + blue * b + 1) / (r * r + g * g + b * b + 1), 1 - deepest, 1) : 1;
    return Math.sqrt((red - light * r) ** 2 + (green - light * g) ** 2 + (blue - light * b) ** 2);
  };
  return {
    map({ left, top, right, bottom }) {
      const { width, data } = picture;
      const map = new Uint8Array((right - left) * (bottom - top));
      for (let y = top, to = 0; y < bottom; y++) {
        for (let x = left, at = 4 * (y * width + left); x < right; x++, at += 4) {
          if ((x - left) % RUN === 0) sampleField(colours, (x + RUN / 2) / block, (y + 0.5) / block, ground);
          map[to++] = Math.min(away(data[at], data[at + 1], data[at + 2]), 255);
        }
      }
      return map;
    },
    at(x, y) {
      sample(picture, x, y, colour);
      sampleField(colours, x / block, y / block, ground);
      return away(colour[0], colour[1], colour[2]);
    },
  };
}

import { areaOf, type Box, type Curve, inwardNormals, resampleOutline } from "../geometry/curve.js";
import { moveCurve } from "../geometry/motion.js";
import { clamp } from "../numbers.js";
import { shrink } from "../pixels/field.js";
import type { Picture } from "../pixels/picture.js";
import { sample } from "../pixels/sample.js";
import { contrastWith } from "./contrast.js";
import { sharpenOutline } from "./edge.js";
import { findGround, type Ground, seedsOf, spansOf } from "./ground.js";
import { rimPixels } from "./rim.js";
import { chooseThreshold, fillHoles } from "./threshold.js";
import { type ContrastMap, type Silhouette, traceThings } from "./trace.js";

/** A part of a scene, with a given allowance for shadows, ready to be traced at any threshold. */
export interface SceneView {
  /** The threshold at which the things' area is steadiest. */
  threshold(): number;
  /** Rough outlines, in the picture's pixels. `area` is one thing's, if that is known. */
  trace(threshold: number, area?: number): Silhouette[];
}

/** Rough outlines are traced on a smaller copy of the picture, in which things are still this wide. */
const LEAST_WIDTH = 85;
/** A shadow takes up to this share of the light. */
export const DEEPEST_SHADOW = 0.5;

/** A picture of things on a mat, a sheet or a transparent ground, perhaps with a room around it. */
export class Scene {
  private readonly ground: Ground;
  private readonly small: Picture;
  private readonly stride: number;

  constructor(readonly picture: Picture) {
    this.ground = findGround(picture);
    this.stride = Math.max(1, Math.floor((this.ground.surface?.size ?? 0) / LEAST_WIDTH));
    const field = this.stride > 1 ? shrink(picture, picture.data, this.stride) : undefined;
    this.small = field ? { ...field, data: new Uint8ClampedArray(field.values) } : picture;
  }

  get isTransparent(): boolean {
    return !this.ground.colours;
  }

  /** Ground that has lost up to the share `shadow` of its light counts as ground. What `window` cuts is cut off. */
  view(shadow: number, window?: Box): SceneView {
    const { small, stride, ground } = this;
    const inside = (value: number, most: number): number => clamp(Math.round(value / stride), 0, most);
    const [left, right] = [window?.left ?? 0, window?.right ?? Infinity].map((x) => inside(x, small.width));
    const [top, bottom] = [window?.top ?? 0, window?.bottom ?? Infinity].map((y) => inside(y, small.height));
    const size = { width: right - left, height: bottom - top };
    const surface = ground.surface && !window && { ...ground.surface, cell: ground.surface.cell / stride };
    const seeds = surface ? seedsOf(surface, size) : rimPixels(size);
    const raw = contrastWith({ ...ground, block: ground.block / stride }, small, shadow).map({
      left,
      top,
      right,
      bottom,
    });
    const map: ContrastMap = {
      ...size,
      raw,
      filled: fillHoles(raw, size.width, seeds),
      spans: surface ? spansOf(surface, size) : undefined,
      mayHaveRim: !this.isTransparent,
    };
    const back = (ring: Curve): Curve => moveCurve({ cos: stride, sin: 0, dx: left * stride, dy: top * stride }, ring);
    return {
      threshold: () => chooseThreshold(map, seeds),
      trace: (threshold, area) =>
        traceThings(map, threshold, area && area / stride ** 2).map(({ outline, holes, cutOff }) => ({
          outline: back(outline),
          holes: holes.map(back),
          cutOff,
        })),
    };
  }

  /** Moves rough outlines onto the edges, to a fraction of a pixel, and spaces their points evenly. */
  sharpen({ outline, holes, cutOff }: Silhouette, shadow: number, area = Infinity): Silhouette {
    const contrast = contrastWith(this.ground, this.picture, shadow);
    const size = Math.sqrt(Math.min(areaOf(outline), 2 * area));
    const sharpened = (ring: Curve): Curve => sharpenOutline(ring, contrast, size);
    return { outline: sharpened(outline), holes: holes.map(sharpened), cutOff };
  }

  /** Tells how far the colour at a point is from the ground's. */
  contrast(shadow: number): (x: number, y: number) => number {
    return contrastWith(this.ground, this.picture, shadow).at;
  }

  /** The mean logarithm of the step in colour across an outline. A true edge is steep all round, and a shadow's is not. */
  steepness(outline: Curve): number {
    const POINTS = 96;
    const even = resampleOutline(outline, POINTS);
    const normals = inwardNormals(even, 1, true);
    const reach = Math.max(1.5, Math.sqrt(areaOf(outline)) / 80);
    const [inner, outer] = [new Float64Array(4), new Float64Array(4)];
    let sum = 0;
    for (let at = 0; at < even.length; at += 2) {
      sample(this.picture, even[at] + reach * normals[at], even[at + 1] + reach * normals[at + 1], inner);
      sample(this.picture, even[at] - reach * normals[at], even[at + 1] - reach * normals[at + 1], outer);
      sum += Math.log(4 + Math.hypot(...inner.map((value, channel) => value - outer[channel])));
    }
    return sum / POINTS;
  }
}

/**
 * Finds all that lies on a mat, a sheet or a transparent ground, and passes over the room around it.
 * With `shadows`, darkened ground still counts as ground.
 */
export function findSilhouettes(picture: Picture, shadows = false): Silhouette[] {
  const scene = new Scene(picture);
  const shadow = shadows ? DEEPEST_SHADOW : 0;
  const view = scene.view(shadow);
  return view.trace(view.threshold()).map((rough) => scene.sharpen(rough, shadow));
}

import {
  areaOf,
  type Box,
  boxOf,
  type Curve,
  DEEPEST_SHADOW,
  inwardNormals,
  middleOf,
  type Point,
  resampleOutline,
  type Scene,
  type SceneView,
  type Silhouette,
} from "@puzzlewerk/imaging";
import { isPiece, MOST_COST, type Shape, shapeOf } from "./shape.js";

/** One way to tell pieces from the ground. A grey patch may be shadow or print, and a faint one grain or print. */
export interface Reading {
  /** The share of its light that the ground may have lost. */
  shadow: number;
  /** The least contrast of a piece. */
  threshold: number;
}

const SHADOWS = [0, 0.25, 0.5];
const THRESHOLDS = [6, 11, 19, 32, 55];
/** Readings are compared within this many piece widths around a piece. */
const MARGIN = 0.4;
/** What a steep edge is worth against the cost of corners, and the steepness that is worth nothing. */
const STEEPNESS_WEIGHT = 12;
const PLAIN_STEEPNESS = 3;
/** What it costs to leave print outside all round, and the contrast that is surely print. */
const LEAK_WEIGHT = 80;
const LEAK_CONTRAST = 22;
const LEAK_PROBES = 96;
/** The first reading stands unless another beats it by this factor. */
const LOYALTY = 1.04;

/** Traces parts of a scene under any reading. */
export class Reader {
  constructor(
    readonly scene: Scene,
    /** A usual piece's area. */
    readonly usual: number,
  ) {}

  shapeOf(rough: Silhouette, { shadow }: Reading): Shape {
    return shapeOf(this.scene.picture, this.scene.sharpen(rough, shadow, this.usual), this.usual);
  }

  /** How much some shapes look like pieces, by their corners and by the steepness of their edges. */
  meritOf(shapes: Shape[]): number {
    return shapes.filter(isPiece).reduce((sum, { cost, outline, area }) => {
      const steepness = STEEPNESS_WEIGHT * (this.scene.steepness(outline) - PLAIN_STEEPNESS);
      return (
        sum +
        Math.max(1, MOST_COST - cost + steepness - LEAK_WEIGHT * this.leakOf(outline)) *
          Math.min(1, area / (0.75 * this.usual))
      );
    }, 0);
  }

  /** The share of an outline just outside which there is a colour that no shadow explains: print that was cut away. */
  private leakOf(outline: Curve): number {
    const contrast = this.scene.contrast(DEEPEST_SHADOW);
    const even = resampleOutline(outline, LEAK_PROBES);
    const normals = inwardNormals(even, 1, true);
    const outer = even.map((value, at) => value - (1.5 + 0.02 * Math.sqrt(this.usual)) * normals[at]);
    return outer.filter((x, at) => at % 2 === 0 && contrast(x, outer[at + 1]) > LEAK_CONTRAST).length / LEAK_PROBES;
  }

  /** The rough outlines within a window, for any reading. */
  tracerOf(window: Box): (reading: Reading) => Silhouette[] {
    const views = new Map<number, SceneView>();
    return ({ shadow, threshold }) => {
      const view = views.get(shadow) ?? this.scene.view(shadow, window);
      views.set(shadow, view);
      return view.trace(threshold, this.usual).filter(({ cutOff }) => !cutOff);
    };
  }

  /** Readings, best first, by how well they trace some of the pieces. With `few`, only the shadows vary. */
  rank(first: Reading, probes: Shape[], few: boolean): Reading[] {
    const tracers = probes.map((probe) => {
      const trace = this.tracerOf(grown(boxOf(probe.outline), MARGIN * Math.sqrt(this.usual)));
      return (reading: Reading): Silhouette[] => trace(reading).filter((rough) => overlap(rough, probe));
    });
    const thresholds = few ? [first.threshold] : THRESHOLDS;
    const others = SHADOWS.flatMap((shadow) => thresholds.map((threshold) => ({ shadow, threshold })));
    return [
      first,
      ...others.filter(({ shadow, threshold }) => shadow !== first.shadow || threshold !== first.threshold),
    ]
      .map((reading) => {
        const single = tracers
          .flatMap((trace) => trace(reading))
          .filter(({ outline }) => Math.abs(Math.log(areaOf(outline) / this.usual)) < 0.8);
        const merit = this.meritOf(single.map((rough) => this.shapeOf(rough, reading)));
        return { reading, merit: reading === first ? LOYALTY * merit : merit };
      })
      .sort((a, b) => b.merit - a.merit)
      .map(({ reading }) => reading);
  }
}

export const grown = ({ left, top, right, bottom }: Box, margin: number): Box => ({
  left: left - margin,
  top: top - margin,
  right: right + margin,
  bottom: bottom + margin,
});

export const isWithin = ({ x, y }: Point, { left, top, right, bottom }: Box): boolean =>
  x > left && x < right && y > top && y < bottom;

/** Whether the middle of either lies within the other's box. */
export function overlap(a: Silhouette, b: Silhouette): boolean {
  return isWithin(middleOf(a.outline), boxOf(b.outline)) || isWithin(middleOf(b.outline), boxOf(a.outline));
}

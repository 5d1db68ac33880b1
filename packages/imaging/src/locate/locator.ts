import type { Point } from "../geometry/curve.js";
import { type Motion, motionBetween } from "../geometry/motion.js";
import { affine, angleOf, chain, type Homography, invertHomography, turning } from "../geometry/perspective.js";
import type { Picture } from "../pixels/picture.js";
import { type Alignment, RIGID, SHIFT } from "./align.js";
import { Atlas, type Level, pyramidOf } from "./atlas.js";
import { calibrate, recoloured } from "./calibrate.js";
import type { Patch } from "./patch.js";
import { pixelsOf } from "./scan.js";
import { alignerOf, chancesOf, FINEST, search, type View } from "./search.js";

/** A place at which a patch may belong. `x` and `y` are where its centre lands on the plane. */
export interface Sighting extends Point {
  /** The clockwise turn, in radians. */
  angle: number;
  /** The same as a rigid motion from the patch's picture to the plane. */
  motion: Motion;
  /** In nats, against the print having nothing to do with this place. */
  evidence: number;
  chance: number;
}

/** What the caller knows of where patches can lie. */
export interface Hints {
  /** Whether a centre can lie within half of `step` of a point. Keep one function for many searches: it is cached. */
  allows?: (place: Point, step: number) => boolean;
  /** The cost, in nats, of a place and turn. */
  prior?: (place: Point, angle: number) => number;
  /** How many coarse matches to look at closely. Default 48. */
  peaks?: number;
}

/** What a locator has learnt, as plain data that can pass between workers. */
export type Calibration = Omit<View, "atlas"> & Pick<Atlas, "toPlane" | "recolouring">;

const ORIGIN = { x: 0, y: 0 };

/**
 * Finds patches on a reference picture: at any angle, and whatever its scale, colours, blur and perspective.
 * Places are given on the plane: the reference as seen from straight above, in the pixels of the patches' pictures.
 */
export class Locator {
  private readonly allowed = new WeakMap<object, Map<Level, Int32Array>>();

  private constructor(private view: View) {}

  /**
   * Learns how the reference shows the patches, which must all have one scale. `scale` is the first to try, in the
   * reference's pixels for each of theirs. Gives nothing if the reference does not seem to show them.
   */
  static calibrate(patches: readonly Patch[], reference: Picture, scale?: number): Locator | undefined {
    const view = patches.length > 0 ? calibrate(patches, reference, scale) : undefined;
    return view && new Locator(view);
  }

  /** A locator like the one that gave `calibration`. */
  static restore(reference: Picture, { toPlane, recolouring, ...rest }: Calibration): Locator {
    return new Locator({ ...rest, atlas: new Atlas(pyramidOf(reference), toPlane, recolouring) });
  }

  get calibration(): Calibration {
    const { atlas, ...rest } = this.view;
    return { ...rest, toPlane: atlas.toPlane, recolouring: atlas.recolouring };
  }

  /** From the plane to the reference's pixels. */
  get toReference(): Homography {
    return chain(affine(turning(0, this.view.scale), ORIGIN, ORIGIN), invertHomography(this.view.atlas.toPlane));
  }

  /** The likeliest places of a patch, best first. */
  locate(patch: Patch, { allows, prior, peaks = 48 }: Hints = {}): Sighting[] {
    const { view } = this;
    const shrunk = ({ x, y }: Point): Point => ({ x: x / view.scale, y: y / view.scale });
    const places = search(view, patch, {
      share: allows ? 0.5 : 0.2,
      peaks,
      unknowns: allows && patch.axis !== undefined ? SHIFT : RIGID,
      pixels: allows && ((level) => this.pixelsFor(level, allows)),
      prior: prior && ((place, angle) => prior(shrunk(place), angle)),
    });
    const chances = chancesOf(places);
    return places.map((place, rank) => this.sightingOf(patch, place, chances[rank]));
  }

  /** Aligns a sighting as closely as the pictures allow. */
  polish(patch: Patch, sighting: Sighting): Sighting {
    const place = alignerOf(this.view, patch, FINEST)(this.placeOf(sighting), RIGID, 8);
    return this.sightingOf(patch, { ...place, evidence: sighting.evidence }, sighting.chance);
  }

  /** Learns the colours again, from many sure sightings. Plain patches are then easier to find. */
  learnColours(sure: readonly { patch: Patch; sighting: Sighting }[]): void {
    const plain = { ...this.view, atlas: new Atlas(this.view.atlas.pyramid, this.view.atlas.toPlane) };
    const anchors = sure.map(({ patch, sighting }) => ({ patch, place: this.placeOf(sighting) }));
    if (anchors.length > 0) this.view = recoloured(plain, anchors);
  }

  private pixelsFor(level: Level, allows: NonNullable<Hints["allows"]>): Int32Array {
    const { scale } = this.view;
    const byLevel = this.allowed.get(allows) ?? new Map<Level, Int32Array>();
    const pixels =
      byLevel.get(level) ?? pixelsOf(level, (x, y) => allows({ x: x / scale, y: y / scale }, level.step / scale));
    this.allowed.set(allows, byLevel.set(level, pixels));
    return pixels;
  }

  private placeOf({ x, y, angle, evidence }: Sighting): Alignment {
    const { scale } = this.view;
    return { x: x * scale, y: y * scale, linear: turning(angle), evidence, colour: 0, residual: 0 };
  }

  private sightingOf({ centre }: Patch, { x, y, linear, evidence }: Alignment, chance: number): Sighting {
    const [to, angle] = [{ x: x / this.view.scale, y: y / this.view.scale }, angleOf(linear)];
    return { ...to, angle, motion: motionBetween(centre, to, angle), evidence, chance };
  }
}

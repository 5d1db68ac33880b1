import {
  areaOf,
  boxOf,
  type Curve,
  distance,
  encloses,
  median,
  motionBetween,
  moveCurve,
  type Picture,
  pointAt,
  pointsOf,
  Scene,
  type Silhouette,
  toRadians,
  weightedMedian,
} from "@puzzlewerk/imaging";
import { pictureList } from "./checks.js";
import { type Shape, shapeOf } from "./find/shape.js";

/** The kinds of things that may lie apart on a ground. */
export type PieceKind = "interlocking" | "rectangles" | "free-form";

/** So many of a picture's things are looked at closely. */
const SAMPLE = 12;
const FEWEST_THINGS = 3;
/** Things lie apart if they cover this share of the picture, and this share of the rest is plain. */
const LEAST_COVER = 0.08;
const LEAST_PLAIN = 0.85;
/** On any other ground, a piece's corners must cost less than this, since print has chance shapes. */
const CLEAN_COST = 20;
/** Round a knob's neck, a side runs back by at least this share of its length. */
const LEAST_OVERHANG = 0.015;
const LEAST_SQUARENESS = 0.96;
const STRIP_RATIO = 8;

/**
 * Tells what kind of loose pieces some pictures show, if any: an ordinary photo or a sheet of tiles shows none.
 * It runs on the calling thread, so give it a few pictures of a large set.
 */
export function detectPieces(input: Picture | readonly Picture[]): PieceKind | undefined {
  const surveys = pictureList(input).map(survey);
  const shapes = surveys.flatMap(({ sample }) => sample);
  const pieces = surveys.flatMap(({ sample, lieApart }) =>
    sample.filter((shape) => hasKnobs(shape) && (lieApart || shape.cost < CLEAN_COST)),
  );
  const fewest = Math.min(FEWEST_THINGS, surveys.length > 1 ? surveys.length : Infinity);
  const areaOfAll = (some: Shape[]): number => some.reduce((sum, { area }) => sum + area, 0);
  if (pieces.length >= fewest && areaOfAll(pieces) > areaOfAll(shapes) / 2) return "interlocking";
  if (shapes.length < fewest || !surveys.every(({ lieApart }) => lieApart)) return undefined;
  return shapes.filter(({ outline }) => isRectangle(outline)).length > shapes.length / 2 ? "rectangles" : "free-form";
}

function survey(picture: Picture): { sample: Shape[]; lieApart: boolean } {
  const scene = new Scene(picture);
  const view = scene.view(0);
  const whole = view.trace(view.threshold()).filter(({ cutOff }) => !cutOff);
  const usual = weightedMedian(
    whole.map(({ outline }) => areaOf(outline)),
    Math.sqrt,
  );
  const things = whole.filter(({ outline }) => areaOf(outline) > usual / 8);
  const cover = things.reduce((sum, { outline }) => sum + areaOf(outline), 0) / (picture.width * picture.height);
  return {
    sample: things
      .filter((_, at) => at % Math.ceil(things.length / SAMPLE) === 0)
      .map((rough) => shapeOf(picture, scene.sharpen(rough, 0))),
    lieApart: scene.isTransparent || (cover >= LEAST_COVER && plainness(picture, things) >= LEAST_PLAIN),
  };
}

/** A break can have four corners too, but it does not narrow to a neck. */
const hasKnobs = ({ sides = [] }: Shape): boolean =>
  sides.filter(({ points }) => overhangOf(points) >= LEAST_OVERHANG).length >= 2;

function overhangOf(side: Curve): number {
  const [start, end] = [pointAt(side, 0), pointAt(side, -1)];
  let [furthest, overhang] = [0, 0];
  for (const { x, y } of pointsOf(side)) {
    const along = ((x - start.x) * (end.x - start.x) + (y - start.y) * (end.y - start.y)) / distance(start, end) ** 2;
    furthest = Math.max(furthest, along);
    overhang = Math.max(overhang, furthest - along);
  }
  return overhang;
}

/** Whether an outline nearly fills the least rectangle around it. A shredder's strips count, though they are bent. */
function isRectangle(outline: Curve): boolean {
  const origin = { x: 0, y: 0 };
  return Array.from({ length: 90 }).some((_, degrees) => {
    const { left, top, right, bottom } = boxOf(moveCurve(motionBetween(origin, origin, toRadians(degrees)), outline));
    const [short, long] = [right - left, bottom - top].sort((a, b) => a - b);
    return areaOf(outline) > LEAST_SQUARENESS * short * long || long > STRIP_RATIO * short;
  });
}

/** The share of the picture around the things that has the ground's usual colour. */
function plainness({ width, height, data }: Picture, things: Silhouette[]): number {
  const PROBES = 32;
  const boxes = things.map(({ outline }) => boxOf(outline));
  const colours: ArrayLike<number>[] = [];
  for (let probe = 0; probe < PROBES ** 2; probe++) {
    const x = Math.floor((((probe % PROBES) + 0.5) * width) / PROBES);
    const y = Math.floor(((Math.floor(probe / PROBES) + 0.5) * height) / PROBES);
    const isCovered = boxes.some(
      ({ left, top, right, bottom }, at) =>
        x > left && x < right && y > top && y < bottom && encloses(things[at].outline, { x, y }),
    );
    if (!isCovered) colours.push(data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3));
  }
  const usual = [0, 1, 2].map((channel) => median(colours.map((colour) => colour[channel])));
  return (
    colours.filter((colour) => usual.every((value, channel) => Math.abs(colour[channel] - value) < 24)).length /
    colours.length
  );
}

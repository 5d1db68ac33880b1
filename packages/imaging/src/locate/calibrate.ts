import { meanOf } from "../geometry/curve.js";
import {
  affine,
  angleOf,
  chain,
  chainLinear,
  determinant,
  fitRectification,
  linearAt,
  NO_PERSPECTIVE,
  project,
  turning,
} from "../geometry/perspective.js";
import { addEquation } from "../least-squares.js";
import { median, solveSymmetric } from "../numbers.js";
import { sampleField } from "../pixels/field.js";
import type { Picture } from "../pixels/picture.js";
import { AFFINE, type Alignment, RIGID } from "./align.js";
import { Atlas, COLOUR_TERMS, colourTerms, pyramidOf, type Recolouring } from "./atlas.js";
import { type Patch, softened, templateOf, widthOf } from "./patch.js";
import { alignerOf, chancesOf, FINE, FINEST, leadOf, scaled, search, type View, zoomTo } from "./search.js";

/** A patch whose place is not in doubt. */
export interface Anchor {
  patch: Patch;
  place: Alignment;
}

const PROBES = 10;
const SURVEYED = 40;
const SCALE_STEP = 1.19;
/** A usual piece is at least this many pixels wide on the reference, and at least this share of it. */
const LEAST_WIDTH = 7;
const LEAST_SHARE = 1 / 6000;
/** A lead over the runner-up of this many nats is seldom chance. */
const CLEAR_LEAD = 4;
const UNCALIBRATED = { colour: 2500, gain: 2, noise: 12 };

/** Learns the reference's scale, perspective, colours and blur from the patches that are easiest to find on it. */
export function calibrate(patches: readonly Patch[], reference: Picture, expectedScale?: number): View | undefined {
  const telling = patches
    .map((patch) => ({ patch, detail: detailOf(patch) }))
    .sort((a, b) => b.detail - a.detail)
    .map(({ patch }) => patch);
  const atlas = new Atlas(pyramidOf(reference), NO_PERSPECTIVE);
  const start: View = { atlas, scale: 1, blur: 0, tolerance: UNCALIBRATED, tilts: [-0.25, 0, 0.25] };
  const scales = [...(expectedScale ? [expectedScale] : []), ...scalesFor(patches, reference)];
  let view = findScale(start, telling.slice(0, PROBES), scales);
  // Each survey finds more patches, further out, since the one before has undone more of the perspective.
  for (const count of [SURVEYED / 2, SURVEYED]) {
    if (!view) return undefined;
    const stride = Math.max(1, Math.floor((0.5 * telling.length) / count));
    const surveyed = telling.filter((_, rank) => rank % stride === 0).slice(0, count);
    const anchors = anchorsAmong(view, surveyed);
    view = anchors.length >= Math.min(3, patches.length) ? learnFrom(view, anchors) : undefined;
  }
  return view;
}

function anchorsAmong(view: View, patches: Patch[]): Anchor[] {
  return patches.flatMap((patch) => {
    const places = search(view, patch, { share: 0.4, peaks: 45, unknowns: AFFINE });
    return chancesOf(places)[0] > 0.8 && isPlausible(places[0]) ? { patch, place: places[0] } : [];
  });
}

const isPlausible = ({ linear }: Alignment): boolean => Math.abs(Math.log(determinant(linear))) < 0.7;

/** The variance of a patch's middle frequencies. A mere gradient or one edge could be anywhere. */
function detailOf(patch: Patch): number {
  const width = widthOf(patch);
  const [sharp, soft] = [0.06, 0.2].map((blur) => templateOf(softened(patch, blur * width), turning(0, 10 / width)));
  const detail = sharp.colours.reduce((sum, value, at) => sum + (value - soft.colours[at]) ** 2, 0);
  return (width * width * detail) / Math.sqrt(soft.variance + 100) || 0;
}

/** From the scale at which the patches would more than cover the reference, down to the least that could be matched. */
function scalesFor(patches: readonly Patch[], { width, height }: Picture): number[] {
  const widths = patches.map(widthOf);
  const covered = widths.reduce((sum, each) => sum + each * each, 0);
  const least = Math.max(LEAST_WIDTH, Math.sqrt(LEAST_SHARE * width * height)) / median(widths);
  const scales = [0.92 * Math.sqrt((width * height) / covered)];
  while (scales[scales.length - 1] / SCALE_STEP >= least) scales.push(scales[scales.length - 1] / SCALE_STEP);
  return scales;
}

/** Tries scales in turn, until most probes stand out at one. Small scales cost the most, and come last. */
function findScale(start: View, probes: Patch[], scales: number[]): View | undefined {
  let best = { merit: 0, scale: 0 };
  for (const scale of scales) {
    const found: number[] = [];
    let merit = 0;
    for (const [tried, patch] of probes.entries()) {
      if (tried === PROBES / 2 && merit === 0) break;
      const places = search({ ...start, scale }, patch, { share: 0.4, peaks: 30, unknowns: AFFINE });
      const lead = leadOf(places);
      if (lead < CLEAR_LEAD / 2 || !isPlausible(places[0])) continue;
      merit += Math.min(lead, 2 * CLEAR_LEAD) - CLEAR_LEAD / 2;
      if (lead >= CLEAR_LEAD) found.push(scale * Math.sqrt(determinant(places[0].linear)));
    }
    if (merit > best.merit && found.length > 0) best = { merit, scale: median(found) };
    if (merit >= 0.75 * CLEAR_LEAD * probes.length) break;
  }
  return best.merit >= 0.2 * CLEAR_LEAD * probes.length ? { ...start, scale: best.scale } : undefined;
}

/** The view under which some anchors match best. */
function learnFrom(before: View, rough: Anchor[]): View {
  const blurred = { ...before, blur: blurOf(before, rough) };
  const anchors = rough.map(({ patch, place }) => ({
    patch,
    place: alignerOf(blurred, patch, (FINE + FINEST) / 2)(place, AFFINE, 8),
  }));

  // Undo the perspective, then turn the plane so that the patches' axes are its own.
  const [{ cell, field }] = before.atlas.pyramid;
  const things = anchors.map(({ place }) => ({ x: place.x, y: place.y, linear: scaled(place, before) }));
  const level = fitRectification(things, { scale: 0.025, stretch: 0.04 }, (cell * (field.width + field.height)) / 4);
  const seen = things.map((thing) => chainLinear(thing.linear, linearAt(level, thing)));
  const tilts = anchors.flatMap(({ patch }, k) => (patch.axis === undefined ? [] : angleOf(seen[k]) - patch.axis));
  const tilt =
    Math.atan2(median(tilts.map((t) => Math.sin(4 * t))), median(tilts.map((t) => Math.cos(4 * t)))) / 4 || 0;
  const middle = meanOf(things);
  const change = chain(level, affine(turning(-tilt), middle, middle));
  const view: View = {
    ...blurred,
    atlas: new Atlas(before.atlas.pyramid, chain(before.atlas.toPlane, change)),
    scale: median(seen.map((linear) => Math.sqrt(determinant(linear)))),
    tilts: before.atlas.recolouring ? [0] : [-0.12, 0.12],
  };
  const moved = anchors.map(({ patch, place }, k) => ({
    patch,
    place: { ...place, ...project(change, place), linear: turning(angleOf(seen[k]) - tilt) },
  }));
  return recoloured(view, moved);
}

function blurOf(view: View, anchors: Anchor[]): number {
  const width = median(anchors.map(({ patch }) => widthOf(patch)));
  const blurs = [0, 0.04, 0.07, 0.1, 0.14].map((share) => share * width);
  // Blur makes any two things more alike, but past the true amount the residual grows against the variance.
  const merits = blurs.map((blur) =>
    anchors.reduce(
      (sum, { patch, place }) => sum + alignerOf({ ...view, blur }, patch, FINE)(place, RIGID, 0).evidence,
      0,
    ),
  );
  return blurs[merits.indexOf(Math.max(...merits))];
}

/** Gives a view that has the reference's own colours those of the anchors, and the tolerance that they then need. */
export function recoloured(plain: View, anchors: Anchor[]): View {
  const view = { ...plain, atlas: new Atlas(plain.atlas.pyramid, plain.atlas.toPlane, fitColours(plain, anchors)) };
  const fits = anchors.map(({ patch, place }) => alignerOf(view, patch, FINE)(place, RIGID, 2));
  // Few anchors are fitted better than the other patches will be.
  const colour = 2 * median(fits.map((fit) => fit.colour)) + 4 + 4000 / anchors.length ** 1.5;
  const noise = Math.min(UNCALIBRATED.noise, 0.5 + median(fits.map((fit) => fit.residual)) / 10);
  return { ...view, tolerance: { colour, gain: 1.4, noise } };
}

/** Ridge regression, towards leaving the colours as they are. */
function fitColours(view: View, anchors: Anchor[]): Recolouring {
  const RIDGE = 20;
  const systems = [0, 1, 2].map((channel) => {
    const [matrix, right] = [new Float64Array(COLOUR_TERMS ** 2), new Float64Array(COLOUR_TERMS)];
    for (let k = 0; k < COLOUR_TERMS; k++) matrix[k * COLOUR_TERMS + k] = k < 7 ? RIDGE : 10 * RIDGE;
    right[channel] = RIDGE;
    return { matrix, right };
  });
  const [colour, terms] = [new Float64Array(4), new Float64Array(COLOUR_TERMS)];
  for (const { patch, place } of anchors) {
    const { level, soft, zoom } = zoomTo(view, patch, FINE / 2);
    const { offsets, colours, mean } = templateOf(soft, chainLinear(place.linear, turning(0, zoom)));
    const [x, y] = [(place.x - level.origin.x) / level.step, (place.y - level.origin.y) / level.step];
    const spot = view.atlas.placeOf(place);
    for (let k = 0; 2 * k < offsets.length; k++) {
      sampleField(level, x + offsets[2 * k], y + offsets[2 * k + 1], colour);
      colourTerms(colour, spot.x, spot.y, terms);
      for (const [channel, { matrix, right }] of systems.entries()) {
        addEquation(matrix, right, terms, colours[3 * k + channel] + mean[channel], 2 / offsets.length);
      }
    }
  }
  for (const { matrix, right } of systems) solveSymmetric(matrix, right);
  return systems.map(({ right }) => right);
}

import { distance, type Point } from "../geometry/curve.js";
import { wrapAngle } from "../geometry/motion.js";
import { angleOf, chainLinear, type Linear, turning } from "../geometry/perspective.js";
import { type Alignment, align, type Placing, RIGID, SHIFT } from "./align.js";
import { type Atlas, type Level, SOFTNESS } from "./atlas.js";
import type { Tolerance } from "./likeness.js";
import { type Patch, softened, type Template, templateOf, widthOf } from "./patch.js";
import { likelyPixels, pixelsOf, scan } from "./scan.js";

/** What is known, so far, of how the reference shows the pieces. */
export interface View {
  atlas: Atlas;
  /** Units of the plane for each pixel of the pieces. */
  scale: number;
  /** How much more the reference is blurred than the pieces, in pixels of the pieces. */
  blur: number;
  tolerance: Tolerance;
  /** The turns to try beside the quarter turns from a patch's axis. */
  tilts: number[];
}

/** Where a search looks. */
export interface Scope {
  /** The share of the places that is scanned, once they are ranked by colour and contrast. */
  share: number;
  /** How many peaks are aligned, and with how many unknowns. */
  peaks: number;
  unknowns: number;
  /** Narrows the search to these pixels of a level. */
  pixels?: (level: Level) => Int32Array;
  /** The cost, in nats, of a place and turn. */
  prior?: (place: Point, angle: number) => number;
}

/** A patch's width in pixels for the scan, for judging rivals, and for the last touch. */
const COARSE = 6.5;
export const FINE = 14;
export const FINEST = 32;
const ANGLES = 18;
const DECISIVE_LEAD = 8;

const everyPixel = new WeakMap<Level, Int32Array>();

/** The level on which a patch is about `across` pixels wide, the patch blurred to match, and its scale there. */
export function zoomTo(view: View, patch: Patch, across: number): { level: Level; soft: Patch; zoom: number } {
  const level = view.atlas.levelAt((widthOf(patch) * view.scale) / across);
  const zoom = view.scale / level.step;
  return { level, zoom, soft: softened(patch, Math.hypot((1.1 * SOFTNESS) / zoom, view.blur)) };
}

/** An aligner of one patch. Its placings' `linear` takes the picture's steps to the plane's, less the view's scale. */
export function alignerOf(
  view: View,
  patch: Patch,
  across: number,
): (start: Placing, unknowns: number, rounds: number) => Alignment {
  const { level, soft, zoom } = zoomTo(view, patch, across);
  const template = templateOf(soft, turning(0, zoom));
  return (start, unknowns, rounds) => align(level, template, start, view.tolerance, unknowns, rounds);
}

/** The distinct places at which a patch matches, best first: a coarse scan, then an alignment of its peaks. */
export function search(view: View, patch: Patch, scope: Scope): Alignment[] {
  const { axis } = patch;
  const angles =
    axis === undefined
      ? Array.from({ length: ANGLES }, (_, k) => (2 * Math.PI * k) / ANGLES)
      : [0, 1, 2, 3].flatMap((turns) => view.tilts.map((tilt) => axis + tilt + (turns * Math.PI) / 2));
  const { level, soft, zoom } = zoomTo(view, patch, COARSE);
  const templates: Template[] = angles.map((angle) => templateOf(soft, turning(angle, zoom), true));
  if (!everyPixel.has(level)) everyPixel.set(level, pixelsOf(level));
  const pixels = scope.pixels?.(level) ?? (everyPixel.get(level) as Int32Array);
  const likely = likelyPixels(level, pixels, templates[0], view.tolerance);
  const alignFrom = alignerOf(view, patch, FINE);
  const placesIn = (share: number, count: number): Alignment[] => {
    const peaks = scan(level, likely(share), templates, view.tolerance, count);
    const starts = peaks.map(({ x, y, template }) => ({ x, y, linear: turning(angles[template]) }));
    return distinct(alignAll(starts, alignFrom, scope), 0.4 * widthOf(patch) * view.scale);
  };
  // Most patches stand out among the few likeliest pixels, where any look-alike would be too.
  const quick = placesIn(scope.share / 8, Math.ceil(scope.peaks / 3));
  return leadOf(quick) >= DECISIVE_LEAD ? quick : placesIn(scope.share, scope.peaks);
}

/** By how many nats the best place beats the runner-up. */
export const leadOf = ([best, next]: Alignment[]): number =>
  best ? Math.max(0, best.evidence - Math.max(next?.evidence ?? 0, 0)) : 0;

function alignAll(starts: Placing[], alignFrom: ReturnType<typeof alignerOf>, scope: Scope): Alignment[] {
  // Every start gets one step, and the better ones then get all that they need.
  const byEvidence = (a: Alignment, b: Alignment): number => b.evidence - a.evidence;
  const judged = (found: Alignment): Alignment => ({
    ...found,
    evidence: found.evidence - (scope.prior?.(found, angleOf(found.linear)) ?? 0),
  });
  const first = scope.unknowns === SHIFT ? SHIFT : RIGID;
  return starts
    .map((start) => judged(alignFrom(start, first, 1)))
    .filter(({ evidence }) => Number.isFinite(evidence))
    .sort(byEvidence)
    .slice(0, Math.ceil(starts.length / 3))
    .map((start) => judged(alignFrom(start, scope.unknowns, 6)))
    .sort(byEvidence);
}

function distinct(aligned: Alignment[], near: number): Alignment[] {
  const same = (a: Alignment, b: Alignment): boolean =>
    distance(a, b) < near && Math.abs(wrapAngle(angleOf(a.linear) - angleOf(b.linear))) < 0.6;
  return aligned.filter((own, rank) => aligned.findIndex((other) => same(own, other)) === rank);
}

/** A match with less evidence than this is as likely to be chance, however weak its rivals. */
const LEAST_EVIDENCE = 2;

/** Each place's probability. The runner-up stands in for the places that were never aligned, and for there being none. */
export function chancesOf(places: { evidence: number }[]): number[] {
  const best = places[0]?.evidence ?? 0;
  const odds = places.map(({ evidence }) => Math.exp(evidence - best));
  const total = odds.reduce((sum, each) => sum + each, 2 * (odds[1] ?? 0) + Math.exp(LEAST_EVIDENCE - best));
  return odds.map((each) => each / total);
}

/** The whole map from a picture's steps to the plane's. */
export const scaled = ({ linear }: Alignment, { scale }: View): Linear => chainLinear(linear, turning(0, scale));

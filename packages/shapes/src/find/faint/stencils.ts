import {
  type Curve,
  encloses,
  inverse,
  inwardNormals,
  lengthOf,
  type Motion,
  moveCurve,
  type Point,
  pointAt,
  resample,
  reversed,
} from "@puzzlewerk/imaging";
import type { Ink } from "./ink.js";

/** A side from (0, 0) to (1, 0), with its piece below it, and where ink speaks for it and against it. */
export interface Stencil {
  curve: Curve;
  /** Just outside, just inside, and well inside the curve. */
  lining: [Curve, Curve, Curve];
  beyond: Curve;
  isFlat: boolean;
}

/** In side lengths: the spacing of probes, how far from the curve they keep, and how far a knob may reach. */
const SPACING = 0.035;
const MARGIN = 0.03;
const REACH = 0.45;
const SLIDES = [-0.08, -0.04, 0, 0.04, 0.08];
/** Without ink to show a knob, a side is flat. */
const KNOB_COST = 9;

export const alongChord = (from: Point, to: Point): Motion => ({
  cos: to.x - from.x,
  sin: to.y - from.y,
  dx: from.x,
  dy: from.y,
});

/** A flat side, and each of some knobbed sides as it is and as its partner is, with the knob slid along. */
export function stencilsOf(sides: Curve[]): Stencil[] {
  const knobs = sides
    .map((side) => moveCurve(inverse(alongChord(pointAt(side, 0), pointAt(side, -1))), side))
    .flatMap((own) => [own, moveCurve({ cos: -1, sin: 0, dx: 1, dy: 0 }, reversed(own))])
    .flatMap((own) =>
      SLIDES.map((slide) =>
        own.map((value, at) => (at % 2 === 0 ? value + slide * Math.min(1, 4 * value, 4 - 4 * value) : value)),
      ),
    );
  return [stencilOf(Float64Array.of(0, 0, 1, 0), true), ...knobs.map((curve) => stencilOf(curve, false))];
}

function stencilOf(curve: Curve, isFlat: boolean): Stencil {
  const even = resample(curve, Math.round(lengthOf(curve) / SPACING));
  const normals = inwardNormals(even, 1, false);
  const moved = (depth: number): Curve => even.map((value, at) => value + depth * normals[at]);
  const body = [-1, -MARGIN, ...moved(-MARGIN), 2, -MARGIN, 2, 2, -1, 2];
  const beyond: number[] = [];
  for (let y = -REACH; y < REACH; y += SPACING) {
    for (let x = -0.06; x < 1.06; x += SPACING) if (!encloses(body, { x, y })) beyond.push(x, y);
  }
  return {
    curve,
    lining: [moved(-MARGIN / 4), moved(MARGIN / 3), moved(2 * MARGIN)],
    beyond: Float64Array.from(beyond),
    isFlat,
  };
}

export function inkUnder(ink: Ink, probes: Curve, { cos, sin, dx, dy }: Motion): number {
  let sum = 0;
  for (let at = 0; at < probes.length; at += 2) {
    sum += ink.at(cos * probes[at] - sin * probes[at + 1] + dx, sin * probes[at] + cos * probes[at + 1] + dy);
  }
  return sum;
}

/** Ink along a side speaks for it, and ink beyond it against. Bare ground tells nothing: the print may be like it. */
export function meritOf(ink: Ink, { lining, beyond, isFlat }: Stencil, from: Point, to: Point): number {
  const motion = alongChord(from, to);
  const { cos, sin, dx, dy } = motion;
  const inkAt = (probes: Curve, at: number): number =>
    ink.at(cos * probes[at] - sin * probes[at + 1] + dx, sin * probes[at] + cos * probes[at + 1] + dy);
  let along = 0;
  // A thin line counts twice: it is an edge's shadow, while a patch may end anywhere within the piece.
  for (let at = 0; at < lining[0].length; at += 2)
    along += Math.max(inkAt(lining[0], at), inkAt(lining[1], at)) * (2 - inkAt(lining[2], at));
  return along - 1.5 * inkUnder(ink, beyond, motion) - (isFlat ? 0 : KNOB_COST);
}

import {
  areaOf,
  type Curve,
  distance,
  inwardNormals,
  moveCurve,
  type Picture,
  type Point,
  pointAt,
  resample,
  wrapAngle,
} from "@puzzlewerk/imaging";
import type { Shape } from "../shape.js";
import { SIDE_POINTS, type Side, sideAlong, topSideOf } from "../sides.js";
import { likelyBodies } from "./bodies.js";
import type { Ink } from "./ink.js";
import { alongChord, inkUnder, meritOf, type Stencil } from "./stencils.js";

interface Guess {
  corners: Point[];
  stencils: Stencil[];
  merit: number;
}

const BODIES = 4;
/** Corners are nudged by these shares of a piece's width. */
const NUDGES = [0.05, 0.03, 0.015];
const HOPELESS = -60;
/** The cost of a corner that is one radian off square, squared. */
const SKEW_COST = 150;
/** An edge is sought this far from the guess, in piece widths. */
const SNAP = 0.035;
/** Shares of an outline that must show an edge: for a piece at all, for its clearest knob, and for a side to be no guess. */
const LEAST_SEEN = { piece: 0.4, knob: 0.6, side: 0.85 };
/** So many probes beyond the sides may be inked. */
const MOST_STRAY = 18;
/** It stands for the cost of the corners, which were not measured. */
const GUESSED_COST = 15;

/**
 * Completes a piece whose print partly has the ground's colour, from the shadows and scraps of print that show, with
 * the other pieces' sides as stencils. Sides that were `traced` well must be kept. Gives nothing if the ink is not like a piece's.
 */
export function completePiece(
  picture: Picture,
  ink: Ink,
  stencils: Stencil[],
  lengths: [number, number],
  traced: Side[],
): Shape | undefined {
  const [best] = likelyBodies(ink, lengths, BODIES)
    .map((corners) => improved(ink, corners, stencils))
    .sort((a, b) => b.merit - a.merit);
  if (!best) return undefined;
  const motions = best.corners.map((from, k) => alongChord(from, best.corners[(k + 1) % 4]));
  const paths = best.stencils.map(({ curve }, k) => snapped(ink, resample(moveCurve(motions[k], curve), SIDE_POINTS)));
  const stray = best.stencils.reduce((sum, { beyond }, k) => sum + inkUnder(ink, beyond, motions[k]), 0);
  const seen = paths.reduce((sum, path) => sum + path.seen / 4, 0);
  const showsKnob = paths.some((path, k) => !best.stencils[k].isFlat && path.seen >= LEAST_SEEN.knob);
  if (stray > MOST_STRAY || seen < LEAST_SEEN.piece || !showsKnob) return undefined;
  const sides = paths.map(({ curve, seen }) => {
    const side = { ...sideAlong(picture, curve, ink.size), guessed: seen < LEAST_SEEN.side };
    const isSame = ({ kind, points }: Side): boolean =>
      kind === side.kind &&
      [0, -1].every((end) => distance(pointAt(points, end), pointAt(curve, end)) < 3 * SNAP * ink.size);
    return traced.find(isSame) ?? side;
  });
  if (!traced.every((side) => sides.includes(side))) return undefined;
  const outline = Float64Array.from(sides.flatMap(({ points }) => [...points.subarray(0, -2)]));
  const top = topSideOf(best.corners);
  return {
    outline,
    holes: [],
    cutOff: false,
    area: areaOf(outline),
    cost: GUESSED_COST,
    sides: sides.map((_, k) => sides[(top + k) % 4]),
  };
}

/** Chooses each side's stencil and nudges the corners, by turns. */
function improved(ink: Ink, start: Point[], stock: Stencil[]): Guess {
  const chosen = (corners: Point[]): Stencil[] =>
    corners.map((from, k) => {
      const merits = stock.map((stencil) => meritOf(ink, stencil, from, corners[(k + 1) % 4]));
      return stock[merits.indexOf(Math.max(...merits))];
    });
  const guessOf = (corners: Point[], stencils: Stencil[]): Guess => {
    const headings = corners.map(({ x, y }, k) => Math.atan2(corners[(k + 1) % 4].y - y, corners[(k + 1) % 4].x - x));
    const merit = corners.reduce((sum, from, k) => {
      const skew = wrapAngle(headings[(k + 1) % 4] - headings[k] - Math.PI / 2);
      return sum + meritOf(ink, stencils[k], from, corners[(k + 1) % 4]) - SKEW_COST * skew ** 2;
    }, 0);
    return { corners, stencils, merit };
  };
  let best = guessOf(start, chosen(start));
  for (const nudge of best.merit > HOPELESS ? NUDGES : []) {
    // One corner moves, or two together.
    for (let move = 0; move < 2 * 8 * 8; move++) {
      const [first, count, angle] = [move & 3, 1 + ((move >> 2) & 1), ((move >> 3) * Math.PI) / 4];
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)].map((part) => part * nudge * ink.size);
      const corners = best.corners.map(({ x, y }, k) =>
        ((k - first) & 3) < count ? { x: x + dx, y: y + dy } : { x, y },
      );
      const next = guessOf(corners, best.stencils);
      if (next.merit > best.merit) best = next;
    }
    best = guessOf(best.corners, chosen(best.corners));
  }
  return best;
}

/** Draws a side onto the ink's outer edge, where there is one nearby, and tells along what share of it there is. */
function snapped(ink: Ink, curve: Curve): { curve: Curve; seen: number } {
  const normals = inwardNormals(curve, 2, false);
  const step = (SNAP * ink.size) / 5;
  const shifts = Array.from({ length: SIDE_POINTS }, (_, k) => {
    const isInk = (steps: number): boolean =>
      ink.at(curve[2 * k] + steps * step * normals[2 * k], curve[2 * k + 1] + steps * step * normals[2 * k + 1]) >= 0.5;
    let steps = -6;
    while (steps <= 5 && !isInk(steps)) steps++;
    return steps > -6 && steps <= 5 ? (steps - 0.5) * step : undefined;
  });
  const smooth = shifts.map((_, k) => {
    const near = shifts.slice(Math.max(0, k - 3), k + 4);
    return (
      (near.reduce((sum: number, shift) => sum + (shift ?? 0), 0) / near.length) *
      Math.min(1, k / 3, (SIDE_POINTS - 1 - k) / 3)
    );
  });
  return {
    curve: curve.map((value, at) => value + smooth[at >> 1] * normals[at]),
    seen: shifts.filter((shift) => shift !== undefined).length / SIDE_POINTS,
  };
}

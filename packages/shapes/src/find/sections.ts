import {
  affine,
  areaOf,
  boxOf,
  type Curve,
  curveThrough,
  distance,
  encloses,
  fitHomography,
  type Homography,
  invertHomography,
  lengthOf,
  type Picture,
  type Point,
  pointAt,
  pointsOf,
  project,
  projectCurve,
  resampleOutline,
  wrapAngle,
} from "@puzzlewerk/imaging";
import { findKnobs, type Knob } from "./knobs.js";
import type { Shape } from "./shape.js";
import { sideAlong, topSideOf } from "./sides.js";

/** A point of a section's outline or of one of its holes. */
interface Mark extends Point {
  ring: number;
  index: number;
  heading: number;
  straight: boolean;
}

/** The shortest and the longest that a piece's side may be. */
export type PitchRange = [number, number];

const STEPS_A_SIDE = 40;
/** From a cell's top left corner to each of its corners, and to each of its neighbours, clockwise. */
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const NEIGHBOURS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
/** A junction lies within this share of a side from its place in the grid. */
const PLAY = 0.25;
/** The grid is first fitted within this many sides of one knob. */
const FIRST_REACH = 4;
const KNOB_VOTES = 8;

/**
 * Reads a shape as pieces that are already joined: finds the grid along which its outline runs, and makes a piece of
 * each cell. Their inner seams are not traced, and are marked as joined. Gives nothing if no grid fits.
 */
export function cellsOf(picture: Picture, shape: Shape, pitches: PitchRange, index: number): Shape[] | undefined {
  const rings = [shape.outline, ...shape.holes].map((ring) =>
    resampleOutline(ring, Math.ceil((STEPS_A_SIDE * lengthOf(ring)) / pitches[0])),
  );
  const marks = rings.flatMap(marksOf);
  const knobs = rings.flatMap((ring) => findKnobs(ring, (pitches[0] + pitches[1]) / 2));
  if (knobs.length < 2) return undefined;
  const toPicture = gridOf(marks, knobs, pitches);
  const inGrid = rings.map((ring) => projectCurve(invertHomography(toPicture), ring));
  const cells = coveredCells(inGrid);
  const covered = new Set(cells.map(String));
  const has = (col: number, row: number): boolean => covered.has(`${col},${row}`);
  const area = inGrid.reduce((sum, ring) => sum + areaOf(ring), 0);
  if (cells.length < 2 || Math.abs(area - cells.length) > 0.4 + 0.08 * cells.length) return undefined;

  const tally = { open: 0, traced: 0, knobs: 0 };
  const shapes = cells.map(([col, row]): Shape => {
    const junctions = CORNERS.map(([x, y]) => junctionAt(col + x, row + y, has, inGrid, rings, toPicture));
    const paths = junctions.map((from, k) => {
      const to = junctions[(k + 1) % 4];
      const isOpen = !has(col + NEIGHBOURS[k][0], row + NEIGHBOURS[k][1]);
      const traced = isOpen ? pathBetween(rings, from, to) : undefined;
      tally.open += Number(isOpen);
      tally.traced += Number(traced !== undefined);
      return { path: traced ?? curveThrough([from, to]), traced };
    });
    const size = distance(junctions[0], junctions[2]) / Math.SQRT2;
    const sides = paths.map(({ path, traced }, k) => {
      const side = sideAlong(picture, path, size);
      tally.knobs += Number(side.kind !== "flat");
      return traced
        ? side
        : { ...side, kind: k === 1 || k === 2 ? ("tab" as const) : ("blank" as const), hidden: true };
    });
    const top = topSideOf(junctions);
    const outline = Float64Array.from(paths.flatMap(({ path }) => [...path.subarray(0, -2)]));
    const section = { index, col, row, turns: top };
    return {
      outline,
      holes: [],
      cutOff: false,
      area: areaOf(outline),
      cost: 0,
      section,
      sides: sides.map((_, k) => sides[(top + k) % 4]),
    };
  });
  return tally.traced >= 0.88 * tally.open && tally.knobs >= 0.2 * tally.open ? shapes : undefined;
}

function marksOf(ring: Curve, number: number): Mark[] {
  const headingOf = (from: number, to: number): number => {
    const [a, b] = [pointAt(ring, from), pointAt(ring, to)];
    return Math.atan2(b.y - a.y, b.x - a.x);
  };
  return pointsOf(ring).map((point, index) => {
    const bend = wrapAngle(headingOf(index, index + 4) - headingOf(index - 4, index));
    return { ...point, ring: number, index, heading: headingOf(index - 3, index + 3), straight: Math.abs(bend) < 0.25 };
  });
}

/** From grid to picture: straight stretches of outline lie on the grid's lines, and the flanks of knobs between them. */
function gridAlong(marks: Mark[], [shortest, longest]: PitchRange): Homography {
  const straight = marks.filter((mark) => mark.straight);
  const sum = (wave: (angle: number) => number): number =>
    straight.reduce((total, { heading }) => total + wave(4 * heading), 0);
  const angle = Math.atan2(sum(Math.sin), sum(Math.cos)) / 4;
  const [across, down] = [angle, angle + Math.PI / 2].map((axis) => {
    const votes = marks
      .filter(({ heading }) => Math.abs(Math.cos(heading - axis)) < 0.3)
      .map(({ x, y, straight }) => ({ at: x * Math.cos(axis) + y * Math.sin(axis), weight: straight ? 1 : -0.5 }));
    const extent = votes.reduce((most, { at }) => Math.max(most, Math.abs(at - votes[0].at)), longest);
    let best = { power: -1, pitch: shortest, offset: 0 };
    for (let pitch = shortest; pitch <= longest; pitch *= 1 + Math.min(0.01, pitch / (20 * extent))) {
      let [cos, sin] = [0, 0];
      for (const { at, weight } of votes) {
        cos += weight * Math.cos((2 * Math.PI * at) / pitch);
        sin += weight * Math.sin((2 * Math.PI * at) / pitch);
      }
      const power = cos * cos + sin * sin;
      if (power > best.power) best = { power, pitch, offset: (pitch * Math.atan2(sin, cos)) / (2 * Math.PI) };
    }
    return best;
  });
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const origin = { x: cos * across.offset - sin * down.offset, y: sin * across.offset + cos * down.offset };
  return affine([cos * across.pitch, -sin * down.pitch, sin * across.pitch, cos * down.pitch], { x: 0, y: 0 }, origin);
}

/** Fits a grid where knobs are thickest, then follows it outwards, bending it to the camera's perspective. */
function gridOf(marks: Mark[], knobs: Knob[], pitches: PitchRange): Homography {
  const first = FIRST_REACH * pitches[1];
  const crowds = knobs.map((own) => knobs.filter((other) => distance(own, other) < first).length);
  const seed = knobs[crowds.indexOf(Math.max(...crowds))];
  const within = <Spot extends Point>(spots: Spot[], reach: number): Spot[] =>
    spots.filter((spot) => distance(spot, seed) < reach);
  const straight = marks.filter((mark) => mark.straight && mark.index % 4 === 0);
  const furthest = marks.reduce((most, mark) => Math.max(most, distance(mark, seed)), first);
  let toPicture = gridAlong(within(marks, first), pitches);
  for (let reach = first; reach < 1.5 * furthest; reach *= 1.2) {
    const spots = [...within(straight, reach), ...within(knobs, reach)];
    for (let round = 0; round < 6 && spots.length > 8; round++) toPicture = drawnOnto(toPicture, spots);
  }
  return toPicture;
}

/** Draws a grid's lines onto the straight stretches near them, and the middles of its sides onto the knobs. */
function drawnOnto(toPicture: Homography, spots: (Mark | Knob)[]): Homography {
  const toGrid = invertHomography(toPicture);
  const snapped = (value: number): number => (Math.abs(value - Math.round(value)) < 0.4 ? Math.round(value) : value);
  const pairs = spots.flatMap((spot) => {
    const { x, y } = project(toGrid, spot);
    const ahead = project(toGrid, { x: spot.x + Math.cos(spot.heading), y: spot.y + Math.sin(spot.heading) });
    const isLevel = Math.abs(ahead.x - x) > Math.abs(ahead.y - y);
    if ("straight" in spot) return { spot, target: isLevel ? { x, y: snapped(y) } : { x: snapped(x), y } };
    const target = isLevel ? { x: snapped(x - 0.5) + 0.5, y } : { x, y: snapped(y - 0.5) + 0.5 };
    return Array.from({ length: KNOB_VOTES }, () => ({ spot, target }));
  });
  return fitHomography(
    pairs.map(({ target }) => target),
    pairs.map(({ spot }) => spot),
    3,
  );
}

/** Tabs and blanks lie at the middles of sides, so a cell is probed towards its corners. */
function coveredCells(rings: Curve[]): [col: number, row: number][] {
  const { left, top, right, bottom } = boxOf(rings[0]);
  const isInside = (x: number, y: number): boolean => rings.filter((ring) => encloses(ring, { x, y })).length === 1;
  const cells: [number, number][] = [];
  if (!((right - left) * (bottom - top) < 20_000)) return cells;
  for (let row = Math.floor(top); row < bottom; row++) {
    for (let col = Math.floor(left); col < right; col++) {
      if (!isInside(col + 0.5, row + 0.5)) continue;
      if (CORNERS.filter(([x, y]) => isInside(col + 0.22 + 0.56 * x, row + 0.22 + 0.56 * y)).length >= 3)
        cells.push([col, row]);
    }
  }
  return cells;
}

/** Where four cells meet: a point of the outline if some of them are missing, and the tip of its bend if it has one. */
function junctionAt(
  col: number,
  row: number,
  has: (col: number, row: number) => boolean,
  inGrid: Curve[],
  rings: Curve[],
  toPicture: Homography,
): Point & { ring?: number; index?: number } {
  const around = CORNERS.filter(([x, y]) => has(col + x - 1, row + y - 1));
  const inward = [0, 1].map((axis) => around.reduce((sum, corner) => sum + 2 * corner[axis] - 1, 0));
  const pull = around.length === 1 ? 1.2 : around.length === 3 ? -1.2 : 0;
  let best = { cost: Infinity, ring: 0, index: 0 };
  for (const [ring, points] of around.length < 4 ? inGrid.entries() : []) {
    for (let at = 0; at < points.length; at += 2) {
      const dx = points[at] - col;
      const dy = points[at + 1] - row;
      if (dx * dx + dy * dy > PLAY * PLAY) continue;
      const cost = 2 * (dx * dx + dy * dy) + pull * (dx * inward[0] + dy * inward[1]);
      if (cost < best.cost) best = { cost, ring, index: at / 2 };
    }
  }
  const { cost, ring, index } = best;
  return cost < Infinity ? { ...pointAt(rings[ring], index), ring, index } : project(toPicture, { x: col, y: row });
}

function pathBetween(
  rings: Curve[],
  from: ReturnType<typeof junctionAt>,
  to: ReturnType<typeof junctionAt>,
): Curve | undefined {
  if (from.ring === undefined || from.ring !== to.ring) return undefined;
  const [ring, start] = [rings[from.ring], from.index ?? 0];
  const span = ((to.index ?? 0) - start + ring.length / 2) % (ring.length / 2);
  if (span < 2 || span > 5 * STEPS_A_SIDE) return undefined;
  const path = curveThrough(Array.from({ length: span + 1 }, (_, step) => pointAt(ring, start + step)));
  return lengthOf(path) < 2.8 * distance(from, to) ? path : undefined;
}

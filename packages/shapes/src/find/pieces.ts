import {
  boxOf,
  type Curve,
  curveThrough,
  distance,
  type Linear,
  mapCurve,
  median,
  type Patch,
  type Point,
  pointAt,
  pointsOf,
  weightedMedian,
} from "@puzzlewerk/imaging";
import type { ProblemCode } from "../layout.js";
import { findKnobs } from "./knobs.js";
import type { PitchRange } from "./sections.js";
import { isPiece, LARGEST, type SectionCell, type Shape } from "./shape.js";
import type { Side } from "./sides.js";

/** A whole piece with four sides, or one cell of a section that is already joined. */
export interface FoundPiece {
  picture: number;
  outline: Curve;
  sides: Side[];
  /** Sections are numbered across all pictures. */
  section?: SectionCell;
  /** Undoes its picture's perspective and scale, about the piece. It turns nothing. */
  flat: Linear;
  patch?: Patch;
}

/** A shape that is probably one or more pieces, but cannot be used. */
export interface FoundProblem {
  picture: number;
  outline: Curve;
  code: ProblemCode;
  /** About how many pieces it holds. */
  pieces: number;
}

export interface Findings {
  pieces: FoundPiece[];
  problems: FoundProblem[];
  /** The side of a square with a usual piece's area, in pixels. */
  size: number;
}

/** The median cost of real pieces' corners is up to about 14, and that of a photo's chance patches is over 20. */
const CHANCE_COST = 15;
/** The smallest puzzle. Odd pieces are believed only if they outnumber the problems by this many. */
const LEAST_LEAD = 4;
/** Odd shapes of less than this many pixels across are the grain of noise, however many they are. */
const GRAIN_SIZE = 32;
/** A picture with this many pieces has a scale of its own, if it differs from the others' by more than their spread. */
const LEAST_CROWD = 4;
const OTHER_SCALE = 1.3;
const NEARLY_WHOLE = 0.85;
/** How far, as a logarithm, a piece's area strays from the usual one. */
const SIZE_SPREAD = 0.35;

/**
 * Sorts each picture's shapes into pieces, problems and clutter, by their area against a usual piece's.
 * A few patches of any photo have four corners of a sort; they give no findings.
 */
export function sortShapes(shapesByPicture: Shape[][]): Findings {
  const overall = usualArea(shapesByPicture.flat());
  const findings: Findings = { pieces: [], problems: [], size: Math.sqrt(overall) };
  const costs: number[] = [];
  let [sections, misfits] = [0, 0];
  for (const [picture, shapes] of shapesByPicture.entries()) {
    const own =
      shapes.filter((shape) => isPiece(shape) && shape.cost < CHANCE_COST).length >= LEAST_CROWD
        ? usualArea(shapes)
        : overall;
    const usual = Math.max(own / overall, overall / own) > OTHER_SCALE ? own : overall;
    const scale = Math.sqrt(overall / usual);
    for (const { outline, area, cutOff, sides, cost, section, patch } of shapes) {
      const share = area / usual;
      if (share < (cutOff ? 0.15 : 0.35)) continue;
      // A border piece may lie with its flat side along the picture's edge.
      const isWhole =
        !cutOff || (share > NEARLY_WHOLE && cost < CHANCE_COST && sides?.some(({ kind }) => kind === "flat"));
      if (sides && isWhole && share <= LARGEST) {
        const cell = section && { ...section, index: sections + section.index };
        findings.pieces.push({ picture, outline, sides, section: cell, flat: [scale, 0, 0, scale], patch });
        if (!section) costs.push(cost);
        continue;
      }
      misfits += Number(!cutOff);
      // A pen, a cup or the table's edge is no fault of the pieces: it has neither their size nor their knobs.
      const { left, top, right, bottom } = boxOf(outline);
      const isCompact = Math.max(right - left, bottom - top) < 2 * Math.sqrt(area);
      const hasTheSize = !cutOff && isCompact && cost > CHANCE_COST && Math.abs(Math.log(share)) < SIZE_SPREAD;
      if (!hasTheSize && findKnobs(outline, Math.sqrt(usual)).length < Math.max(1, Math.sqrt(share))) continue;
      const clump = share > 1.45;
      const code = cutOff ? "cut-off" : clump ? "touching" : "no-corners";
      findings.problems.push({ picture, outline, code, pieces: Math.max(clump ? 2 : 1, Math.round(share)) });
    }
    sections += shapes.reduce((count, { section }) => Math.max(count, (section?.index ?? -1) + 1), 0);
  }
  const byChance =
    median(costs) > CHANCE_COST && (findings.pieces.length < 2 * misfits + LEAST_LEAD || findings.size < GRAIN_SIZE);
  return byChance ? { ...findings, pieces: [], problems: [] } : findings;
}

/** Clockwise, from the start of the first side. */
export const cornersOf = ({ sides = [] }: { sides?: Side[] }): Point[] => sides.map(({ points }) => pointAt(points, 0));

/** The steps across and down a piece as it would look from above. */
export function axesOf(piece: FoundPiece): [across: Point, down: Point] {
  const [a, b, c, d] = pointsOf(mapCurve(piece.flat, curveThrough(cornersOf(piece))));
  return [
    { x: (b.x - a.x + c.x - d.x) / 2, y: (b.y - a.y + c.y - d.y) / 2 },
    { x: (d.x - a.x + c.x - b.x) / 2, y: (d.y - a.y + c.y - b.y) / 2 },
  ];
}

/** The median, with each piece counted by its width: neither many letters nor one large card outvote the pieces. */
const usualArea = (shapes: Shape[]): number =>
  weightedMedian(
    shapes.filter(isPiece).map(({ area }) => area),
    Math.sqrt,
  ) || Infinity;

/** What other pictures tell of the pieces: a usual one's area, and the lengths of their sides. */
export interface Gauge {
  usual: number;
  pitches: PitchRange | undefined;
}

export const gaugeOf = ({ pieces, size }: Findings): Gauge => ({ usual: size ** 2, pitches: pitchesOf(pieces) });

export function pitchesOf(pieces: Pick<Shape, "sides">[]): PitchRange | undefined {
  const spans = pieces.map(({ sides = [] }) => {
    const [a, b, c, d] = sides.map(({ points }) => distance(pointAt(points, 0), pointAt(points, -1)));
    return [Math.min(a + c, b + d) / 2, Math.max(a + c, b + d) / 2];
  });
  return spans.length > 0
    ? [0.85 * median(spans.map(([short]) => short)), 1.18 * median(spans.map(([, long]) => long))]
    : undefined;
}

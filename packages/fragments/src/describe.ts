import {
  areaOf,
  boxOf,
  type Curve,
  type Motion,
  motionBetween,
  moveCurve,
  rounded,
  type Size,
} from "@puzzlewerk/imaging";
import type { Arrangement } from "./arrangement.js";
import type { Found } from "./find.js";
import { judge } from "./judge.js";
import { type Layout, matrixOf, type Note, type Piece, storedOutline } from "./layout.js";
import { centreOf, thinned } from "./rim/outline.js";
import { compose } from "./seam/pose.js";

/** What is known of the input before it is solved. */
export interface Findings {
  pictures: Size[];
  fragments: Found[];
  notes: Note[];
  shapeOnly: boolean;
  turns: number;
}

const ORIGIN = { x: 0, y: 0 };

/** Squares each group up, puts it in a frame of its own, and judges the whole. */
export function describe(arrangement: Arrangement, { pictures, fragments, notes, shapeOnly, turns }: Findings): Layout {
  const { motions, confidences, joins, onReference } = arrangement;
  const outlines = fragments.map(({ outline }) => thinned(outline));
  const pieces = fragments.map(
    ({ picture, outline }, index): Piece => ({
      picture,
      ...centreOf(outline),
      group: null,
      matrix: null,
      confidence: 0,
      outline: storedOutline(outlines[index]),
    }),
  );
  const groups = arrangement.groups.toSorted((a, b) => b.length - a.length);
  const fills: number[] = [];
  const sizes = groups.map((members, group): Size => {
    const points = Float64Array.from(members.flatMap((member) => [...moveCurve(motions[member], outlines[member])]));
    const turn = turnBy((onReference ? 0 : squaringAngle(points)) + (turns * Math.PI) / 2);
    const { left, top, right, bottom } = boxOf(moveCurve(turn, points));
    for (const member of members) {
      const matrix = matrixOf(compose({ ...turn, dx: -left, dy: -top }, motions[member]));
      pieces[member] = { ...pieces[member], group, matrix, confidence: rounded(confidences[member], 3) };
    }
    fills.push(members.reduce((sum, member) => sum + areaOf(outlines[member]), 0) / ((right - left) * (bottom - top)));
    return { width: Math.ceil(right - left), height: Math.ceil(bottom - top) };
  });
  const judged = judge({ ...arrangement, groups }, fills, shapeOnly);
  return {
    version: 1,
    pictures,
    pieces,
    groups: sizes,
    joins: joins.map((join) => ({ ...join, confidence: rounded(join.confidence, 3) })),
    verdict: judged.verdict,
    notes: [...notes, ...judged.notes],
  };
}

const turnBy = (radians: number): Motion => motionBetween(ORIGIN, ORIGIN, radians);

/** The turn that gives points their smallest frame, lying on its long side. */
function squaringAngle(points: Curve): number {
  let best = { angle: 0, area: Infinity, tall: false };
  for (let step = Math.PI / 36; step > 1e-4; step /= 9) {
    const around = best.angle;
    for (let k = -9; k <= 9; k++) {
      const { left, top, right, bottom } = boxOf(moveCurve(turnBy(around + k * step), points));
      const area = (right - left) * (bottom - top);
      if (area < best.area) best = { angle: around + k * step, area, tall: bottom - top > right - left };
    }
  }
  return best.angle + (best.tall ? Math.PI / 2 : 0);
}

import { type Curve, median } from "@puzzlewerk/imaging";
import type { ProblemCode } from "../layout.js";
import type { Shape } from "./shapes.js";
import type { Side } from "./sides.js";

/** A whole piece with four sides. */
export interface FoundPiece {
  picture: number;
  outline: Curve;
  sides: Side[];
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

/** The median oddness of real pieces is up to about 10, and that of a photo's chance patches is over 20. */
const CHANCE_ODDNESS = 15;
/** The smallest puzzle. Odd pieces are believed only if they outnumber the problems by this many. */
const LEAST_LEAD = 4;

/**
 * Sorts each picture's shapes into pieces, problems and litter, by their area against a usual piece's.
 * A few patches of any photo have four corners of a sort; they give no findings.
 */
export function sortShapes(shapesByPicture: Shape[][]): Findings {
  const usual = usualArea(shapesByPicture.flat().filter(({ sides, cutOff }) => sides && !cutOff));
  const findings: Findings = { pieces: [], problems: [], size: Math.sqrt(usual) };
  const oddities: number[] = [];
  for (const [picture, shapes] of shapesByPicture.entries()) {
    for (const { outline, area, cutOff, sides, oddness } of shapes) {
      const share = area / usual;
      if (share < (cutOff ? 0.15 : 0.35)) continue;
      const clump = share > (sides ? 1.75 : 1.45);
      if (sides && !cutOff && !clump) {
        findings.pieces.push({ picture, outline, sides });
        oddities.push(oddness);
      } else {
        const code = cutOff ? "cut-off" : clump ? "touching" : "no-corners";
        findings.problems.push({ picture, outline, code, pieces: Math.max(clump ? 2 : 1, Math.round(share)) });
      }
    }
  }
  const byChance = median(oddities) > CHANCE_ODDNESS && findings.pieces.length < findings.problems.length + LEAST_LEAD;
  return byChance ? { ...findings, pieces: [], problems: [] } : findings;
}

/** The median, with each shape counted by its width: neither many letters nor one large card outvote the pieces. */
function usualArea(shapes: Shape[]): number {
  const areas = shapes.map(({ area }) => area).sort((a, b) => a - b);
  let remaining = areas.reduce((sum, area) => sum + Math.sqrt(area), 0) / 2;
  for (const area of areas) {
    remaining -= Math.sqrt(area);
    if (remaining <= 0) return area;
  }
  return Infinity;
}

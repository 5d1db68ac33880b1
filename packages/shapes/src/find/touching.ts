import {
  areaOf,
  type Curve,
  inwardNormals,
  lengthOf,
  norm,
  type Picture,
  pointAt,
  resampleOutline,
} from "@puzzlewerk/imaging";
import { LARGEST, type Shape, SMALLEST, shapeOf } from "./shape.js";

/** A cut across a clump, between two points of its outline. */
interface Neck {
  from: number;
  to: number;
  width: number;
}

/** Lengths are shares of a piece's width. */
const STEP = 1 / 50;
const WIDEST_NECK = 0.55;
const NECKS_TRIED = 10;
/** A part must be more clearly a piece than one that lies alone, since there were several cuts to choose from. */
const MOST_PART_COST = 30;
/** A heap of more pieces than this is left alone. */
const MOST_PIECES = 60;

/** Cuts a clump of touching pieces apart at its necks, for as long as the parts are pieces. */
export function separate(picture: Picture, clump: Shape, usual: number): Shape[] {
  if (clump.area < 2 * SMALLEST * 1.2 * usual || clump.area > MOST_PIECES * usual) return [clump];
  const size = Math.sqrt(usual);
  const evened = (ring: Curve): Curve =>
    resampleOutline(ring, Math.max(16, Math.round(lengthOf(ring) / (STEP * size))));
  const partOf = (outline: Curve): Shape => {
    const part = shapeOf(picture, { outline: evened(outline), holes: [], cutOff: false }, usual);
    return part.cost > MOST_PART_COST ? { ...part, sides: undefined } : part;
  };
  const cutApart = (whole: Shape): Shape[] => {
    if (whole.area < 1.1 * usual || (whole.sides && whole.area < 1.3 * usual)) return [whole];
    const cuts = necksOf(whole.outline, usual).map((neck) => {
      const parts = halves(whole.outline, neck).map(partOf);
      // A part that is still a clump is neither a gain nor a loss.
      const costs = parts.map(({ sides, cost, area }) => (sides ? cost : area > LARGEST * 0.85 * usual ? 32 : 50));
      return { parts, cost: costs[0] + costs[1] + (30 * neck.width) / size };
    });
    const parts = cuts.sort((a, b) => a.cost - b.cost)[0]?.parts.flatMap(cutApart) ?? [];
    return parts.filter(({ sides }) => sides).length > Number(whole.sides !== undefined) ? parts : [whole];
  };
  const opened = { ...clump, outline: evened(clump.holes.map(evened).reduce(bridged, evened(clump.outline))) };
  const parts = cutApart(opened);
  return parts.length > 1 ? parts : [clump];
}

/** Joins a hole to the outline where they are closest, which parts two pieces that touch in two places at one of them. */
function bridged(outline: Curve, hole: Curve): Curve {
  let best = { from: 0, to: 0, width: Infinity };
  for (let from = 0; from < outline.length; from += 2) {
    for (let to = 0; to < hole.length; to += 2) {
      const width = norm(outline[from] - hole[to], outline[from + 1] - hole[to + 1]);
      if (width < best.width) best = { from, to, width };
    }
  }
  const { from, to } = best;
  const round = [...hole.subarray(to), ...hole.subarray(0, to + 2)];
  return Float64Array.from([...outline.subarray(0, from + 2), ...round, ...outline.subarray(from)]);
}

function halves(outline: Curve, { from, to }: Neck): Curve[] {
  return [
    outline.slice(2 * from, 2 * to + 2),
    Float64Array.from([...outline.subarray(2 * to), ...outline.subarray(0, 2 * from + 2)]),
  ];
}

/** The narrowest distinct cuts that run through the inside and leave at least a small piece on either hand. */
function necksOf(outline: Curve, usual: number): Neck[] {
  const count = outline.length / 2;
  const normals = inwardNormals(outline, 2, true);
  const widest = WIDEST_NECK * Math.sqrt(usual);
  const total = areaOf(outline);
  const swept = new Float64Array(count);
  for (let k = 1; k < count; k++) {
    swept[k] = swept[k - 1] + (outline[2 * k - 2] * outline[2 * k + 1] - outline[2 * k] * outline[2 * k - 1]) / 2;
  }
  const hollows = [...swept.keys()].filter((k) => {
    const [a, b, c] = [k - 3, k, k + 3].map((index) => pointAt(outline, index));
    return (b.x - a.x) * (c.y - b.y) < (b.y - a.y) * (c.x - b.x);
  });
  const necks: Neck[] = [];
  for (const from of hollows) {
    for (const to of hollows) {
      const dx = outline[2 * to] - outline[2 * from];
      const dy = outline[2 * to + 1] - outline[2 * from + 1];
      if (to <= from || dx * dx + dy * dy > widest * widest) continue;
      const width = norm(dx, dy);
      const leaving = dx * normals[2 * from] + dy * normals[2 * from + 1];
      if (Math.min(leaving, -dx * normals[2 * to] - dy * normals[2 * to + 1]) <= 0.5 * width) continue;
      const closing = (outline[2 * to] * outline[2 * from + 1] - outline[2 * from] * outline[2 * to + 1]) / 2;
      const area = swept[to] - swept[from] + closing;
      if (Math.min(area, total - area) > SMALLEST * usual) necks.push({ from, to, width });
    }
  }
  const near = (a: number, b: number): boolean => Math.min(Math.abs(a - b), count - Math.abs(a - b)) < 0.2 / STEP;
  const distinct: Neck[] = [];
  for (const neck of necks.sort((a, b) => a.width - b.width)) {
    if (!distinct.some(({ from, to }) => near(from, neck.from) && near(to, neck.to))) distinct.push(neck);
    if (distinct.length === NECKS_TRIED) break;
  }
  return distinct;
}

import {
  areaOf,
  type Curve,
  curveThrough,
  distance,
  lengthOf,
  type Point,
  pointAt,
  wrapAngle,
} from "@puzzlewerk/imaging";

/** Four corners of an outline. */
export interface Corners {
  /** Their indices in the outline, clockwise. */
  indices: number[];
  /** How unlike a jigsaw piece's they are; about 0 to 10 for a piece. */
  cost: number;
}

interface Candidate extends Point {
  index: number;
  /** The directions in which the outline arrives and leaves. */
  arriving: number;
  leaving: number;
  cost: number;
}

const MOST_CANDIDATES = 20;
const QUARTER = Math.PI / 2;

const heading = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x);

/** Like a square near 0, but forgiving of one large value. */
const penalty = (value: number, usual: number): number => 2 * Math.log1p((value / usual) ** 2 / 2);

/**
 * Chooses among an evenly sampled outline's bends. Tabs can be as pointed as corners, so the four are judged
 * together: they span a rough rectangle of about the piece's area, and the outline leaves each towards the next.
 */
export function findCorners(outline: Curve): Corners | undefined {
  const area = areaOf(outline);
  const bends = findBends(outline, Math.sqrt(area));
  const n = bends.length;
  const sides = bends.map((from) => bends.map((to) => (from === to ? Infinity : sideCost(outline, from, to))));
  let best: Corners | undefined;
  for (let a = 0; a < n; a++) {
    for (let b = a + 1; b < n; b++) {
      for (let c = b + 1; c < n; c++) {
        for (let d = c + 1; d < n; d++) {
          const own = sides[a][b] + sides[b][c] + sides[c][d] + sides[d][a];
          if (own >= (best?.cost ?? Infinity)) continue;
          const four = [bends[a], bends[b], bends[c], bends[d]];
          const cost = own + quadCost(four, area);
          if (cost < (best?.cost ?? Infinity)) best = { indices: four.map(({ index }) => index), cost };
        }
      }
    }
  }
  return best;
}

function findBends(outline: Curve, size: number): Candidate[] {
  const count = outline.length / 2;
  const steps = (share: number): number => Math.max(1, Math.round((share * size * count) / lengthOf(outline)));
  const [tip, near, far] = [steps(0.025), Math.max(2, steps(0.05)), Math.max(4, steps(0.13))];
  const along = (from: number, to: number): number => heading(pointAt(outline, from), pointAt(outline, to));
  const turns = Float64Array.from({ length: count }, (_, k) => wrapAngle(along(k, k + near) - along(k - near, k)));
  const bends: Candidate[] = [];
  for (let index = 0; index < count; index++) {
    let highest = turns[index] > 0.28;
    for (let step = 1; step <= near && highest; step++) {
      highest = turns[index] > turns[(index + step) % count] && turns[index] >= turns[(index + count - step) % count];
    }
    if (!highest) continue;
    const arriving = along(index - far, index - tip);
    const leaving = along(index + tip, index + far);
    const turn = wrapAngle(leaving - arriving);
    const bluntness = Math.max(0, 1 - turns[index] / Math.max(turn, 1));
    const cost = penalty(turn - QUARTER, 0.45) + penalty(bluntness, 0.25);
    bends.push({ ...pointAt(outline, index), index, arriving, leaving, cost });
  }
  return bends
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_CANDIDATES)
    .sort((a, b) => a.index - b.index);
}

/** A side starts and ends along its chord, and has one tab or blank near its middle, or none. */
function sideCost(outline: Curve, from: Candidate, to: Candidate): number {
  const count = outline.length / 2;
  const chord = heading(from, to);
  const length = distance(from, to);
  const [cos, sin] = [Math.cos(chord) / length, Math.sin(chord) / length];
  const span = (to.index - from.index + count) % count;
  let [inmost, outmost, overhang, weight, centre] = [0, 0, 0, 1e-9, 0];
  for (let step = 0; step < span; step += 1 + (count >> 7)) {
    const at = 2 * ((from.index + step) % count);
    const x = (outline[at] - from.x) * cos + (outline[at + 1] - from.y) * sin;
    const y = (outline[at + 1] - from.y) * cos - (outline[at] - from.x) * sin;
    inmost = Math.max(inmost, y);
    outmost = Math.max(outmost, -y);
    overhang = Math.max(overhang, -x, x - 1);
    weight += y * y;
    centre += y * y * (x - 0.5);
  }
  const depth = Math.max(inmost, outmost);
  return (
    from.cost +
    penalty(wrapAngle(from.leaving - chord), 0.35) +
    penalty(wrapAngle(to.arriving - chord), 0.35) +
    penalty(Math.min(inmost, outmost), 0.12) +
    penalty(overhang, 0.04) +
    penalty(Math.max(0, depth - 0.45), 0.1) +
    penalty((centre / weight) * Math.min(1, depth / 0.15), 0.1)
  );
}

function quadCost(four: Point[], area: number): number {
  const spanned = areaOf(curveThrough(four));
  if (spanned <= 0) return Infinity;
  let cost = (Math.log(spanned / area) / 0.25) ** 2;
  for (let k = 0; k < 4; k++) {
    const turn = heading(four[(k + 1) % 4], four[(k + 2) % 4]) - heading(four[k], four[(k + 1) % 4]);
    cost += (wrapAngle(turn - QUARTER) / 0.25) ** 2;
  }
  const [a, b, c, d] = four.map((corner, k) => distance(corner, four[(k + 1) % 4]));
  return cost + (Math.log((a + c) / (b + d)) / 0.4) ** 2;
}

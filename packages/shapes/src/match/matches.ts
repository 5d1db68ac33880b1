import { median } from "@puzzlewerk/imaging";
import type { Matches } from "@puzzlewerk/placement";
import type { SeamCosts } from "./costs.js";
import type { Witness } from "./evidence.js";
import { sketchDistance } from "./sketch.js";

/** Costs are in nats. This is for two tabs, two blanks, or a flat side inside the puzzle. */
const IMPOSSIBLE = 200;
/** For a seam that has the frame at one end on one piece, but not on the other. */
const BROKEN_FRAME = 40;
/** A seam that costs this much more than a usual one is wrong. */
const CLEARLY_WRONG = 15;
/** A witness's evidence is at most this. */
const FULL_SUPPORT = 10;
const DEPTH = 12;

/** The seams as the assembler of whole grids reads them. Pairs that were not fitted are judged by their sketches. */
export function matchesOf(costs: SeamCosts, witness?: Witness): Matches {
  const { sides, shortlisted } = costs;
  const { signs, sketches } = sides;
  const inFull = (cost: number, side: number, other: number): number => {
    const doubt = witness ? Math.max(0, FULL_SUPPORT - witness.evidence(side, other)) : 0;
    return Math.fround(Math.min(cost + doubt + BROKEN_FRAME * sides.frameBreaks(side, other), IMPOSSIBLE));
  };
  const fitted = shortlisted.map(
    (own, side) => new Map([...own].map(([other, cost]) => [other, inFull(cost, side, other)])),
  );
  // A pair that was not fitted is no better than the middling ones that were.
  const floors = Float32Array.from(shortlisted, (partners) => median([...partners.values()]) || 0);
  const estimate = (side: number, other: number): number =>
    Math.max(floors[side], floors[other]) + 5 * Math.log1p(100 * sketchDistance(sketches, side, other));
  const ranking = cheapest(fitted);
  const usual = median(ranking.costs.filter((cost, at) => at % DEPTH === 0 && cost < IMPOSSIBLE)) || 0;
  // A tab or blank pays this beside a hole too, so two of them would rather stay apart than make a wrong seam.
  const alone = (usual + CLEARLY_WRONG) / 2;
  return {
    pieces: sides.findings.pieces.length,
    orientations: 4,
    unit: "nats",
    ...ranking,
    frameCosts: Float32Array.from(signs, (sign) => (sign === 0 ? 0 : alone)),
    cost: (side, other) =>
      signs[side] * signs[other] >= 0
        ? IMPOSSIBLE
        : (fitted[side].get(other) ?? inFull(estimate(side, other), side, other)),
  };
}

function cheapest(fitted: Map<number, number>[]): Pick<Matches, "depth" | "candidates" | "costs"> {
  const candidates = new Int32Array(fitted.length * DEPTH).fill(-1);
  const costs = new Float32Array(fitted.length * DEPTH).fill(Infinity);
  for (const [side, partners] of fitted.entries()) {
    const best = [...partners].sort((a, b) => a[1] - b[1]).slice(0, DEPTH);
    for (const [rank, [other, cost]] of best.entries()) {
      candidates[side * DEPTH + rank] = other;
      costs[side * DEPTH + rank] = cost;
    }
  }
  return { depth: DEPTH, candidates, costs };
}

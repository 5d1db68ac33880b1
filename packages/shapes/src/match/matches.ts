import { median } from "@puzzlewerk/imaging";
import type { Matches } from "@puzzlewerk/placement";
import type { Findings } from "../find/pieces.js";
import { calibrate } from "./calibrate.js";
import { costOf } from "./model.js";
import { SideSet } from "./side-set.js";
import { sketchDistance } from "./sketch.js";

/** Costs are in nats. This is for two tabs, two blanks, or a flat side inside the puzzle. */
export const IMPOSSIBLE = 200;
/** For a seam that has the frame at one end on one piece, but not on the other. */
const BROKEN_FRAME = 40;
/** About this many pairs are fitted, and at least `LEAST_SHORTLIST` a side. The rest are judged by their sketches. */
const FIT_BUDGET = 100_000;
const LEAST_SHORTLIST = 32;
/** A seam that costs this much more than a usual one is wrong. */
const CLEARLY_WRONG = 15;
const DEPTH = 12;

/** Scores the seams: a sketch of every pair, then a close fit of the likely ones, weighed by what true seams show. */
export function matchSides(
  findings: Findings,
  shapeOnly: boolean,
  report: (done: number, total: number) => void,
): Matches {
  const sides = new SideSet(findings);
  const { signs, sketches } = sides;
  report(0, signs.length);
  const { tolerances, model } = calibrate(sides, shapeOnly);
  const count = Math.max(LEAST_SHORTLIST, Math.floor(FIT_BUDGET / signs.length));
  const fitted = Array.from(signs, () => new Map<number, number>());
  const withFrame = (cost: number, side: number, other: number): number =>
    Math.fround(Math.min(cost + BROKEN_FRAME * sides.frameBreaks(side, other), IMPOSSIBLE));
  for (let side = 0; side < signs.length; side++) {
    if (side % 64 === 63) report(side, signs.length);
    if (signs[side] === 0) continue;
    for (const other of sides.shortlist(side, count)) {
      if (fitted[side].has(other)) continue;
      const fit = signs[side] > 0 ? sides.try(side, other, tolerances) : sides.try(other, side, tolerances);
      const cost = withFrame(costOf(fit, model, shapeOnly), side, other);
      fitted[side].set(other, cost);
      fitted[other].set(side, cost);
    }
  }
  report(signs.length, signs.length);

  // A pair that was not fitted is no better than the middling ones that were.
  const floors = Float32Array.from(fitted, (partners) => median([...partners.values()]) || 0);
  const estimate = (side: number, other: number): number =>
    Math.max(floors[side], floors[other]) + 5 * Math.log1p(100 * sketchDistance(sketches, side, other));
  const ranking = cheapest(fitted);
  const usual = median(ranking.costs.filter((cost, at) => at % DEPTH === 0 && cost < IMPOSSIBLE)) || 0;
  // A tab or blank pays this beside a hole too, so two of them would rather stay apart than make a wrong seam.
  const alone = (usual + CLEARLY_WRONG) / 2;
  return {
    pieces: findings.pieces.length,
    orientations: 4,
    unit: "nats",
    ...ranking,
    frameCosts: Float32Array.from(signs, (sign) => (sign === 0 ? 0 : alone)),
    cost: (side, other) =>
      signs[side] * signs[other] >= 0
        ? IMPOSSIBLE
        : (fitted[side].get(other) ?? withFrame(estimate(side, other), side, other)),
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

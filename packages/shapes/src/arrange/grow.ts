import { NONE } from "@puzzlewerk/placement";
import type { Evidence } from "../match/evidence.js";
import { seamChances } from "./chances.js";
import { Islands, type Merger } from "./islands.js";
import type { Partners } from "./seams.js";

/** Pieces are left joined only by a seam with this chance. */
export const SURE_SEAM = 0.85;
/** Doubtful joins are tried too, since they may close a loop that makes them sure. */
const STEPS = [0.99, 0.9, 0.7, 0.5, 0.3];
const ATTEMPTS = 2;
const MOST_ROUNDS = 12;
/** So many of a side's candidates are tried, if their odds are not hopeless. */
const TRIED = 5;
const HOPELESS = -7;

/** Joins what fits, surest first, starting from some seams. What is not sure in the end comes apart again. */
export function growIslands(evidence: Evidence, start: Partners): Islands {
  let islands = sureIslands(evidence, start);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    for (const least of STEPS) {
      for (let round = 0; round < MOST_ROUNDS && mergeOnce(evidence, islands, least); round++);
    }
    islands = sureIslands(evidence, islands.partners);
  }
  return islands;
}

/** The groups that sure seams hold together. Losing a piece may break a loop, and so weaken others. */
function sureIslands(evidence: Evidence, partners: Partners): Islands {
  const chances = seamChances(evidence, partners);
  const sure = partners.map((other, side) => (chances[side] >= SURE_SEAM ? other : NONE));
  const islands = new Islands(evidence.sides.flats, sure);
  const left = islands.partners;
  const count = (some: Partners): number => some.filter((other) => other !== NONE).length;
  return count(left) < count(partners) ? sureIslands(evidence, left) : islands;
}

/** Weighs every merger that an open side suggests against the others that need its sides, and makes the likely ones. */
function mergeOnce(evidence: Evidence, islands: Islands, least: number): boolean {
  const { partners } = islands;
  const oddsOf = ({ seams }: Merger): number =>
    seams.reduce((sum, seam) => sum + evidence.of(...seam) - evidence.crowd(...seam) / seams.length, 0);
  const totals = new Float64Array(partners.length).fill(Math.exp(evidence.absence));
  const tried = new Set<string>();
  const offers: { seams: Merger["seams"]; weight: number }[] = [];
  for (const [side, candidates] of evidence.candidates.entries()) {
    if (partners[side] !== NONE) continue;
    for (const other of candidates.slice(0, TRIED)) {
      if (partners[other] !== NONE || evidence.odds(side, other) < HOPELESS) continue;
      const key = islands.keyOf(side, other);
      const merger = tried.has(key) ? undefined : islands.merger(side, other);
      tried.add(key);
      if (!merger) continue;
      const weight = Math.exp(Math.min(oddsOf(merger), 500));
      for (const own of merger.seams.flat()) totals[own] += weight;
      offers.push({ seams: merger.seams, weight });
    }
  }
  let merged = false;
  for (const { seams, weight } of offers.sort((a, b) => b.weight - a.weight)) {
    const against = Math.max(...seams.flat().map((own) => totals[own])) - weight;
    if (weight < least * (weight + against)) continue;
    // Earlier mergers of this round may have given it more neighbours.
    const merger = islands.merger(...seams[0]);
    if (!merger || Math.exp(oddsOf(merger)) * (1 - least) <= least * against) continue;
    merger.apply();
    merged = true;
  }
  return merged;
}

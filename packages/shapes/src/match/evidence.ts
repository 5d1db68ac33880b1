import { clamp, median } from "@puzzlewerk/imaging";
import { pieceOf } from "@puzzlewerk/placement";
import type { SeamCosts } from "./costs.js";
import { costOf } from "./model.js";
import type { SideSet } from "./side-set.js";

/** What something besides the seams, such as the box picture, says of which sides meet. */
export interface Witness {
  /** In nats, for the two sides meeting. */
  evidence(side: number, other: number): number;
  suggestions(side: number): number[];
}

/** A side's false partners are known by these ranks among its best, counted from 0. */
const NULL_RANKS = 6;
/** What is assumed until seams show otherwise, and how many seams that is worth. */
const PRIOR = { slope: 0.45, mean: 10, spread: 3.5, presence: 0.4, weight: 4 };
/** Any outline may be damaged, and any two may agree by chance, so one seam's evidence is bounded. */
const LEAST_EVIDENCE = -5;
const MOST_EVIDENCE = 20;
const GUESSED_EVIDENCE = [0, 4] as const;
/** Against a seam that has the frame at one end on one piece, but not on the other. */
const BROKEN_FRAME = 8;
const CANDIDATES = 8;

/**
 * Judges seams in absolute terms. Among a side's false partners, the number that cost less than some amount grows
 * exponentially with it, which its runners-up measure. A seam is believed as far as it is more like the puzzle's true
 * seams than like the luckiest of those; being the best of a bad lot counts for nothing.
 */
export class Evidence {
  readonly sides: SideSet;
  /** By side: its likeliest partners, best first. */
  readonly candidates: number[][];
  /** The log odds that a side's partner is not among the pieces. */
  absence = 0;
  /** By side: the logarithm of the number of sides that it could meet, and the cost that one of them beats by luck. */
  private readonly crowds: Float32Array;
  private readonly lucky: Float32Array;
  private readonly slope: number;
  private mean = PRIOR.mean;
  private spread = PRIOR.spread;

  constructor(
    readonly costs: SeamCosts,
    private readonly witness?: Witness,
  ) {
    const { sides, shortlisted } = costs;
    this.sides = sides;
    this.crowds = Float32Array.from(sides.signs, (_, side) => Math.log(Math.max(1, sides.crowdOf(side))));
    const ranked = shortlisted.map((partners) => [...partners].sort((a, b) => a[1] - b[1]));
    const fitting = ranked.map((partners, side) => partners.filter(([other]) => !sides.frameBreaks(side, other)));
    // Where few sides could meet this one, those that break the frame show as well what a false seam costs.
    const nulls = fitting.map((own, side) => (own.length > NULL_RANKS ? own : ranked[side]).map(([, cost]) => cost));
    this.slope = slopeOf(nulls);
    const { size } = sides.findings;
    const stranger = { outline: (size / 100) ** 2, corners: (size / 20) ** 2, stretch: 0.05, colour: 1500, gap: 0 };
    const strangerCost = costOf(
      { ...stranger, apart: true, span: 0.1 },
      costs.calibration.model,
      costs.calibration.weights,
    );
    this.lucky = Float32Array.from(nulls, (own, side) => {
      const estimates = own.slice(1, NULL_RANKS).map((cost, rank) => cost - Math.log(rank + 1) / this.slope);
      const surplus = Math.log(Math.max(1, own.length) / Math.max(1, fitting[side].length));
      const base = estimates.length > 0 ? estimates.reduce((a, b) => a + b) / estimates.length : strangerCost;
      return base + (fitting[side].length > NULL_RANKS ? 0 : surplus / this.slope);
    });
    this.candidates = fitting.map((own) => own.slice(0, CANDIDATES).map(([other]) => other));
    this.learnTrueSeams();
    for (const [side, own] of this.candidates.entries()) {
      const all = new Set([...own, ...(witness?.suggestions(side) ?? [])]);
      this.candidates[side] = [...all]
        .map((other) => ({ other, odds: this.odds(side, other) }))
        .filter(({ odds }) => odds > -Infinity)
        .sort((a, b) => b.odds - a.odds)
        .slice(0, CANDIDATES)
        .map(({ other }) => other);
    }
  }

  /** The log likelihood ratio of a seam being true rather than false; `-Infinity` if it cannot be. */
  of(side: number, other: number): number {
    const { sides } = this;
    if (sides.joined[side] === other) return MOST_EVIDENCE;
    if (sides.signs[side] * sides.signs[other] >= 0 || pieceOf(side) === pieceOf(other)) return -Infinity;
    const own = this.oddsByFit(side, other) + this.crowd(side, other);
    const bounded = sides.guessed[side] || sides.guessed[other] ? clamp(own, ...GUESSED_EVIDENCE) : own;
    return (
      clamp(bounded - BROKEN_FRAME * sides.frameBreaks(side, other), LEAST_EVIDENCE, MOST_EVIDENCE) +
      (this.witness?.evidence(side, other) ?? 0)
    );
  }

  /** What a seam must overcome, in nats, for being one of many that might have been tried. */
  crowd(side: number, other: number): number {
    return (this.crowds[side] + this.crowds[other]) / 2;
  }

  /** The logarithm of a seam's weight against its rivals' and against `absence`. */
  odds(side: number, other: number): number {
    return this.of(side, other) - this.crowd(side, other);
  }

  /** The density of true seams at this cost, over that of lucky false ones. */
  private oddsByFit(side: number, other: number): number {
    const cost = this.costs.of(side, other);
    const excess = Math.max(0, cost - this.mean) / this.spread;
    const asTrue = -3 * Math.log1p(excess ** 2 / 5) - Math.log(2.6 * this.spread);
    const lead = (this.lucky[side] + this.lucky[other]) / 2 - cost;
    // False seams thicken only until half of the crowd is cheaper.
    const asFalse = Math.log(this.slope) + Math.min(-this.slope * lead, this.crowd(side, other) - 1);
    return asTrue - asFalse;
  }

  /** Expectation-maximisation of the true seams' costs, and of the share of sides whose partner is present. */
  private learnTrueSeams(): void {
    const open = [...this.candidates.keys()].filter((side) => this.sides.signs[side] !== 0);
    let presence = PRIOR.presence;
    for (let round = 0; round < 8; round++) {
      let [found, sum, squares] = [0, 0, 0];
      for (const side of open) {
        const weights = this.candidates[side].map((other) => Math.exp(this.oddsByFit(side, other)));
        const total = weights.reduce((a, b) => a + b, (1 - presence) / presence);
        for (const [rank, other] of this.candidates[side].entries()) {
          const [chance, cost] = [weights[rank] / total, this.costs.of(side, other)];
          found += chance;
          sum += chance * cost;
          squares += chance * Math.min((cost - this.mean) ** 2, 9 * this.spread ** 2);
        }
      }
      const { weight } = PRIOR;
      presence = clamp((found + weight * PRIOR.presence) / (open.length + weight), 0.02, 0.98);
      this.mean = (sum + weight * PRIOR.mean) / (found + weight);
      this.spread = Math.sqrt((squares + weight * PRIOR.spread ** 2) / (found + weight));
    }
    this.absence = Math.log((1 - presence) / presence);
  }
}

/** By how much the logarithm of the number of false seams grows with each nat of cost. */
function slopeOf(nulls: number[][]): number {
  // The gap after the k-th of an exponential's order statistics is 1 / (k slope), on average.
  const gaps = nulls
    .map((own) => own.slice(2, NULL_RANKS + 1).map((cost, at) => (at + 1.5) * (cost - own[at + 1])))
    .filter((own) => own.length > 0)
    .map((own) => own.reduce((a, b) => a + b) / own.length);
  const usual = (gaps.length * (median(gaps) || 0) + PRIOR.weight / PRIOR.slope) / (gaps.length + PRIOR.weight);
  return Math.min(1 / usual, 1.5);
}

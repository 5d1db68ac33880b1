import { type LockInput, verdictOf } from "@puzzlewerk/placement";
import { type Facts, type Hypothesis, pieceCount, promiseOf, seamLength } from "../model/hypothesis.js";

/** A solved hypothesis. */
export interface Entry {
  readonly hypothesis: Hypothesis;
  readonly chance: number;
  readonly gain: number;
  /** The tiles that were matched. */
  readonly count: number;
}

/** A later entry must be better by this factor: more poses or a wider smear flatter any result a little. */
const CLEARLY_BETTER = 1.03;
/** Another cut is tried if it promises this share of the best gain, or so much more than a sure result's promise. */
const PROMISING = 0.8;
const BEYOND_SURE = 1.2;
/** Rivals may have this many tiles in all. Beyond it, only a failure is looked into, and only once. */
const RIVAL_TILES = 2500;
/** A guessed cut that is only faintly broken must lose this share of that, or the picture was whole. */
const FAINT = 0.3;
const LEAST_PROMISE = 0.03;
const LEAST_HEALED = { broken: 0.01, sure: 0.1, unsure: 0.7 };

const LEAST_EXPLAINED = 0.65;

export const isSure = ({ chance }: Entry): boolean => verdictOf(chance).level === "sure";

const scoreOf = ({ gain, chance }: Entry): number => (gain > 0 ? gain * (1 + chance) : gain);

export function beats(later: Entry, earlier: Entry): boolean {
  // Shuffled lines are too plain to be chance, so even a poor order of them yields only to a sure result.
  if (earlier.hypothesis.lines && !later.hypothesis.lines && !isSure(later)) return false;
  return scoreOf(later) > Math.max(scoreOf(earlier), CLEARLY_BETTER * scoreOf(earlier));
}

/** Decides between solved hypotheses, and whether more are worth solving. */
export class Contest<Solved extends Entry> {
  best: Solved | undefined;
  private rivalTiles = 0;
  private readonly tried: Hypothesis[] = [];

  enter(entry: Solved): void {
    if (this.best) this.rivalTiles += entry.count;
    if (!this.best || beats(entry, this.best)) this.best = entry;
    this.tried.push(entry.hypothesis);
  }

  /** Whether the best is not sure, and another try at its tiles can be afforded. */
  isOpen(): boolean {
    return !this.best || (!isSure(this.best) && this.canAfford(this.best.count));
  }

  isWorthTrying(hypothesis: Hypothesis, locks: readonly LockInput[] = []): boolean {
    const { best } = this;
    if (!best) return true;
    const count = pieceCount(hypothesis.cut);
    if (!this.canAfford(count) || locks.some(({ piece }) => piece >= count)) return false;
    const bar = isSure(best) && best.gain > 0 ? BEYOND_SURE * promiseOf(best.hypothesis) : PROMISING * best.gain;
    return promiseOf(hypothesis) > bar;
  }

  /** The best, unless it was a guess that changed too little. */
  winner(facts: Facts): Solved | undefined {
    const { best } = this;
    const excess = best?.hypothesis.excess;
    if (!best || excess === undefined || typeof facts.grid === "object") return best;
    // A cut that heals only a small part of what is broken has missed seams, however well its own fit.
    const promises = this.tried.filter((other) => (other.excess ?? 0) >= excess / 2).map(promiseOf);
    const chance = Math.min(best.chance, Math.max(0, best.gain) / (LEAST_EXPLAINED * Math.max(1, ...promises)));
    const judged = { ...best, chance };
    const { cut, grid } = best.hypothesis;
    const healed = best.gain / Math.max(promiseOf(best.hypothesis), seamLength(cut, grid) * LEAST_PROMISE);
    const least = excess > FAINT ? LEAST_HEALED.broken : isSure(judged) ? LEAST_HEALED.sure : LEAST_HEALED.unsure;
    return healed > least ? judged : undefined;
  }

  canAfford(tiles: number): boolean {
    const hasFailed = this.best !== undefined && verdictOf(this.best.chance).level === "failed";
    return this.rivalTiles + tiles <= RIVAL_TILES || (hasFailed && this.rivalTiles === 0);
  }
}

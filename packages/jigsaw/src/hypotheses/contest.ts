import { type LockInput, verdictOf } from "@puzzlewerk/placement";
import { type Facts, type Hypothesis, pieceCount, promiseOf, seamLength } from "../model/hypothesis.js";
import { CLEARLY_BROKEN, isMostlyWhole, keyOf } from "./screen.js";
import { FEW_TILES } from "./variants.js";

/** A solved hypothesis. */
export interface Entry {
  readonly hypothesis: Hypothesis;
  readonly chance: number;
  /** The brokenness that it took out of the picture, by the length of the seams. It compares across hypotheses. */
  readonly gain: number;
  /** For tiles: the mean brokenness of the seams that were made, and of those between strangers. */
  readonly seams?: { readonly brokenness: number; readonly strangers: number };
  /** The tiles that were matched. */
  readonly count: number;
  /** Whether those are halves or thirds of the true tiles. */
  readonly isSplit?: boolean;
}

/** A later entry must be better by this factor: more poses or a wider smear flatter any result a little. */
const CLEARLY_BETTER = 1.03;
/** Another cut is tried if it promises this share of the best gain, or so much more than a sure result's promise. */
const PROMISING = 0.8;
const BEYOND_SURE = 1.2;
/** Rivals may have this many tiles in all. Beyond it, only a failure is looked into, and only once. */
const RIVAL_TILES = 2500;
const LEAST_PROMISE = 0.03;
/** A guessed cut must lose this share of its brokenness, or the picture was whole. One that is faint must lose more. */
const LEAST_HEALED = { broken: 0.01, sure: 0.1, unsure: 0.7 };
/** Mean brokenness that differs by less than this is the same. */
const UNSEEN = 0.005;
/** A rival that fails too must keep this share of its promise. */
const LEAST_RIVAL = 0.6;
/** A result that keeps less of the greatest promise is doubted. */
const LEAST_EXPLAINED = 0.65;

export const isSure = ({ chance }: Entry): boolean => verdictOf(chance).level === "sure";

const scoreOf = ({ gain, chance }: Entry): number => (gain > 0 ? gain * (1 + chance) : gain);

const hasFailed = ({ chance }: Entry): boolean => verdictOf(chance).level === "failed";

/** Whether the tiles surely fit no better than they lay, as when a grid was drawn over a whole picture. */
const isIdle = (entry: Entry): boolean =>
  isSure(entry) && (entry.hypothesis.unmoved ?? Infinity) < (entry.seams?.brokenness ?? 0) + UNSEEN;

/** Options that describe a scramble say that there is one. */
const isSaidScrambled = ({ grid, region, rotate, mirror, gap }: Facts): boolean =>
  [grid, region, rotate, mirror, gap].some((fact) => fact !== undefined);

export function beats(later: Entry, earlier: Entry): boolean {
  // Shuffled lines are too plain to be chance, so even a poor order of them yields only to a sure result.
  if (earlier.hypothesis.lines && !later.hypothesis.lines && !isSure(later)) return false;
  // Seams that were never cut flatter both gain and chance.
  if (later.isSplit && later.count > earlier.count && (hasFailed(later) || !hasFailed(earlier))) return false;
  // Where nothing fits, a finer cut or a wider smear still gains a little, and would be given as the cause.
  const promise = promiseOf(later.hypothesis);
  if (hasFailed(later) && promise < Infinity && later.gain < LEAST_RIVAL * promise) return false;
  return scoreOf(later) > Math.max(scoreOf(earlier), CLEARLY_BETTER * scoreOf(earlier));
}

/** Decides between solved hypotheses, and whether more are worth solving. */
export class Contest<Solved extends Entry> {
  best: Solved | undefined;
  private rivalTiles = 0;
  private readonly tried: Solved[] = [];

  enter(entry: Solved): void {
    if (this.best) this.rivalTiles += entry.count;
    if (!this.best || beats(entry, this.best)) this.best = entry;
    this.tried.push(entry);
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
    if (this.tried.some((entry) => isIdle(entry) && keyOf(entry.hypothesis) === keyOf(best.hypothesis)))
      return undefined;
    // A cut that heals only a small part of what is broken has missed seams, however well its own fit.
    const promises = this.tried.flatMap(({ hypothesis }) =>
      (hypothesis.excess ?? 0) >= excess / 2 ? promiseOf(hypothesis) : [],
    );
    const chance = Math.min(best.chance, Math.max(0, best.gain) / (LEAST_EXPLAINED * Math.max(1, ...promises)));
    const judged = { ...best, chance };
    const { cut, grid } = best.hypothesis;
    const healed = best.gain / Math.max(promiseOf(best.hypothesis), seamLength(cut, grid) * LEAST_PROMISE);
    if (excess > CLEARLY_BROKEN) {
      // A collage or pixel art has clear seams, but no order of its tiles mends them.
      const isFutile = hasFailed(best) && !isSaidScrambled(facts);
      return healed > (isFutile ? LEAST_HEALED.unsure : LEAST_HEALED.broken) ? judged : undefined;
    }
    if (isSure(judged)) return healed > LEAST_HEALED.sure ? judged : undefined;
    const wasWhole = best.count > FEW_TILES && best.seams && isMostlyWhole(best.hypothesis, best.seams.strangers);
    return healed > LEAST_HEALED.unsure && !wasWhole ? judged : undefined;
  }

  /** The best, if it failed on seams that are plain to see. */
  failure(): Solved | undefined {
    const { best } = this;
    return best && hasFailed(best) && (best.hypothesis.excess ?? 0) > CLEARLY_BROKEN ? best : undefined;
  }

  canAfford(tiles: number): boolean {
    const isFirstRival = this.best !== undefined && hasFailed(this.best) && this.rivalTiles === 0;
    return this.rivalTiles + tiles <= RIVAL_TILES || isFirstRival;
  }
}

// The tasks that turn tiles into matches. They run in workers, or on the calling thread.

import { type Matches, type Ranking, rankAll } from "@puzzlewerk/placement";
import { sharedBuffer, type TaskContext, whenDropped } from "@puzzlewerk/pool";
import type { MeasureDefinition, Scorer, TileFacts } from "../measures/measure.js";
import { MEASURE_DEFINITIONS, type NamedMeasure } from "../measures/measures.js";
import { rankRows } from "../measures/rank/rank.js";
import { costRowsOneByOne, gather, type Rows, type ScoredRows, type Share } from "../measures/share.js";
import type { Plan } from "../measures/shortlist/plan.js";
import { firstPass, secondPass } from "../measures/shortlist/shortlist.js";

/** The candidates that each side keeps. */
const DEPTH = 16;

export interface Examined extends Pick<MeasureDefinition, "closesLoops" | "isExact"> {
  /** Whether the measure has weights, which the calling thread loads. It has no other need of any kernel. */
  hasWeights: boolean;
  facts: TileFacts;
  measure: NamedMeasure;
  shortlisted: boolean;
}

/** Matches as plain data. With the tiles, any worker can revive them. */
export interface RankedTiles extends Ranking {
  readonly measure: NamedMeasure;
  readonly model: unknown;
}

export interface Scoring {
  facts: TileFacts;
  measure: NamedMeasure;
  model: unknown;
}

/** A solve has one measure, and so its tiles have one scorer in each thread. */
const scorers = new WeakMap<TileFacts, Scorer>();

function scorerOf(facts: TileFacts, measure: NamedMeasure, model: unknown): Scorer {
  const known = scorers.get(facts);
  if (known) return known;
  const scorer = MEASURE_DEFINITIONS[measure].scorer(facts, model);
  scorers.set(facts, scorer);
  whenDropped(facts, () => {
    scorers.delete(facts);
    scorer.dispose?.();
  });
  return scorer;
}

function reviveMatches(facts: TileFacts, { measure, model, ...ranking }: RankedTiles): Matches {
  const { tiles, orientations } = facts;
  const { cost, frameCosts } = scorerOf(facts, measure, model);
  return {
    pieces: tiles.count,
    orientations,
    unit: MEASURE_DEFINITIONS[measure].unit,
    ...ranking,
    cost,
    ...(frameCosts && { frameCosts }),
  };
}

const revived = new WeakMap<RankedTiles, Matches>();

/** The matches of the tiles and the ranking that a board task was sent. */
export function matchesOf(source: object): Matches {
  const { facts, ranked } = source as { facts: TileFacts; ranked: RankedTiles };
  const matches = revived.get(ranked) ?? reviveMatches(facts, ranked);
  revived.set(ranked, matches);
  return matches;
}

export const matchTasks = {
  /** Finds the best candidates by MGC for a share of the sides. */
  shortlist: ({ facts, share, plan }: { facts: TileFacts; share: Share; plan: Plan }): Rows =>
    firstPass(facts, share, plan),

  /** Finds more for the sides of one of those lists that are still unsettled. */
  deepen: ({ facts, lists, index, plan }: { facts: TileFacts; lists: Rows[]; index: number; plan: Plan }): Rows =>
    secondPass(facts, lists, index, plan),

  /** Fits the measure to the puzzle. */
  learn({ facts, measure, lists, loaded }: Omit<Scoring, "model"> & { lists?: Rows[]; loaded?: unknown }): unknown {
    return MEASURE_DEFINITIONS[measure].learn?.(facts, lists && gather(facts.tiles.count, lists), loaded);
  },

  /** The measure's costs for some lists. */
  score({ facts, measure, model, lists }: Scoring & { lists: Rows[] }): ScoredRows[] {
    const { cost, costRows } = scorerOf(facts, measure, model);
    return lists.map((rows) => {
      const costs = new Float32Array(sharedBuffer(rows.candidates.byteLength));
      costs.set(costRows ? costRows(rows) : costRowsOneByOne(rows, cost));
      return { ...rows, costs };
    });
  },

  /** Ranks the partners of a range of sides. */
  rank({ lists, from, to }: { lists: ScoredRows[]; from: number; to: number }, context: TaskContext): Ranking {
    const ranking = rankRows(lists, from, to, DEPTH);
    context.transfer(ranking.candidates, ranking.costs);
    return ranking;
  },

  /** Ranks each side's partners by trying all pairs. */
  rankAll: ({ facts, measure, model }: Scoring): Ranking =>
    rankAll(facts.tiles.count, facts.orientations, scorerOf(facts, measure, model).cost, DEPTH),
};

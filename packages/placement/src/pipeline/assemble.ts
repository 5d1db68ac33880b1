import { createInlinePool } from "@puzzlewerk/pool";
import { checkWholeNumber } from "../model/check-option.js";
import type { Matches } from "../model/matches.js";
import type { AssembleOptions, Watching } from "../model/options.js";
import type { Arrangement } from "../model/puzzle.js";
import { rankAll } from "../model/ranking.js";
import { arrange } from "../pipeline/arrange.js";
import { settingsOf } from "../pipeline/settings.js";
import { boardTasksOf } from "./board-tasks.js";
import { checkedCost, checkMatches, checkSource } from "./check-matches.js";
import { checkAssembleOptions } from "./settings.js";

/** Completes a source of costs to `Matches` by trying every pair, and keeping each side's best `depth` (default 16). */
export function rankMatches(
  source: Omit<Matches, "depth" | "candidates" | "costs">,
  { depth = 16 }: { depth?: number } = {},
): Matches {
  checkSource(source);
  checkWholeNumber("depth", depth, 1, 1024);
  const cost = checkedCost(source);
  return { ...source, cost, ...rankAll(source.pieces, source.orientations, cost, depth) };
}

/** How far `assemble` has come. */
export interface AssembleProgress {
  phase: "assemble" | "refine";
  done: number;
  total: number;
  /** The arrangement so far, when it has changed. */
  arrangement?: Arrangement;
}

/** The options of `assemble`, with those that watch and stop it. */
export interface WatchedAssembleOptions extends AssembleOptions, Watching<AssembleProgress> {}

/** Arranges pieces of any kind by their matches, on the calling thread. */
export async function assemble(
  matches: Matches,
  options: AssembleOptions | WatchedAssembleOptions = {},
): Promise<Arrangement> {
  checkMatches(matches);
  checkAssembleOptions(options);
  const { signal, onProgress }: WatchedAssembleOptions = options;
  signal?.throwIfAborted();
  const settings = {
    ...settingsOf(options, matches.pieces, matches.orientations),
    aspect: 1,
    watched: onProgress !== undefined,
  };
  const { pieces, orientations, unit, depth, candidates, costs, frameCosts } = matches;
  const checked = { pieces, orientations, unit, depth, candidates, costs, frameCosts, cost: checkedCost(matches) };
  const matchesOf = (): Matches => checked;
  const forLp = settings.method === "lp" ? (await import("./lp-tasks.js")).lpTasksOf(matchesOf) : {};
  const pool = createInlinePool({ ...boardTasksOf<object>(matchesOf), ...forLp });
  return arrange({ pool, signal, report: (phase, step) => onProgress?.({ phase, ...step }) }, {}, settings);
}

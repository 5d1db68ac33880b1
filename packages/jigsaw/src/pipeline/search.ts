// Tries hypotheses, the likeliest first, for as long as the verdict is not sure.

import { beats, Contest, isSure } from "../hypotheses/contest.js";
import { interpret } from "../hypotheses/interpret.js";
import { keyOf } from "../hypotheses/screen.js";
import { FEW_TILES } from "../hypotheses/variants.js";
import { isList } from "../model/checks.js";
import { type Facts, type Hypothesis, type Poses, posesOf } from "../model/hypothesis.js";
import type { Input } from "../model/input.js";
import { type Attempt, attempt, type Solve } from "./attempt.js";

export interface Found {
  /** There is none if the picture looks whole. */
  best: Attempt | undefined;
  /** An attempt that found clear seams, and no order that mends them. */
  failure: Attempt | undefined;
  /** The poses that its tiles seem to have, if they were asked. */
  poses: Poses | undefined;
}

export async function search(solve: Solve): Promise<Found> {
  const { pool, input, options, facts } = solve;
  const call = { signal: options.signal };
  const contest = new Contest<Attempt>();
  const probed = new Map<string, Poses | undefined>();
  const enter = async (hypothesis: Hypothesis): Promise<Attempt> => {
    const entry = await attempt(solve, hypothesis);
    contest.enter(entry);
    return entry;
  };
  const varied = new Set<string>();
  const varyEdges = async (entry: Attempt): Promise<void> => {
    const { hypothesis } = entry;
    if (!facts.mayGuess || hypothesis.lines || isSure(entry) || varied.has(keyOf(hypothesis))) return;
    varied.add(keyOf(hypothesis));
    if (entry.isNoise || !contest.canAfford(entry.count)) return;
    for (const variant of await pool.run("edgeVariants", { input, hypothesis, facts }, call))
      if (!contest.canAfford(entry.count) || isSure(await enter(variant))) return;
  };
  const varyPoses = async (entry: Attempt): Promise<Attempt> => {
    const { hypothesis } = entry;
    const tried = posesOf(hypothesis, facts);
    if (isSure(entry) || entry.isNoise || hypothesis.lines || tried.mirror || !contest.canAfford(entry.count))
      return entry;
    const poses = await pool.run("probePoses", { input, hypothesis, facts }, call);
    probed.set(keyOf(hypothesis), poses);
    const allowed = posesOf({ poses }, facts);
    if (!poses || (!allowed.mirror && allowed.rotate === tried.rotate)) return entry;
    const rival = await enter({ ...hypothesis, poses });
    return beats(rival, entry) ? rival : entry;
  };

  // Print among photos passes for a document. Blank paper flatters any order, so a rival counts only if it is likelier right than not.
  const varyMeasure = async (entry: Attempt): Promise<Attempt> => {
    const isDocument = facts.measure === "auto" && entry.notes.some(({ code }) => code === "document");
    if (!isDocument || isSure(entry) || !contest.canAfford(entry.count)) return entry;
    const rival = await attempt(solve, { ...entry.hypothesis, measure: "adaptive" });
    if (rival.chance < 0.5 || !beats(rival, entry)) return entry;
    contest.enter(rival);
    return rival;
  };

  // Each cut is tried upright, and then in the poses that its tiles show.
  const tried = new Set<string>();
  for (let isThorough = false, isComplete = false; !isComplete; isThorough = true) {
    const found = needsPixels(input, facts)
      ? await pool.run("interpret", { input, facts, isThorough }, call)
      : interpret(input, facts, isThorough);
    for (const hypothesis of found.hypotheses) {
      if (tried.has(keyOf(hypothesis)) || !contest.isWorthTrying(hypothesis, options.locks)) continue;
      tried.add(keyOf(hypothesis));
      const entry = await varyPoses(await varyMeasure(await enter(hypothesis)));
      if (entry.count <= FEW_TILES) await varyEdges(entry);
    }
    isComplete = found.isComplete || !contest.isOpen();
  }
  // Other readings of the edges are dear, so among many tiles only the best cut gets them.
  if (contest.best) await varyEdges(contest.best);
  const best = contest.winner(facts);
  return { best, failure: contest.failure(), poses: best && probed.get(keyOf(best.hypothesis)) };
}

/** Where the options settle the cut, the input need not be copied to a worker to find it. */
function needsPixels(input: Input, { tile, region }: Facts): boolean {
  if (isList(input)) return false;
  const { width, height } = region ?? input;
  return !tile || width % tile.width !== 0 || height % tile.height !== 0;
}

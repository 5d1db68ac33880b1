import { type Effort, type Job, sideCount } from "@puzzlewerk/placement";
import type { Kept } from "@puzzlewerk/pool";
import type { TileFacts } from "../measures/measure.js";
import { joinRankings } from "../measures/rank/rank.js";
import { type Rows, sharesOf } from "../measures/share.js";
import { planOf } from "../measures/shortlist/plan.js";
import type { Phase } from "../model/options.js";
import type { Examined, RankedTiles } from "./match-tasks.js";
import type { Tasks } from "./tasks.js";
import { workersFor } from "./workers.js";

/** Finds each side's best partners: a shortlist by MGC is ranked by the chosen measure, both across the pool. */
export async function match(
  { pool, signal, report }: Job<Tasks, Phase>,
  facts: Kept<TileFacts>,
  examined: Examined,
  effort: Effort,
): Promise<RankedTiles> {
  const { measure, shortlisted, isExact = false, hasWeights } = examined;
  const options = { signal };
  const { count } = examined.facts.tiles;
  const shares = sharesOf(workersFor(count, pool));
  let done = 0;
  const counted = <Result>(result: Result): Result => {
    report("match", { done: done++, total: shortlisted ? 2 * shares.length + 2 : 2 });
    return result;
  };
  counted(undefined);
  if (!shortlisted) {
    const model = counted(await pool.run("learn", { facts, measure }, options));
    return { measure, model, ...(await pool.run("rankAll", { facts, measure, model }, options)) };
  }

  // Shortlist every side.
  const plan = planOf(examined.facts, effort, isExact);
  const [loaded, ...lists] = await Promise.all([
    hasWeights ? import("../measures/measures.js").then((all) => all.MEASURE_DEFINITIONS[measure].load?.()) : undefined,
    ...shares.map((share) => pool.run("shortlist", { facts, share, plan }, options).then(counted)),
  ]);

  // Fit the measure to the seams that are settled, and search deeper for the rest.
  const learning = pool.run("learn", { facts, measure, lists, loaded }, options).then(counted);
  const deepen = (index: number): Promise<Rows> => pool.run("deepen", { facts, lists, index, plan }, options);
  const [model, ...deeper] = await Promise.all([
    learning,
    // One search waits for the fitting, so that no further worker is started for either.
    ...(plan.secondDepth > 0 ? lists : []).map((_, at) => (at === 0 ? learning.then(() => deepen(at)) : deepen(at))),
  ]);

  // Score the lists, and rank each side's partners.
  const scored = await Promise.all(
    lists.map((list, at) =>
      pool.run("score", { facts, measure, model, lists: [list, ...deeper.slice(at, at + 1)] }, options).then(counted),
    ),
  );
  const boundOf = (index: number): number => Math.floor((index * sideCount(count)) / shares.length);
  const rankings = await Promise.all(
    shares.map((_, at) => pool.run("rank", { lists: scored.flat(), from: boundOf(at), to: boundOf(at + 1) }, options)),
  );
  return { measure, model, ...joinRankings(rankings) };
}

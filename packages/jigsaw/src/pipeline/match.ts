import type { Effort, Job } from "@puzzlewerk/placement";
import type { Kept } from "@puzzlewerk/pool";
import type { TileFacts } from "../measures/measure.js";
import { familiesOf, interleave, sharesOf } from "../measures/share.js";
import { shortlistDepth } from "../measures/shortlist-depth.js";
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
  const { measure, shortlisted } = examined;
  const options = { signal };
  const { count } = examined.facts.tiles;
  const shares = sharesOf(count, examined.facts.orientations, workersFor(count, pool));
  let done = 0;
  const counted = <Result>(result: Result): Result => {
    report("match", { done: done++, total: shortlisted ? 2 * shares.length + 2 : 2 });
    return result;
  };
  counted(undefined);
  if (!shortlisted) {
    const model = counted(await pool.run("learn", { facts, measure, parts: undefined }, options));
    return { measure, model, ...(await pool.run("rankAll", { facts, measure, model }, options)) };
  }

  // Shortlist by MGC, fit the measure to the shortlist, then score and rank it.
  const depth = shortlistDepth(examined.facts, effort);
  const candidates = await Promise.all(
    shares.map((share) => pool.run("shortlist", { facts, share, depth }, options).then(counted)),
  );
  const parts = { depth, shares, candidates };
  const model = counted(await pool.run("learn", { facts, measure, parts }, options));
  const rankings = await Promise.all(
    familiesOf(examined.facts.orientations).map(async ([direction]) => {
      const ours = <Part>(all: Part[]): Part[] => all.filter((_, at) => shares[at].directions[0] === direction);
      const family = { depth, shares: ours(shares), candidates: ours(candidates) };
      const costs = await Promise.all(
        family.shares.map((share, at) =>
          pool.run("score", { facts, measure, model, share, candidates: family.candidates[at] }, options).then(counted),
        ),
      );
      return pool.run("rank", { facts, parts: family, costs }, { signal, transfer: [...family.candidates, ...costs] });
    }),
  );
  return { measure, model, ...interleave(rankings) };
}

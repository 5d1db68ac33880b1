import type { Arrangement, Grid } from "@puzzlewerk/placement";
import { assemble } from "@puzzlewerk/placement/solvers";
import type { Findings } from "../find/pieces.js";
import { matchSides } from "../match/matches.js";
import type { Progress } from "../options.js";
import { likelyGrids } from "./grids.js";
import { bestBuddies, meritOf, withoutMisfits } from "./judge.js";
import { orient } from "./orient.js";

export interface ArrangeJob {
  findings: Findings;
  shapeOnly: boolean;
  grid: Grid | "unknown" | undefined;
  turns: number;
  seed: number;
}

/** No further grid is tried once an arrangement earns this share of the merit that there is. */
const CONVINCING = 0.98;

/** Matches the sides, and assembles them in each likely grid, then in none, until a result convinces. */
export async function arrange(
  job: ArrangeJob,
  report: (progress: Progress) => void,
): Promise<Arrangement & { merit: number }> {
  const { findings, seed } = job;
  const matches = matchSides(findings, job.shapeOnly, (done, total) => report({ phase: "match", done, total }));
  const flats = findings.pieces.flatMap(({ sides }) => sides).filter(({ kind }) => kind === "flat").length;
  const hidden = findings.problems.reduce((sum, { pieces }) => sum + pieces, 0);
  const grids = job.grid ? [job.grid] : [...likelyGrids({ pieces: matches.pieces, flats, hidden }), "unknown" as const];
  const buddies = bestBuddies(matches);
  const most = buddies.filter((other) => other >= 0).length + flats;
  let best = { merit: -Infinity, arrangement: { puzzles: [], unplaced: [] } as Arrangement };
  for (const [done, grid] of grids.entries()) {
    report({ phase: "assemble", done, total: grids.length });
    const arrangement = withoutMisfits(await assemble(matches, { grid, seed }), matches, buddies);
    const merit = meritOf(arrangement, matches, buddies);
    if (merit > best.merit) best = { merit, arrangement };
    if (merit >= CONVINCING * most) break;
  }
  report({ phase: "assemble", done: grids.length, total: grids.length });
  const wanted = typeof job.grid === "object" ? job.grid : undefined;
  return {
    ...best.arrangement,
    merit: best.merit,
    puzzles: best.arrangement.puzzles.map((puzzle) => orient(puzzle, findings.pieces, wanted, job.turns)),
  };
}

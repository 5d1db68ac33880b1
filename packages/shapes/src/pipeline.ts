import type { Picture, Size } from "@puzzlewerk/imaging";
import { type Grid, type Puzzle, turnedPuzzle } from "@puzzlewerk/placement";
import { arrange } from "./arrange/arrange.js";
import { orient } from "./arrange/orient.js";
import { describe } from "./describe.js";
import type { Findings } from "./find/pieces.js";
import type { Layout } from "./layout.js";
import { Evidence } from "./match/evidence.js";
import { matchSides } from "./match/match.js";
import { matchesOf } from "./match/matches.js";
import { rectified } from "./match/perspective.js";
import type { Phase, Progress } from "./options.js";
import { locatePieces } from "./reference/locate.js";
import { homesOfIsland, witnessOf } from "./reference/support.js";
import { notesOn } from "./verdict/explain.js";
import { LIKELY_PLACE } from "./verdict/verdict.js";

export interface SolveJob {
  findings: Findings;
  pictures: Size[];
  reference: Picture | undefined;
  shapeOnly: boolean;
  grid: Grid | "unknown" | undefined;
  turns: number;
  seed: number;
}

/** From the pieces that were found to the layout. */
export async function solveFindings(job: SolveJob, report: (progress: Progress) => void): Promise<Layout> {
  const { pictures, reference, shapeOnly, grid, seed } = job;
  const reporter =
    (phase: Phase) =>
    (done: number, total: number): void =>
      report({ phase, done, total });
  const findings = rectified(job.findings, pictures, []) ?? job.findings;
  const located = reference && locatePieces(findings.pieces, reference, reporter("locate"));
  const witness = located && witnessOf(located);
  const costs = matchSides(findings, pictures, shapeOnly, reporter("match"));
  const evidence = new Evidence(costs, witness);
  const assembly = await arrange(
    { evidence, matches: () => matchesOf(costs, witness), grid, seed },
    reporter("assemble"),
  );

  const wanted = typeof grid === "object" ? grid : undefined;
  const upright = (puzzle: Puzzle): Puzzle => {
    const [home] = located ? homesOfIsland(puzzle, located) : [];
    return home?.chance >= LIKELY_PLACE ? turnedPuzzle(puzzle, home.turns) : orient(puzzle, findings.pieces, wanted);
  };
  const puzzles = assembly.puzzles.map((puzzle) => turnedPuzzle(upright(puzzle), job.turns));
  const layout = describe(evidence, { ...assembly, puzzles }, pictures, located);
  const notes = notesOn(layout, {
    size: findings.size,
    noise: costs.calibration.tolerances.noise,
    faint: findings.pieces.filter(({ sides }) => sides.some(({ guessed }) => guessed)).length,
    shapeOnly,
    hasGrid: wanted !== undefined,
    hasReference: reference !== undefined,
  });
  return { ...layout, notes };
}

import type { Picture, Size } from "@puzzlewerk/imaging";
import { type Grid, type Puzzle, turnedPuzzle } from "@puzzlewerk/placement";
import { type Assembly, arrange } from "./arrange/arrange.js";
import { orient } from "./arrange/orient.js";
import { describe } from "./describe.js";
import type { Findings } from "./find/pieces.js";
import type { Layout } from "./layout.js";
import { Evidence } from "./match/evidence.js";
import { matchSides } from "./match/match.js";
import { matchesOf } from "./match/matches.js";
import { DIES } from "./match/model.js";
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

/** No other die is tried once this share of the tabs and blanks is surely joined, or with too few of them to tell. */
const CONVINCING = 0.5;
const FEWEST_SIDES = 120;
/** A rarer die must join this many times more. */
const LOYALTY = 1.5;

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
  const attempts: { evidence: Evidence; assembly: Assembly }[] = [];
  for (const die of DIES) {
    const costs = matchSides(findings, pictures, shapeOnly ? { ...die, colour: 0 } : die, reporter("match"));
    const evidence = new Evidence(costs, witness);
    const assembly = await arrange(
      { evidence, matches: () => matchesOf(costs, witness), grid, seed },
      reporter("assemble"),
    );
    attempts.push({ evidence, assembly });
    const open = costs.sides.tabs.length + costs.sides.blanks.length;
    if (assembly.merit >= CONVINCING * open || open < FEWEST_SIDES) break;
  }
  const { evidence, assembly } = attempts.reduce((best, next) =>
    next.assembly.merit > LOYALTY * best.assembly.merit ? next : best,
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
    noise: evidence.costs.calibration.tolerances.noise,
    faint: findings.pieces.filter(({ sides }) => sides.some(({ guessed }) => guessed)).length,
    shapeOnly,
    hasGrid: wanted !== undefined,
    hasReference: reference !== undefined,
    isEdgeGuessed: located?.isFramed === false,
    isFlawless: assembly.isFlawless,
  });
  return { ...layout, notes };
}

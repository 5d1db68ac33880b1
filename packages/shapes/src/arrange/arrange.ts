import { rounded } from "@puzzlewerk/imaging";
import { type Arrangement, type Grid, type Matches, NONE, type Puzzle } from "@puzzlewerk/placement";
import { assemble } from "@puzzlewerk/placement/solvers";
import type { Evidence } from "../match/evidence.js";
import { heldChances, seamChances } from "./chances.js";
import { censusOf, likelyGrids } from "./grids.js";
import { growIslands } from "./grow.js";
import { type Partners, partnersIn, sidesOf } from "./seams.js";

/** An arrangement, with each side's partner and the chance of that seam. */
export interface Assembly extends Arrangement {
  partners: Partners;
  chances: Float32Array;
  /** The chances of the fewest, surest seams that hold it together. */
  links: number[];
  /** The expected number of sides that are rightly joined, by each seam's own evidence. */
  merit: number;
  /** Whether every tab meets a blank, and only flat sides meet nothing. */
  isFlawless: boolean;
}

export interface ArrangeJob {
  evidence: Evidence;
  /** Made only if a whole grid is tried. */
  matches: () => Matches;
  grid: Grid | "unknown" | undefined;
  seed: number;
}

/** A grid is tried only if there are pieces for this share of it, and believed if its seams' mean chance is this. */
const LEAST_FILL = 0.85;
const LEAST_BELIEF = 0.7;
/** Less will do for a flawless grid, which is seldom chance. */
const FLAWLESS_BELIEF = 0.55;
/** The log odds that a partner is absent, in a grid that is believed. */
const ABSENCE_IN_GRID = -4;
/** Beside holes, a piece whose best seam has less chance than this was put just anywhere. */
const MISFIT = 0.3;

/**
 * Joins what surely fits into islands. If that leaves some apart, though the pieces may make a whole puzzle, it fills
 * each likely grid too, and keeps one whose seams bear it out.
 */
export async function arrange(job: ArrangeJob, report: (done: number, total: number) => void): Promise<Assembly> {
  const { evidence, grid, seed } = job;
  const { findings, joined } = evidence.sides;
  const count = findings.pieces.length;
  const likely = grid === "unknown" ? [] : grid ? [grid] : likelyGrids(censusOf(findings));
  // The assembler of grids would break sections up.
  const grids = joined.some((other) => other !== NONE)
    ? []
    : likely.filter(({ cols, rows }) => count >= LEAST_FILL * cols * rows);
  report(0, grids.length + 1);
  let best = judged(evidence, growIslands(evidence, joined).puzzles);
  let matches: Matches | undefined;
  for (const [done, each] of grids.entries()) {
    const [first] = best.puzzles;
    const isOnePiece = best.puzzles.length === 1 && best.unplaced.length === 0;
    if (isOnePiece && (grid ? hasShape(first, each) : first.cells.every(Boolean))) break;
    report(done + 1, grids.length + 1);
    matches ??= job.matches();
    const filled = judged(evidence, (await assemble(matches, { grid: each, seed })).puzzles);
    const kept = withoutMisfits(evidence, filled);
    const seams = filled.partners.filter((other) => other !== NONE).length;
    const isBelieved =
      grid !== undefined ||
      filled.merit >= LEAST_BELIEF * seams ||
      (filled.isFlawless && kept.merit >= FLAWLESS_BELIEF * seams);
    const next = isBelieved ? kept : judged(evidence, growIslands(evidence, filled.partners).puzzles);
    if (grid !== undefined || next.merit > best.merit - (isBelieved && done === 0 ? 1 : 0)) best = next;
  }
  report(grids.length + 1, grids.length + 1);
  return best.isFlawless ? withoutMisfits(evidence, best) : best;
}

const hasShape = (a: Grid, b: Grid): boolean =>
  a.cols + a.rows === b.cols + b.rows && a.cols * a.rows === b.cols * b.rows;

/** Gives each cell the mean chance of its seams. A piece by itself is unplaced. */
function judged(evidence: Evidence, groups: Puzzle[], absence?: number): Assembly {
  const {
    findings: { pieces },
    signs,
    flats,
  } = evidence.sides;
  const partners = partnersIn({ puzzles: groups }, pieces.length);
  const own = seamChances(evidence, partners, absence);
  const { chances, links } = heldChances(partners, own);
  const seamsAt = (piece: number): number[] => sidesOf(piece).filter((side) => partners[side] !== NONE);
  const puzzles = groups
    .map((puzzle) => ({
      ...puzzle,
      cells: puzzle.cells.map((cell) => {
        const seams = cell ? seamsAt(cell.piece) : [];
        const confidence = rounded(seams.reduce((sum, side) => sum + chances[side], 0) / seams.length, 3);
        return cell && seams.length > 0 ? { ...cell, confidence } : null;
      }),
    }))
    .filter(({ cells }) => cells.some(Boolean));
  return {
    puzzles,
    unplaced: [...pieces.keys()].filter((piece) => seamsAt(piece).length === 0),
    partners,
    chances,
    links,
    isFlawless: partners.every((other, side) =>
      other === NONE ? flats[side] === 1 : signs[side] === -signs[other] && !flats[side],
    ),
    merit: own.reduce((sum, chance) => sum + chance, 0),
  };
}

function withoutMisfits(evidence: Evidence, { puzzles, chances }: Assembly): Assembly {
  const kept = puzzles.map((puzzle) => {
    if (puzzle.cells.every(Boolean)) return puzzle;
    const fits = (piece: number): boolean => sidesOf(piece).some((side) => chances[side] >= MISFIT);
    return { ...puzzle, cells: puzzle.cells.map((cell) => (cell && fits(cell.piece) ? cell : null)) };
  });
  return judged(evidence, kept, Math.min(evidence.absence, ABSENCE_IN_GRID));
}

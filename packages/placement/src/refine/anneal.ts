import { NONE, pieceOf, turned, turnStep } from "../model/pose.js";
import type { Random } from "../model/random.js";
import type { Trial } from "./trial.js";

const LARGEST_REGION = 14;
/** Temperatures in nats, and the steps for each pair of a cell and a pose. */
const HOT = 2.5;
const COLD = 0.4;
const STEPS = 8;

/**
 * Anneals the ill-fitting pieces round a side, by swaps and turns. Where no true seam is anyone's first choice, growth
 * goes wrong in the same way every time.
 */
export function annealConflict(trial: Trial, side: number, random: Random): void {
  const { board, cache, survey, cells } = trial;
  const { orientations } = cache.matches;
  const frontier = [board.cells[pieceOf(side)]];
  for (const cell of frontier) {
    if (cells.length === LARGEST_REGION) break;
    if (cell === NONE || !trial.canClear(cell) || board.poses[cell] === NONE || survey.sidesAbove(cell, 0) > 1)
      continue;
    trial.clear(cell);
    for (const step of board.steps) frontier.push(cell + step);
  }
  for (const cell of cells) board.put(cell, trial.poseBefore(cell));

  const anyCell = (): number => cells[Math.floor(random() * cells.length)];
  const anyTurn = (pose: number): number => turned(pose, Math.floor(random() * orientations) * turnStep(orientations));
  /** Puts two poses in two cells, or one in one, and returns the energy of their seams. */
  const set = (a: number, poseA: number, b: number, poseB: number): number => {
    board.poses[b] = NONE;
    const first = a === b ? 0 : cache.energyAround(board, a, poseA);
    board.put(a, poseA);
    board.put(b, poseB);
    return first + cache.energyAround(board, b, poseB);
  };
  const steps = STEPS * cells.length ** 2 * orientations;
  for (let step = 0; step < steps; step++) {
    const [a, b] = [anyCell(), anyCell()];
    const [poseA, poseB] = [board.poses[a], board.poses[b]];
    const allowance = -HOT * (COLD / HOT) ** (step / steps) * Math.log(1 - random());
    const before = set(a, poseA, b, poseB);
    if (set(a, anyTurn(poseB), b, anyTurn(poseA)) - before <= allowance) continue;
    board.put(a, poseA);
    board.put(b, poseB);
  }
  trial.settle();
}

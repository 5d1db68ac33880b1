import { directionOf, NONE, opposite, pieceOf, poseShowing } from "../model/pose.js";
import type { Trial } from "./trial.js";

/** Tries, for every unstable side, trading its neighbour for its first choice. The random moves only sample these. */
export function swapPairs(trial: Trial): void {
  const { board, survey, cache } = trial;
  const { candidates, depth } = cache.matches;
  for (const side of survey.unstableSides()) {
    const [cell, candidate] = [board.cells[pieceOf(side)], candidates[side * depth]];
    if (cell === NONE || candidate === NONE) continue;
    const direction = directionOf(side, board.poses[cell]);
    const [target, source] = [cell + board.steps[direction], board.cells[pieceOf(candidate)]];
    if (source === NONE || !trial.canClear(target) || !trial.canClear(source)) continue;
    trial.clear(target);
    trial.clear(source);
    board.put(target, poseShowing(candidate, opposite(direction)));
    trial.regrow({});
    trial.settle();
  }
}

import { NONE, poseOf, turnStep } from "../model/pose.js";
import { permutation, type Random } from "../model/random.js";
import { cheapestAssignment } from "./hungarian.js";
import type { Trial } from "./trial.js";

/** The most poses in one assignment, whose matrix grows with their square. */
const MOST_POSES = 80;

/**
 * Deals the pieces of doubtful cells out again in the best possible way. No two of the cells touch, so each piece's
 * energy depends only on where it goes, and the assignment is exact.
 */
export function assignDoubtful(trial: Trial, random: Random): void {
  const { board, cache, survey, cells } = trial;
  const { orientations } = cache.matches;
  const pieces: number[] = [];
  for (const piece of permutation(board.cells.length, random)) {
    const cell = board.cells[piece];
    if (cell === NONE || !trial.canClear(cell) || survey.sidesAbove(cell, 0) > 2) continue;
    if (board.steps.some((step) => board.poses[cell + step] === NONE)) continue;
    trial.clear(cell);
    if (pieces.push(piece) * Math.sqrt(orientations) >= MOST_POSES) break;
  }

  const size = pieces.length;
  const energies = new Float64Array(size * size).fill(Infinity);
  const poses = new Int32Array(size * size);
  for (let at = 0; at < size * size; at++) {
    const cell = cells[Math.floor(at / size)];
    for (let turns = 0; turns < 4; turns += turnStep(orientations)) {
      const pose = poseOf(pieces[at % size], turns);
      const energy = cache.energyAround(board, cell, pose);
      if (energy < energies[at]) [energies[at], poses[at]] = [energy, pose];
    }
  }
  for (const [row, col] of cheapestAssignment(energies, size).entries()) board.put(cells[row], poses[row * size + col]);
  trial.settle();
}

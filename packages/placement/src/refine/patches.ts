import { NONE, pieceOf } from "../model/pose.js";
import type { Random } from "../model/random.js";
import { drawCandidate, logUniform, noiseUpTo } from "./draws.js";
import { SOUND_MARGIN } from "./survey.js";
import type { Trial } from "./trial.js";

const LARGEST_PATCH = 80;
const MOST_PATCHES = 4;

/** Clears up to `size` doubtful cells round a start, in a random shape. */
function clearPatch(trial: Trial, start: number, size: number, random: Random): void {
  const { board, survey } = trial;
  const frontier = [start];
  for (let cleared = 0; cleared < size && frontier.length > 0; ) {
    const pick = Math.floor(random() * random() * frontier.length);
    const cell = frontier[pick];
    frontier[pick] = frontier[frontier.length - 1];
    frontier.pop();
    if (!trial.canClear(cell)) continue;
    if (cell !== start && board.poses[cell] !== NONE && survey.sidesAbove(cell, SOUND_MARGIN) >= 4) continue;
    trial.clear(cell);
    cleared++;
    for (let direction = 0; direction < 4; direction++) frontier.push(cell + board.steps[direction]);
  }
}

/** Clears a patch at the side and others where its cells' candidates lie, and grows them again. */
export function regrowPatches(trial: Trial, side: number, random: Random): void {
  const { board } = trial;
  const size = logUniform(2, LARGEST_PATCH, random);
  const patches = logUniform(1, MOST_PATCHES, random);
  let candidate = drawCandidate(trial, side, random);
  clearPatch(trial, board.cells[pieceOf(side)], size, random);
  for (let patch = 1; patch < patches && candidate !== NONE && board.cells[pieceOf(candidate)] !== NONE; patch++) {
    const partner = trial.survey.bonds.partners[candidate];
    clearPatch(trial, board.cells[pieceOf(candidate)], logUniform(1, size, random), random);
    candidate = drawCandidate(trial, partner === NONE ? side : partner, random);
  }
  trial.regrow(noiseUpTo(1.2, random));
}

import { growAt } from "../grow/frame.js";
import { NONE, STEP_X, STEP_Y } from "../model/pose.js";
import { segmentOf } from "../model/segment.js";
import { absorb } from "./crossover.js";
import type { Trial } from "./trial.js";

/** A seam that trails its rivals by this many nats is a tear: it was forced, for want of any better piece. */
const TEAR = 10;
/** Fewer exiles than this share of a row would not fill one. */
const LEAST_EXILES = 0.3;
/** Of the pieces off the mainland, about this share are exiles, and the rest only border on a tear. */
const SHARE_OF_EXILES = 0.6;

/**
 * Slides the picture within its frame, for as long as that gains. Growth that meets the frame too early at one side has
 * too many cells at the other, and fills them with exiles: the pieces that belong beyond, parted from the rest by a tear.
 */
export function slideInFrame(trial: Trial): void {
  for (let direction = 0, failures = 0; failures < 4; ) {
    const mainland = mainlandOf(trial);
    if (mainland.length < trial.board.cells.length / 2) return;
    if (slides(trial, mainland, direction)) failures = 0;
    else [direction, failures] = [(direction + 1) % 4, failures + 1];
  }
}

/** Moves the mainland in a direction and grows the rest again, if that mends a tear. */
function slides(trial: Trial, mainland: readonly number[], direction: number): boolean {
  const { cache, board, survey, gain } = trial;
  const lines = (board.cells.length - mainland.length) / (STEP_X[direction] ? board.rows : board.cols);
  if (lines < LEAST_EXILES) return false;
  const seed = segmentOf(board, mainland);
  const bar = cache.energy(board) - TEAR;
  for (const reach of new Set([Math.max(1, Math.round(SHARE_OF_EXILES * lines)), 1])) {
    const slid = growAt(cache, seed, board, reach * STEP_X[direction], reach * STEP_Y[direction], {
      bonds: survey.bonds,
    });
    if (cache.energy(slid) >= bar) continue;
    absorb(trial, slid);
    break;
  }
  return trial.gain > gain;
}

/** The largest part of the board that keeps clear of all tears. */
function mainlandOf({ board, survey }: Trial): number[] {
  const isTaken = new Uint8Array(board.poses.length);
  for (const cell of board.cells) {
    if (cell === NONE || survey.sidesAbove(cell, -TEAR) === 4) continue;
    isTaken[cell] = 1;
    for (const step of board.steps) isTaken[cell + step] = 1;
  }
  let largest: number[] = [];
  for (const start of board.cells) {
    if (start === NONE || isTaken[start]) continue;
    const cells = [start];
    isTaken[start] = 1;
    for (const cell of cells) {
      for (const step of board.steps) {
        if (board.poses[cell + step] < 0 || isTaken[cell + step]) continue;
        isTaken[cell + step] = 1;
        cells.push(cell + step);
      }
    }
    if (cells.length > largest.length) largest = cells;
  }
  return largest;
}

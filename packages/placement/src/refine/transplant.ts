import type { Motion } from "../model/motion.js";
import { directionOf, NONE, pieceOf, sideFacing, turned } from "../model/pose.js";
import type { Random } from "../model/random.js";
import { drawCandidate, logUniform, noiseUpTo } from "./draws.js";
import type { Trial } from "./trial.js";

/** A segment is held together by seams above a margin that is drawn from this range, in nats. */
const HIGHEST_MARGIN = 1.5;
const MARGIN_RANGE = 4;
const LARGEST_SEGMENT = 2000;
/** A move is dropped early if it fits worse by this many nats, and one more for each seam. */
const WORSE_BY = 4;
/** More displaced pieces than this keep their bonds as they are grown again. */
const MOST_LOOSE = 20;

/** Brings one of a side's candidates to it, with the segment that it is in. */
export function transplant(trial: Trial, side: number, random: Random): void {
  const { board } = trial;
  const candidate = drawCandidate(trial, side, random);
  if (candidate === NONE || board.cells[pieceOf(candidate)] === NONE) return;
  const reach = { margin: HIGHEST_MARGIN - MARGIN_RANGE * random(), size: logUniform(4, LARGEST_SEGMENT, random) };
  const [source, anchor] = [board.cells[pieceOf(candidate)], board.cells[pieceOf(side)]];
  const facing = directionOf(candidate, board.poses[source]);
  const motion = board.motionJoining(side, board.xOf(source), board.yOf(source), facing);
  moveSegment(trial, { source, anchor, motion, ...reach }, random);
}

/** Shifts a side's whole segment a little. An island in a blank sky has no candidate to go by. */
export function nudge(trial: Trial, side: number, random: Random): void {
  const { segmentOf, largestSegment } = trial.survey;
  const source = trial.board.cells[pieceOf(side)];
  const step = (): number => Math.round(4 * (random() - 0.5) * (0.5 + random()));
  const motion = { turns: 0, x: step(), y: step() };
  if (segmentOf[source] === largestSegment || (motion.x === 0 && motion.y === 0)) return;
  moveSegment(trial, { source, anchor: largestSegment, motion, margin: 0.05, size: LARGEST_SEGMENT }, random);
}

/** Up to `size` cells that seams above `margin` tie to the source are to move. The anchor's segment stays. */
interface Move {
  readonly source: number;
  readonly anchor: number;
  readonly motion: Motion;
  readonly margin: number;
  readonly size: number;
}

/** What the segment displaces either goes back the other way in one piece, or is grown again. */
function moveSegment(trial: Trial, move: Move, random: Random): void {
  const { board, survey, cells } = trial;
  const { motion, anchor } = move;
  const targets = liftSegment(trial, move);
  const sources = cells.slice();
  const poses = sources.map((cell) => turned(trial.poseBefore(cell), motion.turns));
  const vacated = new Set(sources);
  for (const target of targets) {
    vacated.delete(target);
    trial.clear(target);
  }
  if (!fitsAsWell(trial, targets, poses)) {
    trial.abandon();
    return;
  }
  if (random() < 0.5) {
    const moved = new Set(sources);
    for (const cell of vacated) {
      // Where the segment overlaps its own target, the displaced piece is at the far end of a chain of cells.
      let far = cell;
      let turns = 0;
      for (; moved.has(far); far = board.targetOf(far, motion)) turns -= motion.turns;
      if (trial.poseBefore(far) !== NONE) board.put(cell, turned(trial.poseBefore(far), turns));
    }
    for (const [at, target] of targets.entries()) board.put(target, poses[at]);
    return;
  }
  if (random() < 0.7) clearLooseRim(trial, anchor);
  for (const [at, target] of targets.entries()) board.put(target, poses[at]);
  const keepsBonds = cells.length - targets.length > MOST_LOOSE || random() < 0.5;
  trial.regrow({ bonds: keepsBonds ? survey.bonds : undefined, ...noiseUpTo(0.5, random) });
}

/** Clears the cells that are to move, and returns where each goes. */
function liftSegment(trial: Trial, { source, anchor, motion, margin, size }: Move): number[] {
  const { board, locked } = trial;
  const { segmentOf, margins } = trial.survey;
  const home = segmentOf[anchor];
  const targets: number[] = [];
  const frontier = [source];
  for (let at = 0; at < frontier.length && targets.length < size; at++) {
    const cell = frontier[at];
    if (!trial.canClear(cell) || cell === anchor) continue;
    const target = board.targetOf(cell, motion);
    if (target === NONE || target === anchor || locked[target]) continue;
    if (cell !== source && (segmentOf[cell] === home || segmentOf[target] === home)) continue;
    const pose = board.poses[cell];
    targets.push(target);
    trial.clear(cell);
    for (let direction = 0; direction < 4; direction++) {
      const next = cell + board.steps[direction];
      if (board.poses[next] >= 0 && margins[sideFacing(pose, direction)] > margin) frontier.push(next);
    }
  }
  return targets;
}

/** Whether poses, in the cells that they are to move to, suit their neighbours about as well as those before them. */
function fitsAsWell({ board, cache, survey }: Trial, targets: readonly number[], poses: readonly number[]): boolean {
  let contacts = 0;
  let change = 0;
  for (let at = 0; at < targets.length; at++) {
    for (let direction = 0; direction < 4; direction++) {
      const other = board.sideAcross(targets[at], direction);
      if (other === NONE) continue;
      contacts++;
      change += cache.energyOf(sideFacing(poses[at], direction), other) - survey.energies[other];
    }
  }
  return change < WORSE_BY + contacts;
}

/** Clears the cells beside the trial that no sound seam holds. */
function clearLooseRim(trial: Trial, anchor: number): void {
  const { board, survey, cells } = trial;
  for (let at = 0, end = cells.length; at < end; at++) {
    for (let direction = 0; direction < 4; direction++) {
      const next = cells[at] + board.steps[direction];
      if (next === anchor || !trial.canClear(next) || board.poses[next] === NONE) continue;
      if (survey.sidesAbove(next, 0) <= 1) trial.clear(next);
    }
  }
}

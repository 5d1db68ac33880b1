// The refiner's moves of the whole: they keep a trusted part, and grow all the rest again round it.

import { growAt, growFloating, trimmedToFrame } from "../grow/frame.js";
import { Grower } from "../grow/grower.js";
import { islandsAmong, settleIslands } from "../grow/islands.js";
import { Board } from "../model/board.js";
import { NONE } from "../model/pose.js";
import type { Random } from "../model/random.js";
import { lay, segmentOf } from "../model/segment.js";
import { anyOf, noiseUpTo } from "./draws.js";
import { SOUND_MARGIN } from "./survey.js";
import type { Trial } from "./trial.js";

/** A new board grown from one segment, the larger ones more often, which may end up elsewhere in the frame. */
export function regrowFromSegment({ cache, board, survey }: Trial, random: Random): Board {
  const segments = survey.findSegments(SOUND_MARGIN * random());
  const segment = segments[Math.floor(random() ** 3 * Math.min(segments.length, 6))];
  const seed = segmentOf(board, segment);
  const options = { bonds: random() < 0.5 ? survey.bonds : undefined, ...noiseUpTo(1, random) };
  const how = random();
  if (how < 0.25) {
    const reach = (): number => Math.round((random() - 0.5) * 2 * (1 + 3 * random() ** 3));
    const shifted = growAt(cache, seed, board, reach(), reach(), options);
    if (shifted.cells.some((cell) => cell !== NONE)) return shifted;
  }
  const ways = trimmedToFrame(seed, board, cache.matches.orientations);
  const way = anyOf(ways, random);
  if (how > 0.65) return growFloating(cache, way, board, options);
  // What has detail often reaches a corner of the picture, and the plain rest says little of where the frame lies.
  const [left, top] = [board.cols - way.cols, board.rows - way.rows].map((room) => (random() < 0.5 ? 0 : room));
  return growAt(cache, way, board, left, top, options);
}

const BONUS = 3;

/** A new board that keeps the largest segment, sets the next largest wherever they fit best, and grows the rest. */
export function resettleIslands({ cache, board, survey }: Trial, random: Random): Board {
  const [mainland, ...others] = survey.findSegments(0.05 + 3 * random() ** 2).map((cells) => segmentOf(board, cells));
  const fresh = new Board(board, cache.matches.pieces);
  lay(fresh, mainland, 0, 0);
  // An island in a blank sky may touch nothing but the frame.
  const bonuses = random() < 0.5 ? { seam: BONUS, wall: BONUS * random() } : { seam: 0, wall: BONUS };
  settleIslands(cache, fresh, islandsAmong(others), bonuses);
  new Grower(cache, fresh).growAll({ bonds: survey.bonds, ...noiseUpTo(0.5, random) });
  return fresh;
}

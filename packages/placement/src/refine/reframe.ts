// The refiner's moves of the whole: they keep a trusted part, and grow all the rest again round it.

import { bondsOf } from "../grow/bonds.js";
import { growAt, growFloating, trimmedToFrame } from "../grow/frame.js";
import { joinByContact } from "../methods/auto/contacts.js";
import type { Board } from "../model/board.js";
import { closesLoop, NONE } from "../model/pose.js";
import type { Random } from "../model/random.js";
import { segmentOf } from "../model/segment.js";
import { SegmentSet } from "../model/segment-set.js";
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

/** A new board made by breaking this one at its weaker seams, and joining the parts by their whole boundaries. */
export function rejoinSegments({ cache, board, survey }: Trial, random: Random): Board {
  const { pieces, orientations } = cache.matches;
  const { margins, bonds } = survey;
  const segments = new SegmentSet(pieces, orientations, board);
  const least = 4 * random();
  const sound = bonds.partners.map((other, side) => (margins[side] > least ? other : NONE));
  // A seam holds only as part of a loop, since a lone one may fit well by chance.
  for (let side = 0; side < sound.length; side++) if (closesLoop(sound, side)) segments.join(side, sound[side]);
  cache.work += 10 * pieces;
  joinByContact(cache, segments);
  const [largest, ...others] = segments.segments();
  const ways = trimmedToFrame(largest, board, orientations);
  const options = { bonds: bondsOf(cache, others), ...noiseUpTo(1, random) };
  return growFloating(cache, anyOf(ways, random), board, options);
}

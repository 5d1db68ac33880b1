// Which of the square's eight symmetries the tiles took, told by each side's best partner among all of them.

import { EdgeSet } from "@puzzlewerk/mgc";
import { canMeet, NONE } from "@puzzlewerk/placement";
import type { Poses } from "../model/hypothesis.js";
import type { Tiles } from "../model/tiles.js";
import { findDamage } from "./damage.js";
import { readEdges } from "./edges.js";
import { familiesOf } from "./share.js";

interface BestMatch {
  readonly piece: number;
  readonly other: number;
  readonly isTurned: boolean;
  readonly isMirrored: boolean;
  /** The log of the runner-up's score over this one's. */
  readonly lead: number;
}

const SIDES_PROBED = 240;
const CLEAR_LEAD = 0.35;

/** The poses that the tiles show, if they are not all upright. */
export function probePoses(tiles: Tiles): Poses | undefined {
  const matches = bestMatches(tiles, SIDES_PROBED);
  const clear = matches.filter(({ lead }) => lead > CLEAR_LEAD);
  const shareOf = (test: (match: BestMatch) => boolean): number => clear.filter(test).length / matches.length;
  // Chance matches are mirrored half the time, so they tell how many of the turned ones are chance too.
  const mirrored = shareOf((match) => match.isMirrored);
  const turned = shareOf((match) => match.isTurned && !match.isMirrored);
  if (mirrored > 0.06 && mirrored > 0.25 * shareOf(() => true)) return { rotate: true, mirror: true };
  return turned > 0.03 + mirrored ? { rotate: true, mirror: false } : undefined;
}

/**
 * By piece: 1 if it must be flipped to have the handedness of most. Each best match votes on whether its two pieces are
 * alike, and groups merge by their summed votes, clearest first.
 */
export function findFlips(tiles: Tiles): Uint8Array {
  let votes = bestMatches(tiles, Infinity);
  const flips = new Uint8Array(tiles.count);
  const groups = Array.from(flips, (_, piece) => [piece]);
  for (let least = 4; least > 0.01; least *= 0.8) {
    votes = votes.filter(({ piece, other }) => groups[piece] !== groups[other]);
    const pairs = new Map<number, { vote: BestMatch; wasAlike: boolean; sum: number }>();
    for (const vote of votes) {
      const [a, b] = [groups[vote.piece][0], groups[vote.other][0]];
      const key = Math.min(a, b) * tiles.count + Math.max(a, b);
      const isAlike = flips[vote.piece] === flips[vote.other];
      const pair = pairs.get(key) ?? { vote, wasAlike: isAlike, sum: 0 };
      pair.sum += isAlike !== vote.isMirrored ? vote.lead : -vote.lead;
      pairs.set(key, pair);
    }
    const clear = [...pairs.values()].filter(({ sum }) => Math.abs(sum) >= least);
    for (const { vote, wasAlike, sum } of clear.sort((a, b) => Math.abs(b.sum) - Math.abs(a.sum))) {
      const [small, large] = [groups[vote.piece], groups[vote.other]].sort((a, b) => a.length - b.length);
      if (small === large) continue;
      const mustFlip = (flips[vote.piece] === flips[vote.other]) !== (wasAlike === sum > 0);
      for (const piece of small) {
        flips[piece] ^= Number(mustFlip);
        groups[piece] = large;
        large.push(piece);
      }
    }
  }
  const isMostly = 2 * flips.reduce((sum, flip) => sum + flip, 0) > tiles.count;
  return isMostly ? flips.map((flip) => flip ^ 1) : flips;
}

/** For up to `most` sides, evenly spread: the best partner by MGC among all sides and their mirror images. */
function bestMatches(tiles: Tiles, most: number): BestMatch[] {
  const families = familiesOf(tiles.width === tiles.height ? 4 : 2);
  return families.flatMap((directions) => {
    const { length, outer, inner } = readEdges(tiles, directions, findDamage(tiles).bleed);
    const count = tiles.count * directions.length;
    const pieceAt = (edge: number): number => Math.floor((edge % count) / directions.length);
    const groups = Int32Array.from({ length: 2 * count }, (_, edge) => pieceAt(edge));
    const edges = new EdgeSet({
      length,
      outer: withReversed(outer, length),
      inner: withReversed(inner, length),
      groups,
    });
    const asked = Math.min(count, most / families.length);
    // The golden ratio keeps the sample from falling in step with the directions.
    const queries = Array.from({ length: asked }, (_, at) =>
      asked === count ? at : Math.floor(((at * 0.618034) % 1) * count),
    );
    const { candidates, scores } = edges.best({ queries, depth: 2 });
    edges.dispose();
    return queries.flatMap((edge, row) => {
      const best = candidates[2 * row];
      if (best === NONE) return [];
      const isTurned = !canMeet(directions[edge % directions.length], directions[best % directions.length], 1);
      // Plain sides score next to nothing with many, and must not lead by their ratio.
      const lead = Math.min(3, Math.log((scores[2 * row + 1] + length) / (scores[2 * row] + length)));
      return [{ piece: pieceAt(edge), other: pieceAt(best), isTurned, isMirrored: best >= count, lead }];
    });
  });
}

/** The lines, followed by each of them from its other end. */
function withReversed(lines: Float32Array, length: number): Float32Array {
  const both = new Float32Array(2 * lines.length);
  both.set(lines);
  for (let start = 0; start < lines.length; start += 3 * length) {
    for (
      let from = start, to = lines.length + start + 3 * (length - 1);
      from < start + 3 * length;
      from += 3, to -= 3
    ) {
      both[to] = lines[from];
      both[to + 1] = lines[from + 1];
      both[to + 2] = lines[from + 2];
    }
  }
  return both;
}

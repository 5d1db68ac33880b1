import type { CostCache } from "../../model/cost-cache.js";
import { canMeet, NONE, pieceOf, poseOf, sideCount } from "../../model/pose.js";
import { mix } from "../../model/random.js";
import { emptyRanking, offer, type Ranking } from "../../model/ranking.js";
import type { SegmentSet } from "../../model/segment-set.js";
import { Tally } from "./tally.js";

/** Each round makes the joins that beat all their rivals by this many nats. */
const MARGINS = [6, 5, 4, 4, 3, 3, 2, 2, 1.5, 1.5];
/** What each seam of a join adds, beyond its energy: a chance fit rarely repeats along a boundary. */
const SEAM_BONUS = 3;
/** What a join must make up for, being one of many ways that its segments could meet. */
const JOIN_COST = 5;
/** With at most this many pairs of open sides, all are tried, and not just the candidates. */
const MOST_PAIRS = 150_000;
/** The partners that each open side proposes. */
const WIDTH = 16;
/** Between segments this large, checking a join is dear, so it needs twice the promise. */
const LARGE = 40;

/** Each side's best partners. With `rowOf`, only some sides have a row. */
interface Proposals extends Ranking {
  readonly rowOf: Int32Array | undefined;
}

/** A way to put two segments together. */
interface Join {
  readonly side: number;
  readonly other: number;
  /** The sides that it closes. */
  readonly sides: number[];
  score: number;
}

/**
 * Joins segments by the evidence of all the seams along their common boundary. Seams too weak to be anyone's first
 * choice, such as those on a JPEG's block edges in a plain sky, decide together what none can alone.
 */
export function joinByContact(cache: CostCache, segments: SegmentSet): void {
  const { pieces } = cache.matches;
  const best = new Float32Array(sideCount(pieces));
  const second = new Float32Array(sideCount(pieces));
  let open = Array.from(best.keys());
  let joins: Join[] = [];
  let changed = true;
  let proposals: Proposals = { ...cache.matches, rowOf: undefined };
  for (const margin of MARGINS) {
    if (segments.count === 1) return;
    if (changed) {
      open = open.filter((side) => segments.partnerOf(side) === NONE);
      if (!proposals.rowOf && (open.length ** 2 * cache.matches.orientations) / 8 <= MOST_PAIRS) {
        proposals = rankOpenSides(cache, segments, open);
      }
      joins = possibleJoins(cache, segments, open, proposals);
      best.fill(0);
      second.fill(0);
      for (const { sides, score } of joins) {
        for (const side of sides) {
          second[side] = Math.max(second[side], Math.min(best[side], score));
          best[side] = Math.max(best[side], score);
        }
      }
    }
    const clear = joins.filter(({ sides, score }) => sides.every((side) => score - second[side] > margin));
    changed = false;
    for (const { side, other } of clear.sort((a, b) => b.score - a.score))
      changed = segments.join(side, other) || changed;
  }
}

function rankOpenSides(cache: CostCache, { segmentOf }: SegmentSet, open: readonly number[]): Proposals {
  const { pieces, orientations } = cache.matches;
  const ranking = emptyRanking(open.length, WIDTH);
  const rowOf = new Int32Array(sideCount(pieces));
  for (let row = 0; row < open.length; row++) {
    const side = open[row];
    rowOf[side] = row;
    for (let earlier = 0; earlier < row; earlier++) {
      const other = open[earlier];
      if (!canMeet(side, other, orientations) || segmentOf[pieceOf(side)] === segmentOf[pieceOf(other)]) continue;
      const cost = cache.cost(side, other);
      offer(ranking, row, other, cost);
      offer(ranking, earlier, side, cost);
    }
  }
  return { ...ranking, rowOf };
}

/** Sums what the proposed seams promise for each position of two segments, and scores the promising ones in full. */
function possibleJoins(cache: CostCache, segments: SegmentSet, open: readonly number[], proposals: Proposals): Join[] {
  const { candidates, costs, depth, rowOf } = proposals;
  const { openCosts } = cache;
  const { segmentOf, sizes } = segments;
  const isOpen = new Uint8Array(openCosts.length);
  for (const side of open) isOpen[side] = 1;
  const promises = new Tally(open.length * depth);
  const joins: Join[] = [];
  // Two blank sides fit wherever they meet, so their seam confirms nothing.
  const bonusOf = (side: number, other: number): number =>
    cache.isBlank(side) && cache.isBlank(other) ? 0 : SEAM_BONUS;
  let join: Join;
  const addSeam = (side: number, other: number): void => {
    join.sides.push(side, other);
    join.score += bonusOf(side, other) - cache.energyOf(side, other);
  };
  for (const side of open) {
    const ours = segmentOf[pieceOf(side)];
    const row = (rowOf ? rowOf[side] : side) * depth;
    for (let at = row; at < row + depth && candidates[at] !== NONE; at++) {
      const other = candidates[at];
      const theirs = segmentOf[pieceOf(other)];
      const gain = bonusOf(side, other) + openCosts[side] + openCosts[other] - costs[at];
      if (!isOpen[other] || theirs === ours || gain <= 0) continue;
      const key = ours < theirs ? joinKey(segments, side, other) : joinKey(segments, other, side);
      const smaller = Math.min(sizes[ours], sizes[theirs]);
      // A seam that both its sides propose counts twice.
      const slot = promises.slotOf(key);
      const promise = promises.sums[slot] + gain;
      const isEnough = promise > JOIN_COST * (smaller < LARGE ? 1.5 : 3);
      promises.sums[slot] = isEnough ? -Infinity : promise;
      cache.work += isEnough ? smaller : 1;
      if (!isEnough) continue;
      join = { side, other, sides: [], score: -JOIN_COST };
      if (segments.forEachSeam(side, other, addSeam) && join.score > 0) joins.push(join);
    }
  }
  return joins;
}

/** A hash that is equal for all seams that would bring two segments into the same position. */
function joinKey(segments: SegmentSet, side: number, other: number): number {
  const { segmentOf } = segments;
  const { turns, x, y } = segments.motionJoining(side, other);
  return mix(mix(mix(poseOf(segmentOf[pieceOf(side)], turns)) + segmentOf[pieceOf(other)]) + x * 8191 + y);
}

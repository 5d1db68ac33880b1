import { Board } from "../model/board.js";
import type { CostCache } from "../model/cost-cache.js";
import { turnedX, turnedY } from "../model/motion.js";
import { NONE, opposite, pieceOf, STEP_X, STEP_Y, sideFacing, turned } from "../model/pose.js";
import { boxed, lay, type Segment } from "../model/segment.js";

/** Two segments are of one picture if the seams between them have at most this energy on average. */
const BOUNDARY_ENERGY = 2;

/** Merges segments of one picture that a few misplaced pieces have kept apart. */
export function unite(cache: CostCache, segments: readonly Segment[]): Segment[] {
  const united: Segment[] = [];
  for (const segment of segments) {
    const absorbed = united.some((host, at) => {
      const both = bestUnion(cache, host, segment);
      if (both) united[at] = both;
      return both;
    });
    if (!absorbed) united.push(segment);
  }
  return united;
}

/** The two segments as one, placed as most of the guest's candidates ask, if they then fit. The host's pieces win overlaps. */
function bestUnion(cache: CostCache, host: Segment, guest: Segment): Segment | undefined {
  const { candidates, depth, pieces } = cache.matches;
  const box = boxed(host);
  const board = new Board(box, pieces);
  lay(board, box, 0, 0);
  const poseAt = (x: number, y: number): number => (board.contains(x, y) ? board.poses[board.cellAt(x, y)] : NONE);

  // Each candidate seam votes for the motion that makes it.
  const votes = new Map<string, number>();
  for (let at = 0; at < guest.poses.length; at++) {
    for (let direction = 0; direction < 4; direction++) {
      const side = sideFacing(guest.poses[at], direction);
      for (const other of candidates.subarray(side * depth, side * depth + Math.min(depth, 8))) {
        if (other === NONE || board.cells[pieceOf(other)] === NONE || board.partnerOf(other) !== NONE) continue;
        const { turns, x, y } = board.motionJoining(other, guest.xs[at], guest.ys[at], direction);
        const key = `${turns} ${x} ${y}`;
        votes.set(key, (votes.get(key) ?? 0) + 1);
      }
    }
  }

  // The likeliest motions are judged by the whole boundary.
  let best: { segment: Segment; worth: number } | undefined;
  for (const [key] of [...votes]
    .filter(([, count]) => count >= 2)
    .sort((a, b) => b[1] - a[1])
    .slice(0, 12)) {
    const [turns, left, top] = key.split(" ").map(Number);
    const both = { poses: Array.from(box.poses), xs: Array.from(box.xs), ys: Array.from(box.ys) };
    let [contacts, energy, overlaps] = [0, 0, 0];
    for (let at = 0; at < guest.poses.length; at++) {
      const pose = turned(guest.poses[at], turns);
      const x = left + turnedX(guest.xs[at], guest.ys[at], turns);
      const y = top + turnedY(guest.xs[at], guest.ys[at], turns);
      if (poseAt(x, y) !== NONE) {
        overlaps++;
        continue;
      }
      both.poses.push(pose);
      both.xs.push(x);
      both.ys.push(y);
      for (let direction = 0; direction < 4; direction++) {
        const neighbour = poseAt(x + STEP_X[direction], y + STEP_Y[direction]);
        if (neighbour === NONE) continue;
        contacts++;
        energy += cache.energyOf(sideFacing(pose, direction), sideFacing(neighbour, opposite(direction)));
      }
    }
    const worth = BOUNDARY_ENERGY * contacts - energy - 2 * overlaps;
    const fits = contacts >= 0.6 * Math.sqrt(guest.poses.length) && overlaps <= guest.poses.length / 3;
    if (fits && worth > (best?.worth ?? 0)) best = { segment: both, worth };
  }
  return best?.segment;
}

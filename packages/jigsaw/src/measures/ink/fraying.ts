import { INK, type InkMaps } from "./ink-maps.js";

/** What cutting did to the seams, in pixels. */
export interface Fraying {
  /** The outer columns that cannot be trusted. */
  readonly frayed: number;
  /** The fewest and the most columns lost between two neighbours. A torn rim can show on both, which counts below 0. */
  readonly lost: readonly [number, number];
  /** How far neighbours may be out of line, even once they are aligned. 0 for a cut made by a computer. */
  readonly jitter: number;
}

/** The rows compared in judging the seams, at most. */
const BUDGET = 4_000_000;

/** Takes a known gap on trust, and otherwise judges the seams by how well their best partners fit. */
export function frayingOf(maps: InkMaps, gap: number): Fraying {
  if (gap > 0) return { frayed: 0, lost: [gap, gap], jitter: 0 };
  if (maps.width < 8 || areSeamsClean(maps)) return { frayed: 0, lost: [0, 0], jitter: 0 };
  const frayed = Math.min(Math.round(maps.stroke / 2), maps.width >> 3);
  return { frayed, lost: [Math.min(0, 1 - 2 * frayed), Math.ceil(maps.stroke)], jitter: 1 };
}

/** Whether the seams fit as well as inner cuts with a column missing. */
function areSeamsClean(maps: InkMaps): boolean {
  const cuts = [0.35, 0.5, 0.65].map((share) => Math.floor(share * maps.width));
  const inner = cuts.reduce((sum, x) => sum + bestMismatch(maps, x - 1, x + 1), 0) / cuts.length;
  return bestMismatch(maps, maps.width - 1, 0) <= inner;
}

/** From 0 to 1: how badly one column of the maps matches the other column of its best partner, averaged by ink. */
function bestMismatch(maps: InkMaps, x: number, otherX: number): number {
  const { marks, count, height } = maps;
  const step = Math.ceil(count / Math.max(8, BUDGET / (count * height)));
  let missed = 0;
  let total = 0;
  for (let map = 0; map < count; map += step) {
    const column = maps.columnAt(map, x);
    const inked: number[] = [];
    for (let y = 0; y < height; y++) if ((marks[column + y] >> INK) & 1) inked.push(y);
    let best = 1;
    for (let other = 0; other < count && inked.length > 0; other++) {
      const facing = maps.columnAt(other, otherX);
      let shared = 0;
      let theirs = 0;
      for (const y of inked) shared += (marks[facing + y] >> INK) & 1;
      for (let y = 0; y < height && shared > 0; y++) theirs += (marks[facing + y] >> INK) & 1;
      best = Math.min(best, 1 - (2 * shared) / (inked.length + theirs));
    }
    missed += best * inked.length;
    total += inked.length;
  }
  return total > 0 ? missed / total : 1;
}

import { NONE } from "../model/pose.js";
import { emptyRanking, offer, type Ranking } from "../model/ranking.js";

/** The distance of two nodes, the same both ways. It may give up, and return any value, once it passes `bound`. */
export type Distance = (node: number, other: number, bound: number) => number;

const NEIGHBOURS = 6;
const MOST_SWEEPS = 20;

/** A short path through all nodes, with free ends: the greedy matching of near neighbours, improved by 2-opt. */
export function shortPath(nodes: number, distance: Distance): number[] {
  const all = Array.from({ length: nodes }, (_, node) => node);
  const nearest = nearestAmong(all, nodes, distance);
  const links: number[][] = all.map(() => []);
  /** By end of a partial path: its other end. */
  const farEnd = Int32Array.from(all);

  // Link the cheapest pairs of ends, then rank the ends that are left among themselves.
  for (let ends = all, ranking = nearest, paths = nodes; paths > 1; ranking = nearestAmong(ends, nodes, distance)) {
    const { candidates, costs } = ranking;
    const slots = Array.from(candidates.keys()).filter((slot) => candidates[slot] !== NONE);
    for (const slot of slots.sort((a, b) => costs[a] - costs[b])) {
      const [node, other] = [Math.floor(slot / NEIGHBOURS), candidates[slot]];
      if (links[node].length === 2 || links[other].length === 2 || farEnd[node] === other) continue;
      links[node].push(other);
      links[other].push(node);
      const [first, last] = [farEnd[node], farEnd[other]];
      [farEnd[first], farEnd[last]] = [last, first];
      paths--;
    }
    ends = ends.filter((node) => links[node].length < 2);
  }

  const path = [links.findIndex(({ length }) => length < 2)];
  while (path.length < nodes) path.push(links[path[path.length - 1]].find((next) => next !== path.at(-2)) as number);
  // A reversal is tried only towards the path's end, so the path is turned round after each sweep.
  for (let sweep = 0, idle = 0; sweep < MOST_SWEEPS && idle < 2; sweep++, path.reverse())
    idle = reverseStretches(path, nearest, distance) ? 0 : idle + 1;
  return path;
}

function nearestAmong(members: readonly number[], nodes: number, distance: Distance): Ranking {
  const ranking = emptyRanking(nodes, NEIGHBOURS);
  const worstOf = (node: number): number => ranking.costs[(node + 1) * NEIGHBOURS - 1];
  // In steps round the list, so that every row soon has a bound.
  for (let step = 1; 2 * step <= members.length; step++) {
    for (const [at, node] of members.entries()) {
      const other = members[(at + step) % members.length];
      const cost = Math.fround(distance(node, other, Math.max(worstOf(node), worstOf(other))));
      offer(ranking, node, other, cost);
      offer(ranking, other, node, cost);
    }
  }
  return ranking;
}

/** Reverses each stretch whose far end fits better beside the node before it. Tells whether there was any. */
function reverseStretches(path: number[], { candidates, costs }: Ranking, distance: Distance): boolean {
  const places = new Int32Array(path.length);
  for (const [at, node] of path.entries()) places[node] = at;
  const after = (at: number, other: number): number => (at < path.length ? distance(path[at], other, Infinity) : 0);
  let hasChanged = false;
  for (let from = 0; from + 2 < path.length; from++) {
    const node = path[from];
    for (let slot = node * NEIGHBOURS; slot < (node + 1) * NEIGHBOURS && candidates[slot] !== NONE; slot++) {
      const to = places[candidates[slot]];
      if (to <= from + 1) continue;
      if (costs[slot] + after(to + 1, path[from + 1]) >= after(from + 1, node) + after(to + 1, path[to])) continue;
      for (const [at, moved] of path.slice(from + 1, to + 1).entries()) {
        path[to - at] = moved;
        places[moved] = to - at;
      }
      hasChanged = true;
    }
  }
  return hasChanged;
}

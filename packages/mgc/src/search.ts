import { type Kernel, reserve } from "./kernel.js";
import type { Candidates } from "./types.js";

/** A search index over some targets. A kernel holds one at a time. */
export interface TargetIndex {
  readonly targets: Int32Array;
  readonly depth: number;
}

export function buildIndex(kernel: Kernel, start: number, targets: Int32Array, depth: number): TargetIndex {
  const end = kernel.layOutIndex(start, targets.length, depth) >>> 0;
  const list = new Int32Array(reserve(kernel, end), start, targets.length);
  list.set(targets);
  list.sort();
  kernel.buildIndex(start, targets.length);
  return { targets, depth };
}

export function indexServes(index: TargetIndex, targets: Int32Array, depth: number): boolean {
  if (index.depth !== depth || index.targets.length !== targets.length) return false;
  return targets.every((target, i) => target === index.targets[i]);
}

/** Each query's best targets. */
export function searchIndex(kernel: Kernel, { depth }: TargetIndex, queries: Int32Array, epsilon: number): Candidates {
  const count = queries.length;
  const candidates = new Int32Array(count * depth);
  const scores = new Float32Array(count * depth);
  const rowAddress = kernel.rowAddress() >>> 0;
  const rowCandidates = new Int32Array(kernel.memory.buffer, rowAddress, depth);
  const rowScores = new Float32Array(kernel.memory.buffer, rowAddress + 4 * depth, depth);
  // Queries of like colour read the same targets, so taking them together spares the cache.
  const order = new Float64Array(count);
  for (let row = 0; row < count; row++) order[row] = kernel.homeOf(queries[row]) * count + row;
  order.sort();
  for (let i = 0; i < count; i++) {
    const home = Math.floor(order[i] / count);
    const row = order[i] - home * count;
    kernel.search(queries[row], home, epsilon);
    candidates.set(rowCandidates, row * depth);
    scores.set(rowScores, row * depth);
  }
  return { depth, candidates, scores };
}

import { checkedDepth, checkedEpsilon, checkIndex, countEdges, edgeList } from "./checks.js";
import { MgcError } from "./errors.js";
import { type Kernel, newKernel, recycle, reserve } from "./kernel.js";
import { fillMatrix, roomFor } from "./matrix.js";
import { buildIndex, indexServes, searchIndex, type TargetIndex } from "./search.js";
import type { BestOptions, Candidates, Edges, MatrixOptions } from "./types.js";

/** Lines pass through a window of about this many values, so the kernel never holds a second copy of them all. */
const WINDOW_VALUES = 16384;
const MAX_MAGNITUDE = 65536;

/** Edges of one length, ready to be scored against each other. Lower scores are better. */
export class EdgeSet {
  /** The number of edges. */
  readonly count: number;
  /** The pixels along each edge. */
  readonly length: number;
  #ownKernel: Kernel | undefined;
  readonly #recordsEnd: number;
  #index: TargetIndex | undefined;

  /** Copies what it needs from `edges`, in time and memory proportional to their size. */
  constructor(edges: Edges) {
    this.count = countEdges(edges);
    this.length = edges.length;
    this.#ownKernel = newKernel();
    this.#recordsEnd = this.#kernel.layOut(this.count, this.length) >>> 0;
    this.#load(edges, this.#recordsEnd);
  }

  /** The symmetric score, `oneWay(edge, other) + oneWay(other, edge)`, exactly the same both ways. */
  score(edge: number, other: number): number {
    return this.#kernelFor(edge, other).score(edge, other);
  }

  /** How far `to` is from what `from` predicts: the sum over pixels of the squared Mahalanobis distance. */
  oneWay(from: number, to: number): number {
    return this.#kernelFor(from, to).oneWay(from, to);
  }

  /** Like `score`, but summing the distances and not their squares, which ranks true neighbours a little better. */
  scoreRoots(edge: number, other: number): number {
    return this.#kernelFor(edge, other).scoreRoots(edge, other);
  }

  /** Like `oneWay`, but summing the distances and not their squares. */
  oneWayRoots(from: number, to: number): number {
    return this.#kernelFor(from, to).oneWayRoots(from, to);
  }

  /**
   * Each query's best targets by `score`: exactly, unless `epsilon` is given. A row does not depend on the other queries.
   * The index of the last `targets` and `depth` is kept, so queries may come a few at a time.
   */
  best(options: BestOptions = {}): Candidates {
    const depth = checkedDepth(options.depth);
    const queries = edgeList(options.queries, this.count);
    const targets = edgeList(options.targets, this.count);
    if (!(this.#index && indexServes(this.#index, targets, depth))) {
      // Laying out a new index spoils the old one, even if there is then no memory for it.
      this.#index = undefined;
      this.#index = buildIndex(this.#kernel, this.#recordsEnd, targets, depth);
    }
    return searchIndex(this.#kernel, this.#index, queries, checkedEpsilon(options.epsilon));
  }

  /** The `score` of every query against every target, whatever their groups, with a row for each query. */
  matrix(options: MatrixOptions = {}): Float32Array {
    const queries = edgeList(options.queries, this.count);
    const targets = edgeList(options.targets, this.count);
    const scores = roomFor(queries.length, targets.length, options.out);
    fillMatrix(options.oneWay ? this.#kernel.oneWay : this.#kernel.score, queries, targets, scores);
    return scores;
  }

  /** Hands the set's WebAssembly memory on to a later set, without waiting for the garbage collector. */
  dispose(): void {
    if (this.#ownKernel) recycle(this.#ownKernel);
    this.#ownKernel = undefined;
  }

  get #kernel(): Kernel {
    if (this.#ownKernel) return this.#ownKernel;
    throw new MgcError("bad-edges", "The set was used after dispose(). Make a new one.");
  }

  #kernelFor(edge: number, other: number): Kernel {
    checkIndex(edge, this.count);
    checkIndex(other, this.count);
    return this.#kernel;
  }

  #load({ outer, inner, groups }: Edges, window: number): void {
    const lineValues = 3 * this.length;
    const batch = Math.ceil(WINDOW_VALUES / lineValues);
    const innerAt = window + 4 * batch * lineValues;
    const groupsAt = innerAt + 4 * batch * lineValues;
    const buffer = reserve(this.#kernel, groupsAt + 4 * batch);
    const groupWindow = new Int32Array(buffer, groupsAt, batch);
    for (let first = 0; first < this.count; first += batch) {
      const count = Math.min(batch, this.count - first);
      new Float32Array(buffer, window).set(outer.subarray(first * lineValues, (first + count) * lineValues));
      new Float32Array(buffer, innerAt).set(inner.subarray(first * lineValues, (first + count) * lineValues));
      for (let i = 0; i < count; i++) groupWindow[i] = groups ? groups[first + i] : first + i;
      const magnitude = this.#kernel.prepare(first, count, window, innerAt, groupsAt);
      if (!(magnitude <= MAX_MAGNITUDE)) {
        throw new MgcError("bad-edges", `A line holds a value of size ${magnitude}. Give colours in 8-bit units.`);
      }
    }
  }
}

import { MgcError } from "./errors.js";
import type { Edges } from "./types.js";

const MAX_LENGTH = 65536;
const MAX_DEPTH = 1024;
/** With these, the records and a search's index stay within 32-bit addresses. */
const MAX_EDGES = 2_000_000;
const MAX_PIXELS = 40_000_000;

/** The number of edges, once their arrays are known to agree. */
export function countEdges(edges: Edges): number {
  if (!(ArrayBuffer.isView(edges?.outer) && ArrayBuffer.isView(edges.inner))) {
    throw new MgcError("bad-edges", "Edges need { length, outer, inner }, with both lines as Float32Array.");
  }
  const { length, outer, inner, groups } = edges;
  if (!Number.isInteger(length) || length < 1 || length > MAX_LENGTH) {
    throw new MgcError("bad-edges", `The edge length is ${length}. Give a whole number from 1 to ${MAX_LENGTH}.`);
  }
  const count = outer.length / (3 * length);
  if (!Number.isInteger(count) || inner.length !== outer.length) {
    throw new MgcError(
      "bad-edges",
      `outer has ${outer.length} values and inner ${inner.length}. Give each ${3 * length} for every edge.`,
    );
  }
  if (groups && groups.length !== count) {
    throw new MgcError("bad-edges", `There are ${groups.length} groups for ${count} edges. Give one for each edge.`);
  }
  checkSize(count, length);
  return count;
}

export function checkSize(count: number, length: number): void {
  if (count > MAX_EDGES || count * length > MAX_PIXELS) {
    throw new MgcError(
      "too-large",
      `${count} edges of ${length} pixels are too many. Give at most ${MAX_EDGES} edges and ${MAX_PIXELS} pixels.`,
    );
  }
}

export function checkIndex(index: number, count: number): void {
  if (index >>> 0 !== index || index >= count) {
    throw new MgcError("bad-index", `There is no edge ${index}. Give a whole number from 0 to below ${count}.`);
  }
}

/** A private copy of a list of edges, or all of them. */
export function edgeList(list: ArrayLike<number> | undefined, count: number): Int32Array {
  if (list !== undefined && typeof list?.length !== "number") {
    throw new MgcError("bad-option", "queries and targets are lists of edges. Give an array or a typed array.");
  }
  if (list && list.length > MAX_EDGES) {
    throw new MgcError("too-large", `A list names ${list.length} edges. Give at most ${MAX_EDGES} at once.`);
  }
  const copy = new Int32Array(list ? list.length : count);
  for (let i = 0; i < copy.length; i++) {
    const edge = list ? list[i] : i;
    checkIndex(edge, count);
    copy[i] = edge;
  }
  return copy;
}

export function checkedDepth(depth: number = 8): number {
  if (!Number.isInteger(depth) || depth < 1 || depth > MAX_DEPTH) {
    throw new MgcError("bad-option", `The depth is ${depth}. Give a whole number from 1 to ${MAX_DEPTH}.`);
  }
  return depth;
}

export function checkedEpsilon(epsilon: number = 0): number {
  if (!(Number.isFinite(epsilon) && epsilon >= 0)) {
    throw new MgcError("bad-option", `epsilon is ${epsilon}. Give 0 for an exact search, or more for a quicker one.`);
  }
  return epsilon;
}

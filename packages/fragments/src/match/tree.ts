import quickselect from "quickselect";

const LEAF = 16;

/** A k-d tree for approximate nearest neighbours, searched best bin first (Beis and Lowe 1997). */
export class Tree {
  private readonly size: number;
  /** In the order of the leaves. */
  private readonly vectors: Float32Array;
  private readonly order: Int32Array;
  /** Node n has the children 2n and 2n + 1, and splits its range in the middle. */
  private readonly axes: Uint8Array;
  private readonly cuts: Float32Array;

  constructor(vectors: Float32Array, size: number) {
    const count = vectors.length / size;
    this.size = size;
    this.order = Int32Array.from({ length: count }, (_, index) => index);
    this.axes = new Uint8Array(4 * Math.ceil(count / LEAF) + 4);
    this.cuts = new Float32Array(this.axes.length);
    this.split(vectors, 1, 0, count);
    this.vectors = new Float32Array(vectors.length);
    for (let k = 0; k < count; k++) {
      for (let axis = 0; axis < size; axis++) this.vectors[k * size + axis] = vectors[this.order[k] * size + axis];
    }
  }

  /** Calls `visit` with the index and squared distance of each vector in the likeliest leaves that is within its last answer. */
  search(query: Float32Array, leaves: number, visit: (index: number, square: number) => number): void {
    const { size, vectors, axes, cuts, order } = this;
    let limit = Infinity;
    // Four numbers for each branch not taken: its bound, its node and its range.
    const pending = [0, 1, 0, order.length];
    for (let left = leaves; left > 0 && pending.length > 0; left--) {
      let best = 0;
      for (let at = 4; at < pending.length; at += 4) if (pending[at] < pending[best]) best = at;
      const bound = pending[best];
      let node = pending[best + 1] | 0;
      let from = pending[best + 2] | 0;
      let to = pending[best + 3] | 0;
      for (let k = 3; k >= 0; k--) pending[best + k] = pending[pending.length - 4 + k];
      pending.length -= 4;
      while (to - from > LEAF) {
        const middle = (from + to) >> 1;
        const side = query[axes[node]] - cuts[node];
        const further = bound + side * side;
        if (side < 0) {
          if (further < limit) pending.push(further, 2 * node + 1, middle, to);
          node = 2 * node;
          to = middle;
        } else {
          if (further < limit) pending.push(further, 2 * node, from, middle);
          node = 2 * node + 1;
          from = middle;
        }
      }
      for (let k = from; k < to; k++) {
        let square = 0;
        for (let axis = 0, at = k * size; axis < size; axis++, at++) {
          const difference = vectors[at] - query[axis];
          square += difference * difference;
        }
        if (square < limit) limit = visit(order[k], square);
      }
    }
  }

  private split(vectors: Float32Array, node: number, from: number, to: number): void {
    if (to - from <= LEAF) return;
    const { size, order } = this;
    const stride = Math.ceil((to - from) / 48);
    let widest = -1;
    for (let axis = 0; axis < size; axis++) {
      let [sum, squares, count] = [0, 0, 0];
      for (let k = from; k < to; k += stride, count++) {
        const value = vectors[order[k] * size + axis];
        sum += value;
        squares += value * value;
      }
      if (squares - (sum * sum) / count <= widest) continue;
      widest = squares - (sum * sum) / count;
      this.axes[node] = axis;
    }
    const middle = (from + to) >> 1;
    const axis = this.axes[node];
    quickselect(
      order as unknown as number[],
      middle,
      from,
      to - 1,
      (a, b) => vectors[a * size + axis] - vectors[b * size + axis],
    );
    this.cuts[node] = vectors[order[middle] * size + axis];
    this.split(vectors, 2 * node, from, middle);
    this.split(vectors, 2 * node + 1, middle, to);
  }
}

import { NONE } from "../model/pose.js";

/** Empty cells by priority, highest first: a binary heap that knows where each cell is in it. */
export class SlotQueue {
  size = 0;
  private readonly heap: Int32Array;
  private readonly positions: Int32Array;
  private readonly priorities: Float64Array;

  constructor(cells: number) {
    this.heap = new Int32Array(cells);
    this.positions = new Int32Array(cells).fill(NONE);
    this.priorities = new Float64Array(cells);
  }

  /** Adds a cell, or changes its priority. */
  set(cell: number, priority: number): void {
    this.priorities[cell] = priority;
    this.settle(cell, this.positions[cell] === NONE ? this.size++ : this.positions[cell]);
  }

  pop(): number {
    const top = this.heap[0];
    this.positions[top] = NONE;
    if (--this.size > 0) this.settle(this.heap[this.size], 0);
    return top;
  }

  clear(): void {
    while (this.size > 0) this.positions[this.heap[--this.size]] = NONE;
  }

  private settle(cell: number, start: number): void {
    const { heap, positions, priorities, size } = this;
    const priority = priorities[cell];
    let at = start;
    while (at > 0 && priorities[heap[(at - 1) >> 1]] < priority) {
      heap[at] = heap[(at - 1) >> 1];
      positions[heap[at]] = at;
      at = (at - 1) >> 1;
    }
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && priorities[heap[child + 1]] > priorities[heap[child]]) child++;
      if (priorities[heap[child]] <= priority) break;
      heap[at] = heap[child];
      positions[heap[at]] = at;
      at = child;
    }
    heap[at] = cell;
    positions[cell] = at;
  }
}

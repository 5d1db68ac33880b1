// Scores seams from the descriptions of their two sides.
import type { Kernel } from "./kernel.js";
import { CHANNELS } from "./network.js";

/** How finely a seam is searched. */
export interface Search {
  /** The steps in a side, and in a stretch of it, which has one shift. */
  readonly steps: number;
  readonly stretch: number;
  /** The most steps by which two sides may be out of line. Twice it, plus 1, is a multiple of 5. */
  readonly reach: number;
  /** The nats that a product of 1 stands for. */
  readonly unit: number;
  /** The nats that it costs to start one step out of line, and to change the shift by one. */
  readonly offset: number;
  readonly bend: number;
}

/** A stretch whose description has less energy than this, in nats, is blank. */
const BLANK = 0.05;

/** Holds one side, and a few others to try against it, in a kernel's memory. */
export class SeamScorer {
  private readonly kernel: Kernel;
  private readonly search: Search;
  private readonly stretches: number;
  private readonly shifts: number;
  private readonly own: number;
  private readonly inked: number;
  private readonly table: number;
  private readonly others: number;
  /** The bytes from one of the others to the next, which leaves blank paper between them. */
  private readonly pitch: number;

  constructor(kernel: Kernel, search: Search, slots: number) {
    const { steps, stretch, reach } = search;
    this.kernel = kernel;
    this.search = search;
    this.stretches = steps / stretch;
    this.shifts = 2 * reach + 1;
    this.pitch = CHANNELS * (steps + reach);
    this.own = kernel.allocate(2 * CHANNELS * steps);
    this.inked = kernel.allocate(this.stretches);
    this.table = kernel.allocate(4 * this.shifts * (this.stretches + 1));
    this.others = kernel.allocate(slots * this.pitch + CHANNELS * reach);
    const starts = new Float32Array(kernel.memory.buffer, this.table, this.shifts);
    starts.set(starts.map((_, at) => (-search.offset / search.unit) * Math.abs(at - reach)));
  }

  setOther(slot: number, description: Int8Array): void {
    const start = this.others + slot * this.pitch + CHANNELS * this.search.reach;
    new Int8Array(this.kernel.memory.buffer, start).set(description);
  }

  /** Two sides that face each other run opposite ways, so the own one is turned round. */
  setOwn(description: Int8Array): void {
    const { steps, stretch, unit } = this.search;
    const own = new Int16Array(this.kernel.memory.buffer, this.own, CHANNELS * steps);
    const inked = new Uint8Array(this.kernel.memory.buffer, this.inked, this.stretches);
    for (let step = 0, energy = 0; step < steps; step++) {
      const from = CHANNELS * (steps - 1 - step);
      for (let channel = 0; channel < CHANNELS; channel += 2) {
        const plus = description[from + channel];
        const minus = description[from + channel + 1];
        own[CHANNELS * step + channel] = plus;
        own[CHANNELS * step + channel + 1] = -minus;
        energy += plus * plus + minus * minus;
      }
      if ((step + 1) % stretch > 0) continue;
      inked[(step + 1) / stretch - 1] = Number(energy * unit > BLANK);
      energy = 0;
    }
  }

  /** The nats by which the own side and another are likelier joined than each beside blank paper. */
  gain(slot: number): number {
    const { stretch, unit, bend } = this.search;
    const { table, own, inked, stretches, shifts } = this;
    const other = this.others + slot * this.pitch;
    return unit * this.kernel.alignSeam(table, own, inked, other, stretches, stretch, shifts, bend / unit);
  }

  /** For the last seam scored, and each stretch along the other side: how many steps further on its match lies in it. */
  course(): Int32Array {
    const { stretches, shifts, search } = this;
    const course = new Int32Array(stretches);
    for (let stretch = stretches - 1, next = search.reach; stretch >= 0; stretch--) {
      const row = new Float32Array(this.kernel.memory.buffer, this.table + 4 * shifts * (stretch + 1), shifts);
      const pull = stretch === stretches - 1 ? 0 : search.bend / search.unit;
      const value = (at: number): number => row[at] - pull * Math.abs(at - next);
      let best = next;
      for (let at = 0; at < shifts; at++) if (value(at) > value(best)) best = at;
      course[stretch] = best - search.reach;
      next = best;
    }
    return course;
  }
}

/** Sums by key, for keys that are already well-mixed hashes. A `Map` of millions is slower and far larger. */
export class Tally {
  private readonly keys: Int32Array;
  /** By slot. */
  readonly sums: Float64Array;

  constructor(mostKeys: number) {
    const slots = 2 ** (32 - Math.clz32(1.25 * mostKeys));
    this.keys = new Int32Array(slots);
    this.sums = new Float64Array(slots);
  }

  /** The slot of a key, of which the lowest bit is ignored. A new key's sum is 0. */
  slotOf(key: number): number {
    const { keys } = this;
    const mark = key | 1;
    let slot = (key >>> 1) & (keys.length - 1);
    while (keys[slot] !== 0 && keys[slot] !== mark) slot = (slot + 1) & (keys.length - 1);
    keys[slot] = mark;
    return slot;
  }
}

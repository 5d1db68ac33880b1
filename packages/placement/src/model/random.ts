/** Returns numbers in [0, 1). */
export type Random = () => number;

/** A SplitMix-style generator. Each `stream` of one seed is an independent sequence. */
export function seededRandom(seed: number, stream = 0): Random {
  let state = mix(mix(seed | 0) + Math.imul(stream, 0x632be5ab));
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (mix(state) >>> 0) / 2 ** 32;
  };
}

/** Scrambles the bits of a 32-bit integer. */
export function mix(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
  return second ^ (second >>> 15);
}

/** The numbers from 0 to `count` - 1 in random order. */
export function permutation(count: number, random: Random): Int32Array {
  const order = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const j = Math.floor(random() * (i + 1));
    order[i] = order[j];
    order[j] = i;
  }
  return order;
}

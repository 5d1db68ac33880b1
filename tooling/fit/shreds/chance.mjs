/** The usual draws, from a source of numbers in [0, 1). */
export function drawsFrom(random) {
  const between = (low, high) => low + (high - low) * random();
  return {
    random,
    between,
    chance: (share) => random() < share,
    whole: (low, high) => Math.floor(between(low, high + 1)),
    pick: (items) => items[Math.floor(random() * items.length)],
    /** Bell-shaped, with a standard deviation of 1. */
    normal: () => 2 * (random() + random() + random() - 1.5),
  };
}

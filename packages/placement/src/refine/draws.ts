// The random choices that the refiner's moves share.
import type { Priors } from "../grow/chooser.js";
import type { Random } from "../model/random.js";
import type { Trial } from "./trial.js";

/** A whole number from `least` to `most`, each doubling equally likely. */
export const logUniform = (least: number, most: number, random: Random): number =>
  Math.floor(least * ((most + 1) / least) ** random());

export const anyOf = <Item>(items: readonly Item[], random: Random): Item => items[Math.floor(random() * items.length)];

export const noiseUpTo = (nats: number, random: Random): Priors => ({
  noise: nats * random(),
  salt: Math.floor(random() * 2 ** 30),
});

/** One of a side's candidates other than its partner, the better ones more often. */
export function drawCandidate({ cache, survey }: Trial, side: number, random: Random): number {
  const { candidates, depth } = cache.matches;
  let rank = logUniform(1, Math.min(depth, 6), random) - 1;
  if (candidates[side * depth + rank] === survey.bonds.partners[side]) rank = rank + 1 < depth ? rank + 1 : 0;
  return candidates[side * depth + rank];
}

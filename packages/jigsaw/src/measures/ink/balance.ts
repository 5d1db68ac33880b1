import { NONE, type Ranking } from "@puzzlewerk/placement";

const ROUNDS = 200;

/**
 * A price for each side such that exp(-cost - price - partner's price), with exp(frame evidence - price) for having
 * no partner, sums to 1 over each side's row (Sinkhorn's scaling). A side that suits many partners then counts for
 * little with each, and one that nothing else wants goes to the partner that is left.
 */
export function balancingPrices({ depth, candidates, costs }: Ranking, frameEvidence: Float32Array): Float64Array {
  const prices = Float64Array.from(frameEvidence, (frame, side) => Math.max(frame, -costs[side * depth] / 2));
  for (let round = 0; round < ROUNDS; round++) {
    const before = prices.slice();
    for (let side = 0; side < prices.length; side++) {
      let top = frameEvidence[side];
      let total = 1;
      for (let at = side * depth; at < (side + 1) * depth && candidates[at] !== NONE; at++) {
        const value = -costs[at] - before[candidates[at]];
        if (value > top) [total, top] = [1 + total * Math.exp(top - value), value];
        else if (value > top - 12) total += Math.exp(value - top);
      }
      // All sides move at once, so that their order cannot matter; a half step keeps two partners from overshooting.
      prices[side] = (before[side] + top + Math.log(total)) / 2;
    }
  }
  return prices;
}

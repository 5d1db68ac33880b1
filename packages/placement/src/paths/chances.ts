import type { Link } from "./links.js";

const ROUNDS = 60;

/**
 * The chance of each link, if a set of links that share no side is as likely as the exponential of its gains. By
 * belief propagation, which is exact where the rivalries form no loop.
 */
export function linkChances(strips: number, links: readonly Link[]): Float64Array {
  // Each link has an end at either side. A message is the log of the odds that the side's other links leave it free.
  const ends = Array.from({ length: 2 * strips }, (): number[] => []);
  links.forEach(({ side, other }, index) => {
    ends[side].push(2 * index);
    ends[other].push(2 * index + 1);
  });
  const messages = new Float64Array(2 * links.length);
  const claimOf = (end: number): number => links[end >> 1].gain + messages[end ^ 1];
  for (let round = 0; round < ROUNDS; round++) {
    for (const own of ends) {
      // The strongest claim is kept out of the sum, which it would swamp.
      const strongest = own.reduce((a, b) => (claimOf(b) > claimOf(a) ? b : a), own[0]);
      let top = 0;
      for (const end of own) if (end !== strongest) top = Math.max(top, claimOf(end));
      let rest = Math.exp(-top);
      for (const end of own) if (end !== strongest) rest += Math.exp(claimOf(end) - top);
      for (const end of own) {
        const others = top + Math.log(end === strongest ? rest : Math.max(1e-9, rest - Math.exp(claimOf(end) - top)));
        const all = end === strongest ? others : logSum(others, claimOf(strongest));
        messages[end] = (messages[end] - all) / 2;
      }
    }
  }
  return Float64Array.from(
    links,
    ({ gain }, at) => 1 / (1 + Math.exp(-gain - messages[2 * at] - messages[2 * at + 1])),
  );
}

const logSum = (a: number, b: number): number => Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));

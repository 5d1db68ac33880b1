import type { Board } from "../board.js";
import { lengthBonus } from "../length-bonus.js";
import type { Deduction } from "../strategy.js";
import { argueChain } from "./argue.js";
import { graphOf, type LinkKinds } from "./graph.js";
import { type Chain, chainsByLength } from "./search.js";

/** The scale's base, in tenths, for a loop and for an open chain. It may know only the loop. */
interface Bases {
  readonly loop: number;
  readonly open?: number;
}

/** On the scale, a loop removes candidates only outside its own cells. Those inside take an open chain. */
function asTheScaleSeesIt(chain: Chain): Chain {
  if (!chain.loop) return chain;
  const cells = chain.links.flatMap(({ from, to }) => [from.cells[0], to.cells[0]]);
  const outside = chain.eliminate.filter(({ cell }) => !cells.includes(cell));
  return outside.length > 0 ? { ...chain, eliminate: outside } : { ...chain, loop: false };
}

/** The chain that rates lowest. The scale counts the candidates on it, and twice one that it removes. */
function lowestRated(board: Board, kinds: LinkKinds, bases: Bases): Deduction[] {
  const shape = { minLinks: 2, maxLinks: Infinity, sameDigit: !kinds.houses };
  let best: { chain: Chain; tenths: number } | undefined;
  for (const batch of chainsByLength(graphOf(board, kinds), shape)) {
    const length = 2 * batch[0].links.length;
    for (const chain of batch.map(asTheScaleSeesIt)) {
      const base = chain.loop ? bases.loop : bases.open;
      if (!base) continue;
      const tenths = base + lengthBonus(chain.loop || chain.place.length > 0 ? length : length + 2);
      if (!best || tenths < best.tenths) best = { chain, tenths };
    }
    if (best && best.tenths <= bases.loop + lengthBonus(length + 2)) break;
  }
  if (!best) return [];
  const { chain, tenths } = best;
  return [
    { place: chain.place, eliminate: chain.eliminate, rating: tenths / 10, argue: (w) => argueChain(board, chain, w) },
  ];
}

export const ratedXChain = (board: Board): Deduction[] =>
  lowestRated(board, { houses: "cells" }, { loop: 65, open: 66 });

export const ratedXyChain = (board: Board): Deduction[] => lowestRated(board, { setSize: 1 }, { loop: 65 });

export const ratedAic = (board: Board): Deduction[] =>
  lowestRated(board, { houses: "cells", setSize: 1 }, { loop: 70, open: 70 });

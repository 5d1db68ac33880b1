import type { Candidate } from "../../model/candidate.js";
import type { Board } from "../board.js";
import type { Argument, Deduction, Strategy } from "../strategy.js";
import { argueChain } from "./argue.js";
import { graphOf, type LinkKinds } from "./graph.js";
import { type Chain, type ChainShape, chainsByLength } from "./search.js";

type Naming = (chain: Chain) => Argument["variant"];

const cellCount = ({ links }: Chain): number =>
  links.reduce((count, { from, to, set }) => count + (set?.cells.length ?? from.cells.length + to.cells.length - 1), 0);

/** Chains on ever richer links, shortest first. A position has thousands, so each must add a move to those before. */
function* chains(
  board: Board,
  stages: readonly LinkKinds[],
  shape: Partial<ChainShape>,
  name?: Naming,
): Iterable<Deduction> {
  const made = new Set<number>();
  const addsTo = (moves: readonly Candidate[], sign: number): boolean => {
    const before = made.size;
    for (const { cell, digit } of moves) made.add(sign * (board.geometry.size * cell + digit));
    return made.size > before;
  };
  for (const kinds of stages) {
    const graph = graphOf(board, kinds);
    for (const batch of chainsByLength(graph, { minLinks: 2, maxLinks: Infinity, sameDigit: true, ...shape })) {
      batch.sort((a, b) => cellCount(a) - cellCount(b) || b.eliminate.length - a.eliminate.length);
      for (const chain of batch) {
        const { place, eliminate } = chain;
        if (!addsTo(place, 1) && !addsTo(eliminate, -1)) continue;
        yield { place, eliminate, argue: (w) => ({ ...argueChain(board, chain, w), variant: name?.(chain) }) };
      }
    }
  }
}

export const xChain: Strategy = {
  title: { en: "X-Chain", de: "X-Kette" },
  idea: {
    en: "Houses where one digit has only two places link up, so that one end of the chain must hold it.",
    de: "Zeilen, Spalten und Boxen, in denen eine Zahl nur zwei Plätze hat, verketten sich, sodass sie an einem Ende stehen muss.",
  },
  find: (board) => chains(board, [{ houses: "cells" }], {}),
};

export const xyChain: Strategy = {
  title: { en: "XY-Chain", de: "XY-Kette" },
  idea: {
    en: "Cells with two candidates force one another, so that one end of the chain must hold a certain digit.",
    de: "Felder mit zwei Kandidaten erzwingen einander, sodass an einem Ende der Kette eine bestimmte Zahl stehen muss.",
  },
  find: (board) => chains(board, [{ setSize: 1 }], {}),
};

const ALS_AIC = { en: "Chain with almost locked sets", de: "Kette mit fast geschlossenen Gruppen" };

const nameAic: Naming = ({ links, loop }) => {
  if (loop) return { id: "loop", title: { en: "Continuous loop", de: "Geschlossene Schleife" } };
  if (links.some(({ set }) => set && set.cells.length > 1)) return { id: "als", title: ALS_AIC };
  if (links.every(({ from, to }) => from.cells.length + to.cells.length === 2)) return undefined;
  return { id: "grouped", title: { en: "Grouped chain", de: "Gruppierte Kette" } };
};

const CELLS_THEN_GROUPS: readonly LinkKinds[] = [
  { houses: "cells", setSize: 1 },
  { houses: "groups", setSize: 1 },
];
const ALL_LINKS: LinkKinds = { houses: "groups", setSize: 8 };

export const aic: Strategy = {
  title: { en: "Alternating inference chain", de: "Alternierende Schlusskette" },
  idea: {
    en: "A chain alternates between “if not this, then that” and “if this, then not that”, so that one of its ends is true.",
    de: "Eine Kette wechselt zwischen „wenn nicht dies, dann das“ und „wenn dies, dann nicht das“, sodass eines ihrer Enden stimmt.",
  },
  find: (board) => chains(board, CELLS_THEN_GROUPS, { sameDigit: false }, nameAic),
  findAll: (board) => chains(board, [...CELLS_THEN_GROUPS, ALL_LINKS], { sameDigit: false }, nameAic),
};

export const alsAic: Strategy = {
  title: ALS_AIC,
  idea: {
    en: "An alternating chain passes through sets of cells that have one candidate to spare.",
    de: "Eine alternierende Kette führt durch Feldergruppen, die einen Kandidaten zu viel haben.",
  },
  find: (board) => chains(board, [ALL_LINKS], { sameDigit: false }, nameAic),
};

const SETS: readonly LinkKinds[] = [{ setSize: 8 }];

export const alsXz: Strategy = {
  title: { en: "ALS-XZ", de: "ALS-XZ" },
  idea: {
    en: "Two sets of cells each have one candidate to spare, and share a digit that only one of them can hold.",
    de: "Zwei Feldergruppen haben je einen Kandidaten zu viel und teilen eine Zahl, die nur in einer von ihnen stehen kann.",
  },
  find: (board) => chains(board, SETS, { maxLinks: 2 }),
};

export const alsXyWing: Strategy = {
  title: { en: "ALS-XY-Wing", de: "ALS-XY-Wing" },
  idea: {
    en: "Three sets of cells each have one candidate to spare, and the middle one takes a digit from one of the others.",
    de: "Drei Feldergruppen haben je einen Kandidaten zu viel, und die mittlere nimmt einer der anderen eine Zahl weg.",
  },
  find: (board) => chains(board, SETS, { minLinks: 3, maxLinks: 3 }),
};

export const alsChain: Strategy = {
  title: { en: "ALS chain", de: "ALS-Kette" },
  idea: {
    en: "Sets of cells with one candidate to spare force one another, so that one end must hold a certain digit.",
    de: "Feldergruppen mit je einem Kandidaten zu viel erzwingen einander, sodass an einem Ende eine bestimmte Zahl stehen muss.",
  },
  find: (board) => chains(board, SETS, { minLinks: 3 }),
};

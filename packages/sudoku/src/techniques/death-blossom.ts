import { CellSet } from "../model/cell-set.js";
import { bitOf, digitsOf } from "../model/masks.js";
import type { Wording } from "../model/wording.js";
import type { Board } from "./board.js";
import { type AlmostLockedSet, graphOf, type LinkGraph, type StrongLink } from "./chains/graph.js";
import { type Argument, candidatesFor, highlight, linkOf, type Strategy } from "./strategy.js";

type Petal = StrongLink & { readonly set: AlmostLockedSet };

/** For each candidate, by its number, the sets that it would lock by taking that digit away; smallest first. */
function petalsByCandidate(graph: LinkGraph): Petal[][] {
  const petals: Petal[][] = Array.from({ length: graph.board.geometry.size ** 3 }, () => []);
  for (const node of graph.nodes) {
    for (const cell of node.victims.toArray())
      petals[graph.numberOf(cell, node.digit)].push(...(node.strong as Petal[]));
  }
  return petals;
}

function argueBlossom(board: Board, stem: number, petals: readonly Petal[], w: Wording): Argument {
  const { digit } = petals[0].to;
  const cases = petals.map(({ from, to, set }) =>
    w.say({
      en: `If it is ${w.digit(from.digit)}, that leaves ${w.digits(set.mask & ~bitOf(from.digit))} for ${w.cells(set.cells)}, with the ${w.digit(digit)} in ${w.anyCell(to.cells)}.`,
      de: `Bei ${w.digit(from.digit)} bleibt für ${w.cells(set.cells)} nur ${w.digits(set.mask & ~bitOf(from.digit))}, mit der ${w.digit(digit)} in ${w.anyCell(to.cells)}.`,
    }),
  );
  return {
    because: {
      en: `${w.cell(stem)} is ${w.anyDigit(board.masks[stem])}. ${cases.join(" ")} No cell that sees all these places can hold the ${w.digit(digit)}.`,
      de: `${w.cell(stem)} ist ${w.anyDigit(board.masks[stem])}. ${cases.join(" ")} Kein Feld, das all diese Plätze sieht, kann die ${w.digit(digit)} enthalten.`,
    },
    candidates: highlight(
      board.candidatesIn([...new Set([stem, ...petals.flatMap(({ set }) => set.cells)])], board.geometry.allDigits),
    ),
    links: petals.flatMap(({ from, to }) => [
      linkOf([stem], from.digit, from.cells, from.digit, false),
      linkOf(from.cells, from.digit, to.cells, digit, true),
    ]),
  };
}

export const deathBlossom: Strategy = {
  title: { en: "Death blossom", de: "Death Blossom" },
  idea: {
    en: "Each candidate of a cell locks a set of cells that had one to spare, and all those sets hold the same digit.",
    de: "Jeder Kandidat eines Felds legt eine Feldergruppe fest, die einen zu viel hatte, und all diese Gruppen enthalten dieselbe Zahl.",
  },
  *find(board) {
    const graph = graphOf(board, { setSize: 8 });
    const petals = petalsByCandidate(graph);
    const stems = board.geometry.cells
      .filter((cell) => board.masks[cell])
      .map((cell) => ({
        cell,
        digits: digitsOf(board.masks[cell]),
      }));
    for (const { cell: stem, digits } of stems.sort((a, b) => a.digits.length - b.digits.length)) {
      for (const digit of board.geometry.digits) {
        if (board.has(stem, digit)) continue;
        // Narrow the targets to those that some petal of each of the stem's digits sees.
        let targets = graph.cellsWith[digit];
        const options: Petal[][] = [];
        for (const own of digits) {
          if (targets.empty) break;
          const fitting = petals[graph.numberOf(stem, own)].filter(
            ({ to }) => to.digit === digit && to.victims.meets(targets),
          );
          targets = targets.and(fitting.reduce((all, { to }) => all.or(to.victims), new CellSet(0, 0, 0)));
          options.push(fitting);
        }
        // Pick the smallest petals for each target.
        while (!targets.empty) {
          const target = CellSet.of([targets.first]);
          const chosen = options.map((fitting) =>
            fitting
              .filter(({ to }) => to.victims.meets(target))
              .reduce((a, b) => (b.set.cells.length < a.set.cells.length ? b : a)),
          );
          const victims = chosen.reduce((all, { to }) => all.and(to.victims), graph.cellsWith[digit]);
          targets = targets.minus(victims);
          yield {
            eliminate: candidatesFor(victims.toArray(), digit),
            argue: (w) => argueBlossom(board, stem, chosen, w),
          };
        }
      }
    }
  },
};

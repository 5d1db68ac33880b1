import { CellSet } from "../model/cell-set.js";
import { range } from "../model/geometry.js";
import { bitOf, chooseMasks, countBits, digitsOf, select } from "../model/masks.js";
import type { Phrase } from "../model/phrase.js";
import type { Wording } from "../model/wording.js";
import type { Board } from "./board.js";
import { type Argument, candidatesFor, type Deduction, highlight, type Strategy, without } from "./strategy.js";

/** Base houses whose places for a digit lie in as many cover houses, apart from the fins. */
export interface Fish {
  readonly digit: number;
  readonly bases: readonly number[];
  readonly covers: readonly number[];
  readonly fins: readonly number[];
}

/** Rows across columns, and columns across rows. */
function directionsOf({ geometry: { size } }: Board): number[][][] {
  const [rows, columns] = [range(size), range(size).map((column) => size + column)];
  return [
    [rows, columns],
    [columns, rows],
  ];
}

export const FISH_NAMES: readonly string[] = ["", "", "X-Wing", "Swordfish", "Jellyfish", "Squirmbag", "Whale"];

export function argueFish(board: Board, { digit, bases, covers, fins }: Fish, w: Wording): Argument {
  const cells = [...new Set(bases.flatMap((base) => board.cellsWith(base, digit)))];
  const because = fins.length
    ? {
        en: `${w.houses(bases)} each need the digit ${w.digit(digit)}. Either it is in ${w.anyCell(fins)} (the fin), or all of them lie in ${w.houses(covers)} and leave no other ${w.digit(digit)} there. A cell that loses its ${w.digit(digit)} both ways cannot hold it.`,
        de: `${w.houses(bases)} brauchen je eine ${w.digit(digit)}. Entweder steht eine in ${w.anyCell(fins)} (der Flosse), oder alle liegen in ${w.houses(covers)} und lassen dort keine weitere ${w.digit(digit)} zu. Ein Feld, das die ${w.digit(digit)} in beiden Fällen verliert, kann sie nicht enthalten.`,
      }
    : {
        en: `In ${w.houses(bases)}, the ${w.digit(digit)} fits only in ${w.houses(covers)}. However it is arranged, that leaves no room for another ${w.digit(digit)} there.`,
        de: `In ${w.houses(bases)} passt die ${w.digit(digit)} nur in ${w.houses(covers)}. Wie sie auch verteilt ist: Für eine weitere ${w.digit(digit)} bleibt dort kein Platz.`,
      };
  return {
    because,
    houses: [...bases, ...covers],
    candidates: [
      ...highlight(candidatesFor(without(cells, fins), digit)),
      ...highlight(candidatesFor(fins, digit), "fin"),
    ],
  };
}

const cellsOutside = (board: Board, digit: number, houses: readonly number[], others: readonly number[]): number[] =>
  houses
    .flatMap((house) => board.cellsWith(house, digit))
    .filter((cell) => !board.geometry.housesOf[cell].some((house) => others.includes(house)));

function* plainFish(board: Board, size: number): Iterable<Deduction> {
  for (const digit of board.geometry.digits) {
    for (const [lines, crossing] of directionsOf(board)) {
      const places = lines.map((line) => board.placesOf(line, digit));
      for (const { members, union } of chooseMasks(places, size, size)) {
        const fish = { digit, bases: select(lines, members), covers: select(crossing, union), fins: [] };
        const eliminate = candidatesFor(cellsOutside(board, digit, fish.covers, fish.bases), digit);
        yield { eliminate, argue: (w) => argueFish(board, fish, w) };
      }
    }
  }
}

/** Fish with one or two crossing lines to spare, whose candidates there some cell sees all of. */
function* finnedShapes(board: Board, digit: number, size: number): Iterable<Fish> {
  for (const [lines, crossing] of directionsOf(board)) {
    const places = lines.map((line) => board.placesOf(line, digit));
    for (const { members, union } of chooseMasks(places, size, size + 2)) {
      const [bases, spare] = [select(lines, members), countBits(union) - size];
      if (spare < 1) continue;
      for (const choice of chooseMasks(digitsOf(union).map(bitOf), spare, spare)) {
        const fins = bases.flatMap((base) =>
          select(board.geometry.houses[base], board.placesOf(base, digit) & choice.union),
        );
        if (CellSet.seeingAll(board.geometry, fins).empty) continue;
        yield { digit, bases, covers: select(crossing, union & ~choice.union), fins };
      }
    }
  }
}

export const finnedFish: Strategy = {
  title: { en: "Finned fish", de: "Fisch mit Flosse" },
  idea: {
    en: "A digit would form an X-Wing, Swordfish or Jellyfish but for extra candidates in one box.",
    de: "Eine Zahl ergäbe einen X-Wing, Swordfish oder Jellyfish, wären da nicht weitere Kandidaten in einer Box.",
  },
  *find(board) {
    for (const size of [2, 3, 4]) {
      for (const digit of board.geometry.digits) {
        for (const fish of finnedShapes(board, digit, size)) {
          const victims = cellsOutside(board, digit, fish.covers, fish.bases).filter((cell) =>
            fish.fins.every((fin) => board.geometry.sees(cell, fin)),
          );
          yield {
            eliminate: candidatesFor(victims, digit),
            argue: (w) => ({ ...argueFish(board, fish, w), variant: finnedVariant(board, fish) }),
          };
        }
      }
    }
  },
};

function finnedVariant(board: Board, { digit, bases, fins }: Fish): Argument["variant"] {
  const name = FISH_NAMES[bases.length];
  return bases.some((base) => without(board.cellsWith(base, digit), fins).length < 2)
    ? { id: `sashimi-${name.toLowerCase()}`, title: { en: `Sashimi ${name}`, de: `Sashimi-${name}` } }
    : { id: `finned-${name.toLowerCase()}`, title: { en: `Finned ${name}`, de: `${name} mit Flosse` } };
}

const fishOfSize = (size: number, title: Phrase): Strategy => ({
  title,
  idea: {
    en: `In ${size} rows a digit fits only in the same ${size} columns, or the other way round.`,
    de: `In ${size} Zeilen passt eine Zahl nur in dieselben ${size} Spalten, oder umgekehrt.`,
  },
  find: (board) => plainFish(board, size),
});

export const xWing = /* @__PURE__ */ fishOfSize(2, { en: "X-Wing", de: "X-Wing (X-Methode)" });
export const swordfish = /* @__PURE__ */ fishOfSize(3, { en: "Swordfish", de: "Swordfish" });
export const jellyfish = /* @__PURE__ */ fishOfSize(4, { en: "Jellyfish", de: "Jellyfish" });

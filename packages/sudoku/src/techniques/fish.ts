import { HOUSES, HOUSES_OF } from "../model/geometry.js";
import { chooseMasks, countBits, select } from "../model/masks.js";
import type { Phrase, Wording } from "../model/wording.js";
import { type Board, DIGITS } from "./board.js";
import { type Argument, candidatesFor, type Deduction, highlight, type Strategy, without } from "./strategy.js";

/** Base houses whose places for a digit lie in as many cover houses, apart from the fins. */
export interface Fish {
  readonly digit: number;
  readonly bases: readonly number[];
  readonly covers: readonly number[];
  readonly fins: readonly number[];
}

const ROWS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const COLUMNS = [9, 10, 11, 12, 13, 14, 15, 16, 17];
const THIRDS = [0o7, 0o70, 0o700];
const DIRECTIONS = [
  [ROWS, COLUMNS],
  [COLUMNS, ROWS],
];

export const FISH_NAMES: readonly string[] = ["", "", "X-Wing", "Swordfish", "Jellyfish", "Squirmbag", "Whale"];

export function argueFish(board: Board, { digit, bases, covers, fins }: Fish, w: Wording): Argument {
  const cells = [...new Set(bases.flatMap((base) => board.cellsWith(base, digit)))];
  const because = fins.length
    ? {
        en: `${w.houses(bases)} each need the digit ${digit}. Either it is in ${w.anyCell(fins)} (the fin), or all of them lie in ${w.houses(covers)} and leave no other ${digit} there. A cell that loses its ${digit} both ways cannot hold it.`,
        de: `${w.houses(bases)} brauchen je eine ${digit}. Entweder steht eine in ${w.anyCell(fins)} (der Flosse), oder alle liegen in ${w.houses(covers)} und lassen dort keine weitere ${digit} zu. Ein Feld, das die ${digit} in beiden Fällen verliert, kann sie nicht enthalten.`,
      }
    : {
        en: `In ${w.houses(bases)}, the ${digit} fits only in ${w.houses(covers)}. However it is arranged, that leaves no room for another ${digit} there.`,
        de: `In ${w.houses(bases)} passt die ${digit} nur in ${w.houses(covers)}. Wie sie auch verteilt ist: Für eine weitere ${digit} bleibt dort kein Platz.`,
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
    .filter((cell) => !HOUSES_OF[cell].some((house) => others.includes(house)));

function* plainFish(board: Board, size: number): Iterable<Deduction> {
  for (const digit of DIGITS) {
    for (const [lines, crossing] of DIRECTIONS) {
      const places = lines.map((line) => board.placesOf(line, digit));
      for (const { members, union } of chooseMasks(places, size, size)) {
        const fish = { digit, bases: select(lines, members), covers: select(crossing, union), fins: [] };
        const eliminate = candidatesFor(cellsOutside(board, digit, fish.covers, fish.bases), digit);
        yield { eliminate, argue: (w) => argueFish(board, fish, w) };
      }
    }
  }
}

/** Fins share a box, so they lie in one third of the crossing lines, and so does a cover that loses candidates. */
function* finnedShapes(board: Board, digit: number, size: number): Iterable<Fish> {
  for (const [lines, crossing] of DIRECTIONS) {
    const places = lines.map((line) => board.placesOf(line, digit));
    for (const { members, union } of chooseMasks(places, size, size + 2)) {
      for (const third of THIRDS) {
        for (let spare = union & third; spare; spare = (spare - 1) & union & third) {
          const covered = union & ~spare;
          if (countBits(covered) !== size || !(covered & third)) continue;
          const finned = places.reduce((all, mask, line) => (mask & spare ? all | (1 << line) : all), 0) & members;
          if (!THIRDS.some((band) => !(finned & ~band))) continue;
          const [bases, covers] = [select(lines, members), select(crossing, covered)];
          yield { digit, bases, covers, fins: cellsOutside(board, digit, bases, covers) };
        }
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
      for (const digit of DIGITS) {
        for (const fish of finnedShapes(board, digit, size)) {
          const box = HOUSES[HOUSES_OF[fish.fins[0]][2]];
          const victims = cellsOutside(board, digit, fish.covers, fish.bases).filter((cell) => box.includes(cell));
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

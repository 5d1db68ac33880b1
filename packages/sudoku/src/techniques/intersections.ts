import { HOUSES, HOUSES_OF } from "../model/geometry.js";
import { countBits } from "../model/masks.js";
import type { Wording } from "../model/wording.js";
import { ALL_HOUSES, type Board, isBox, sharedHouses } from "./board.js";
import { type Argument, candidatesFor, type Deduction, highlight, type Strategy, without } from "./strategy.js";

/** A digit whose places in the `source` house all lie in the `target` house, which has `victims` besides. */
interface Lock {
  readonly digit: number;
  readonly source: number;
  readonly target: number;
  readonly cells: readonly number[];
  readonly victims: readonly number[];
}

function* locks(board: Board, fromBox: boolean): Iterable<Lock> {
  for (const source of ALL_HOUSES) {
    if (isBox(source) !== fromBox) continue;
    for (let digit = 1; digit <= 9; digit++) {
      const count = countBits(board.placesOf(source, digit));
      if (count < 2 || count > 3) continue;
      const cells = board.cellsWith(source, digit);
      for (const target of sharedHouses(cells)) {
        if (countBits(board.placesOf(target, digit)) === count) continue;
        yield { digit, source, target, cells, victims: without(board.cellsWith(target, digit), cells) };
      }
    }
  }
}

function argueLock({ digit, source, target, cells }: Lock, w: Wording): Argument {
  return {
    because: {
      en: `In ${w.house(source)}, the ${digit} can only go in ${w.anyCell(cells)}. Wherever it goes, it is also the ${digit} of ${w.house(target)}.`,
      de: `In ${w.house(source)} passt die ${digit} nur in ${w.anyCell(cells)}. In jedem Fall ist sie zugleich die ${digit} von ${w.house(target)}.`,
    },
    houses: [source, target],
    candidates: highlight(candidatesFor(cells, digit)),
  };
}

function* eliminations(board: Board, fromBox: boolean): Iterable<Deduction> {
  for (const lock of locks(board, fromBox)) {
    yield { eliminate: candidatesFor(lock.victims, lock.digit), argue: (w) => argueLock(lock, w) };
  }
}

/** Locks that leave the digit one place in another house of the source's kind, so that no pencil mark is needed. */
function* placements(board: Board, fromBox: boolean): Iterable<Deduction> {
  for (const lock of locks(board, fromBox)) {
    const { digit, source, target, victims } = lock;
    for (const house of new Set(victims.map((cell) => HOUSES_OF[cell][Math.floor(source / 9)]))) {
      const left = without(board.cellsWith(house, digit), HOUSES[target]);
      if (left.length !== 1) continue;
      yield {
        place: candidatesFor(left, digit),
        argue(w) {
          const { because, candidates } = argueLock(lock, w);
          return {
            because: {
              en: `${because.en} That leaves only ${w.cells(left)} for the ${digit} of ${w.house(house)}.`,
              de: `${because.de} Für die ${digit} in ${w.house(house)} bleibt damit nur ${w.cells(left)}.`,
            },
            houses: [source, target, house],
            candidates,
          };
        },
      };
    }
  }
}

export const pointing: Strategy = {
  title: { en: "Pointing", de: "Ausschließen durch eine Box" },
  idea: {
    en: "Within a box, a digit fits in only one row or column.",
    de: "Innerhalb einer Box passt eine Zahl nur in eine Zeile oder Spalte.",
  },
  find: (board) => eliminations(board, true),
};

export const claiming: Strategy = {
  title: { en: "Claiming", de: "Ausschließen durch eine Zeile oder Spalte" },
  idea: {
    en: "Within a row or column, a digit fits in only one box.",
    de: "Innerhalb einer Zeile oder Spalte passt eine Zahl nur in eine Box.",
  },
  find: (board) => eliminations(board, false),
};

export const directPointing: Strategy = {
  title: { en: "Direct pointing", de: "Direktes Ausschließen durch eine Box" },
  idea: {
    en: "Within a box, a digit fits in only one row or column, which leaves it one place in another box.",
    de: "Innerhalb einer Box passt eine Zahl nur in eine Zeile oder Spalte; in einer anderen Box bleibt ihr so nur ein Platz.",
  },
  find: (board) => placements(board, true),
};

export const directClaiming: Strategy = {
  title: { en: "Direct claiming", de: "Direktes Ausschließen durch eine Zeile oder Spalte" },
  idea: {
    en: "Within a row or column, a digit fits in only one box, which leaves it one place in a line beside it.",
    de: "Innerhalb einer Zeile oder Spalte passt eine Zahl nur in eine Box; in einer Nachbarlinie bleibt ihr so nur ein Platz.",
  },
  find: (board) => placements(board, false),
};

import { countBits } from "../model/masks.js";
import type { Wording } from "../model/wording.js";
import type { Board } from "./board.js";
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
  for (const source of board.geometry.scanOrder) {
    if (board.geometry.isBox(source) !== fromBox) continue;
    for (const digit of board.geometry.digits) {
      const count = countBits(board.placesOf(source, digit));
      if (count < 2 || count > board.geometry.overlap) continue;
      const cells = board.cellsWith(source, digit);
      for (const target of board.geometry.sharedHouses(cells)) {
        if (countBits(board.placesOf(target, digit)) === count) continue;
        yield { digit, source, target, cells, victims: without(board.cellsWith(target, digit), cells) };
      }
    }
  }
}

function argueLock({ digit, source, target, cells }: Lock, w: Wording): Argument {
  return {
    because: {
      en: `In ${w.house(source)}, the ${w.digit(digit)} can only go in ${w.anyCell(cells)}. Wherever it goes, it is also the ${w.digit(digit)} of ${w.house(target)}.`,
      de: `In ${w.house(source)} passt die ${w.digit(digit)} nur in ${w.anyCell(cells)}. In jedem Fall ist sie zugleich die ${w.digit(digit)} von ${w.house(target)}.`,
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

/** Under further rules, a cell can see all the places of a digit in a house without sharing one house with them. */
function* commonPeers(board: Board): Iterable<Deduction> {
  for (const house of board.geometry.scanOrder) {
    for (const digit of board.geometry.digits) {
      const cells = board.cellsWith(house, digit);
      if (cells.length < 2 || board.geometry.sharedHouses(cells).length > 1) continue;
      yield {
        eliminate: board.seenByAll(cells, digit),
        argue: (w) => ({
          variant: { id: "common-peers", title: { en: "Common peers", de: "Gemeinsam gesehene Felder" } },
          because: {
            en: `In ${w.house(house)}, the ${w.digit(digit)} can only go in ${w.anyCell(cells)}. No cell that the rules make differ from each of these can hold it.`,
            de: `In ${w.house(house)} passt die ${w.digit(digit)} nur in ${w.anyCell(cells)}. Kein Feld, das sich nach den Regeln von all diesen unterscheiden muss, kann sie enthalten.`,
          },
          houses: [house],
          candidates: highlight(candidatesFor(cells, digit)),
        }),
      };
    }
  }
}

/** Locks that leave the digit one place in another house of the source's kind, so that no pencil mark is needed. */
function* placements(board: Board, fromBox: boolean): Iterable<Deduction> {
  for (const lock of locks(board, fromBox)) {
    const { digit, source, target, victims } = lock;
    for (const house of new Set(
      victims.map((cell) => board.geometry.housesOf[cell][Math.min(2, Math.floor(source / board.geometry.size))]),
    )) {
      const left = without(board.cellsWith(house, digit), victims);
      if (left.length !== 1) continue;
      yield {
        place: candidatesFor(left, digit),
        argue(w) {
          const { because, candidates } = argueLock(lock, w);
          return {
            because: {
              en: `${because.en} That leaves only ${w.cells(left)} for the ${w.digit(digit)} of ${w.house(house)}.`,
              de: `${because.de} Für die ${w.digit(digit)} in ${w.house(house)} bleibt damit nur ${w.cells(left)}.`,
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
  *find(board) {
    yield* eliminations(board, true);
    if (!board.geometry.isPlain) yield* commonPeers(board);
  },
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

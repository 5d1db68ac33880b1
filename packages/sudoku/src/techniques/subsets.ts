import { bitOf, chooseMasks, countBits, isSingle, select } from "../model/masks.js";
import type { Phrase } from "../model/phrase.js";
import type { Wording } from "../model/wording.js";
import type { Board } from "./board.js";
import { type Argument, candidatesFor, type Deduction, highlight, type Strategy, without } from "./strategy.js";

/** As many cells as digits in one house, each digit bound to one of the cells. */
interface Subset {
  readonly house: number;
  readonly cells: readonly number[];
  readonly mask: number;
}

const PAIR_IN_BOX = { id: "box", title: { en: "Naked pair in a box", de: "Nacktes Paar in einer Box" } };
const PAIR_IN_LINE = {
  id: "line",
  title: { en: "Naked pair in a line", de: "Nacktes Paar in einer Zeile oder Spalte" },
};

function* nakedSubsets(board: Board, size: number): Iterable<Deduction> {
  for (const house of board.geometry.scanOrder) {
    const masks = board.geometry.houses[house].map((cell) => board.masks[cell]);
    for (const { members, union: mask } of chooseMasks(masks, size, size)) {
      const cells = select(board.geometry.houses[house], members);
      // Cells in both a box and a line clear the two at once.
      const victimsIn = (shared: number) => board.candidatesIn(without(board.geometry.houses[shared], cells), mask);
      const houses = board.geometry.sharedHouses(cells).filter((shared) => victimsIn(shared).length > 0);
      if (!houses.includes(house)) continue;
      const others = without([...new Set(houses.flatMap((shared) => board.geometry.houses[shared]))], cells);
      yield {
        eliminate: board.candidatesIn(others, mask),
        argue: (w) => ({
          variant:
            size > 2 ? undefined : houses.some((house) => board.geometry.isBox(house)) ? PAIR_IN_BOX : PAIR_IN_LINE,
          because: {
            en: `${w.cells(cells)} can only hold ${w.digits(mask)}. In whichever order, they use up these digits for ${w.houses(houses)}.`,
            de: `In ${w.cells(cells)} passen nur ${w.digits(mask)}. Egal in welcher Reihenfolge: Für ${w.houses(houses)} sind diese Zahlen damit vergeben.`,
          },
          houses,
          candidates: highlight(board.candidatesIn(cells, mask)),
        }),
      };
    }
  }
}

function* hiddenSets(board: Board, size: number): Iterable<Subset> {
  for (const house of board.geometry.scanOrder) {
    for (const { members, union } of chooseMasks(
      board.places.subarray(board.geometry.size * house, board.geometry.size * (house + 1)),
      size,
      size,
    )) {
      if (countBits(union) === size) yield { house, cells: select(board.geometry.houses[house], union), mask: members };
    }
  }
}

function argueHidden(board: Board, { house, cells, mask }: Subset, w: Wording): Argument {
  return {
    because: {
      en: `In ${w.house(house)}, the digits ${w.digits(mask)} fit only in ${w.cells(cells)}, so these cells have no room for any other.`,
      de: `In ${w.house(house)} passen die Zahlen ${w.digits(mask)} nur in ${w.cells(cells)}; für andere ist in diesen Feldern kein Platz.`,
    },
    houses: [house],
    candidates: highlight(board.candidatesIn(cells, mask)),
  };
}

function* hiddenSubsets(board: Board, size: number): Iterable<Deduction> {
  for (const subset of hiddenSets(board, size)) {
    const eliminate = board.candidatesIn(subset.cells, board.geometry.allDigits & ~subset.mask);
    yield { eliminate, argue: (w) => argueHidden(board, subset, w) };
  }
}

/** Hidden subsets that leave another digit one place in the same house. */
function* directHiddenSubsets(board: Board, size: number): Iterable<Deduction> {
  for (const subset of hiddenSets(board, size)) {
    const { house, cells, mask } = subset;
    for (const digit of board.geometry.digits) {
      if (mask & bitOf(digit) || isSingle(board.placesOf(house, digit))) continue;
      const left = without(board.cellsWith(house, digit), cells);
      if (left.length !== 1) continue;
      yield {
        place: candidatesFor(left, digit),
        argue(w) {
          const argument = argueHidden(board, subset, w);
          const because = {
            en: `${argument.because.en} That leaves only ${w.cells(left)} for the ${w.digit(digit)}.`,
            de: `${argument.because.de} Für die ${w.digit(digit)} bleibt damit nur ${w.cells(left)}.`,
          };
          return { ...argument, because };
        },
      };
    }
  }
}

const naked = (size: number, title: Phrase): Strategy => ({
  title,
  idea: {
    en: `In a row, column or box, ${size} cells have only ${size} candidates between them.`,
    de: `In einer Zeile, Spalte oder Box haben ${size} Felder zusammen nur ${size} Kandidaten.`,
  },
  find: (board) => nakedSubsets(board, size),
});

const hidden = (size: number, title: Phrase, find = hiddenSubsets): Strategy => ({
  title,
  idea: {
    en: `In a row, column or box, ${size} digits fit in only ${size} cells.`,
    de: `In einer Zeile, Spalte oder Box passen ${size} Zahlen nur in ${size} Felder.`,
  },
  find: (board) => find(board, size),
});

export const nakedPair = /* @__PURE__ */ naked(2, { en: "Naked pair", de: "Nacktes Paar" });
export const nakedTriple = /* @__PURE__ */ naked(3, { en: "Naked triple", de: "Nackter Dreier" });
export const nakedQuad = /* @__PURE__ */ naked(4, { en: "Naked quad", de: "Nackter Vierer" });
export const hiddenPair = /* @__PURE__ */ hidden(2, { en: "Hidden pair", de: "Verstecktes Paar" });
export const hiddenTriple = /* @__PURE__ */ hidden(3, { en: "Hidden triple", de: "Versteckter Dreier" });
export const hiddenQuad = /* @__PURE__ */ hidden(4, { en: "Hidden quad", de: "Versteckter Vierer" });
export const directHiddenPair = /* @__PURE__ */ hidden(
  2,
  { en: "Direct hidden pair", de: "Direktes verstecktes Paar" },
  directHiddenSubsets,
);
export const directHiddenTriple = /* @__PURE__ */ hidden(
  3,
  { en: "Direct hidden triple", de: "Direkter versteckter Dreier" },
  directHiddenSubsets,
);

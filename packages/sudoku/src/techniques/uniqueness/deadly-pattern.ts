import type { Candidate } from "../../model/candidate.js";
import { bitOf, chooseMasks, countBits, digitsOf, isSingle, lowestDigit, select } from "../../model/masks.js";
import type { Phrase } from "../../model/phrase.js";
import type { Wording } from "../../model/wording.js";
import type { Board } from "../board.js";
import { type Deduction, highlight, without } from "../strategy.js";

/**
 * Candidates that would allow a second solution if they allowed one. Since the puzzle has a single solution, one of the
 * extra candidates in the pattern's cells is true. Rectangles, loops and the bivalue grave all reason from this.
 */
export interface DeadlyPattern {
  /** The cells that have candidates besides the pattern's. */
  readonly roofs: readonly number[];
  /** For each roof, the mask of those extra candidates. */
  readonly extras: readonly number[];
  /** The cells to highlight. */
  readonly cells: readonly number[];
  readonly title: Phrase;
  /** The sentence that says why the pattern cannot stand. */
  threat(words: Wording): Phrase;
}

/** One way to use a deadly pattern, by its customary type. */
export interface Escape {
  readonly type: 1 | 2 | 3 | 4 | 5 | 6 | "hidden";
  readonly eliminate: readonly Candidate[];
  /** For type 3, the number of digits in the subset. */
  readonly size?: number;
  /** For type 3, the number of digits that the house lacks besides: they form a hidden subset. */
  readonly complement?: number;
  readonly houses?: readonly number[];
  readonly helpers?: readonly Candidate[];
  reason(words: Wording): Phrase;
}

export function deductionOf(board: Board, pattern: DeadlyPattern, way: Escape, rating?: number): Deduction {
  const { roofs, extras, cells, title } = pattern;
  return {
    eliminate: way.eliminate,
    rating,
    argue(w) {
      const [threat, reason] = [pattern.threat(w), way.reason(w)];
      const extrasOf = (cell: number): number => extras[roofs.indexOf(cell)] ?? 0;
      const [id, en, de] =
        way.type === "hidden"
          ? ["hidden", "hidden", "versteckt"]
          : [`type-${way.type}`, `type ${way.type}`, `Typ ${way.type}`];
      return {
        variant: {
          id: cells.some((cell) => board.digits[cell]) ? `avoidable-${id}` : id,
          title: { en: `${title.en} (${en})`, de: `${title.de} (${de})` },
        },
        because: { en: `${threat.en} ${reason.en}`, de: `${threat.de} ${reason.de}` },
        cells: [...cells, ...(way.helpers ?? []).map(({ cell }) => cell)],
        houses: way.houses,
        candidates: [
          ...highlight(cells.flatMap((cell) => board.candidatesIn([cell], ~extrasOf(cell)))),
          ...highlight(way.helpers ?? []),
          ...highlight(
            roofs.flatMap((cell) => board.candidatesIn([cell], extrasOf(cell))),
            "fin",
          ),
        ],
      };
    },
  };
}

/** Types 1 to 4: the escapes that hold for any deadly pattern. */
export function* commonEscapes(board: Board, { roofs, extras }: DeadlyPattern): Iterable<Escape> {
  const extra = extras.reduce((all, mask) => all | mask, 0);
  if (roofs.length === 0) return;
  if (roofs.length === 1) {
    yield {
      type: 1,
      eliminate: board.candidatesIn(roofs, ~extra),
      reason: (w) => ({
        en: `To prevent that, ${w.cells(roofs)} must be ${w.anyDigit(extra)}.`,
        de: `Um das zu verhindern, muss ${w.cells(roofs)} die ${w.anyDigit(extra)} sein.`,
      }),
    };
    return;
  }
  const houses = board.geometry.sharedHouses(roofs);
  if (isSingle(extra)) {
    yield {
      type: 2,
      eliminate: board.seenByAll(roofs, lowestDigit(extra)),
      reason: (w) => ({
        en: `To prevent that, ${w.anyCell(roofs)} must be ${w.digits(extra)}, and no cell that sees them all can be.`,
        de: `Um das zu verhindern, muss ${w.anyCell(roofs)} die ${w.digits(extra)} sein, also kein Feld, das sie alle sieht.`,
      }),
    };
  }
  for (const house of houses) {
    if (roofs.length === 2) yield* lockedDigitEscapes(board, roofs, extras, house);
    if (!isSingle(extra)) yield* subsetEscapes(board, roofs, extra, house);
  }
}

/** Type 4: one roof takes a digit of the pattern, so the other must take an extra. */
function* lockedDigitEscapes(
  board: Board,
  roofs: readonly number[],
  extras: readonly number[],
  house: number,
): Iterable<Escape> {
  const own = roofs.map((cell, index) => board.masks[cell] & ~extras[index]);
  for (const digit of digitsOf((own[0] | own[1]) & ~extras[0] & ~extras[1])) {
    if (without(board.cellsWith(house, digit), roofs).length > 0) continue;
    yield {
      type: 4,
      eliminate: roofs.flatMap((cell, index) => board.candidatesIn([cell], own[index] & ~bitOf(digit))),
      houses: [house],
      reason: (w) => ({
        en: `In ${w.house(house)}, the ${w.digit(digit)} must go in ${w.anyCell(roofs)}, and the other of the two must break the pattern.`,
        de: `In ${w.house(house)} muss die ${w.digit(digit)} in ${w.anyCell(roofs)} stehen, und das andere der beiden Felder muss das Muster brechen.`,
      }),
    };
  }
}

/** Type 3: the roofs act as one cell with the extra candidates, which completes a naked subset. */
function* subsetEscapes(board: Board, roofs: readonly number[], extra: number, house: number): Iterable<Escape> {
  const others = without(board.emptyCells(house), roofs);
  const masks = others.map((cell) => board.masks[cell] | extra);
  for (let size = countBits(extra); size <= others.length; size++) {
    for (const { members, union } of chooseMasks(masks, size - 1, size)) {
      const partners = select(others, members);
      const houses = board.geometry.sharedHouses([...roofs, ...partners]);
      const victims = without(
        [...new Set(houses.flatMap((shared) => board.geometry.houses[shared]))],
        [...roofs, ...partners],
      );
      yield {
        type: 3,
        size,
        complement: others.length + 2 - size,
        eliminate: board.candidatesIn(victims, union),
        houses,
        helpers: board.candidatesIn(partners, union),
        reason: (w) => ({
          en: `To prevent that, ${w.anyCell(roofs)} must be ${w.anyDigit(extra)}. Together with ${w.cells(partners)}, that uses up ${w.digits(union)} in ${w.houses(houses)}.`,
          de: `Um das zu verhindern, muss ${w.anyCell(roofs)} die ${w.anyDigit(extra)} sein. Zusammen mit ${w.cells(partners)} sind damit ${w.digits(union)} in ${w.houses(houses)} vergeben.`,
        }),
      };
    }
  }
}

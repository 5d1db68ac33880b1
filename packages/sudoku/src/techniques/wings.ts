import { bitOf, countBits, digitsOf, lowestDigit } from "../model/masks.js";
import type { Board } from "./board.js";
import { candidatesFor, type Deduction, highlight, linkOf, type Strategy } from "./strategy.js";

/** A pivot of `size` candidates that sees two pincers of two, with three digits between them. */
function* pivotWings(board: Board, size: number): Iterable<Deduction> {
  const { masks } = board;
  for (const pivot of board.geometry.cells) {
    if (countBits(masks[pivot]) !== size) continue;
    const pincers = board.geometry.peers[pivot].filter((cell) => countBits(masks[cell]) === 2);
    for (const a of pincers) {
      for (const b of pincers) {
        const [shared, all] = [masks[a] & masks[b], masks[a] | masks[b]];
        if (a >= b || countBits(all) !== 3 || masks[pivot] !== (size === 2 ? all & ~shared : all)) continue;
        const [x, y, z] = [masks[a] & ~shared, masks[b] & ~shared, shared].map(lowestDigit);
        const holders = size === 2 ? [a, b] : [pivot, a, b];
        yield {
          eliminate: board.seenByAll(holders, z),
          argue: (w) => ({
            because: {
              en: `${w.cell(pivot)} is ${w.anyDigit(masks[pivot])}. If it is ${w.digit(x)}, ${w.cell(a)} is ${w.digit(z)}; if it is ${w.digit(y)}, ${w.cell(b)} is ${w.digit(z)}. In every case the ${w.digit(z)} is in ${w.anyCell(holders)}, so no cell that sees each of these can hold it.`,
              de: `${w.cell(pivot)} ist ${w.anyDigit(masks[pivot])}. Bei ${w.digit(x)} ist ${w.cell(a)} die ${w.digit(z)}, bei ${w.digit(y)} ist ${w.cell(b)} die ${w.digit(z)}. In jedem Fall steht eine ${w.digit(z)} in ${w.anyCell(holders)}, also in keinem Feld, das sie alle sieht.`,
            },
            candidates: highlight(board.candidatesIn([pivot, a, b], all)),
            links: [linkOf([pivot], x, [a], x, false), linkOf([pivot], y, [b], y, false)],
          }),
        };
      }
    }
  }
}

export const xyWing: Strategy = {
  title: { en: "XY-Wing", de: "XY-Wing" },
  idea: {
    en: "A cell with two candidates sees two others, and either candidate forces the same digit into one of them.",
    de: "Ein Feld mit zwei Kandidaten sieht zwei weitere, und jeder seiner Kandidaten erzwingt in einem davon dieselbe Zahl.",
  },
  find: (board) => pivotWings(board, 2),
};

export const xyzWing: Strategy = {
  title: { en: "XYZ-Wing", de: "XYZ-Wing" },
  idea: {
    en: "A cell with three candidates sees two cells that have two of them each, and all three share a digit.",
    de: "Ein Feld mit drei Kandidaten sieht zwei Felder mit je zweien davon, und alle drei teilen eine Zahl.",
  },
  find: (board) => pivotWings(board, 3),
};

export const wWing: Strategy = {
  title: { en: "W-Wing", de: "W-Wing" },
  idea: {
    en: "Two cells have the same two candidates, and a house keeps them from both being one of those digits.",
    de: "Zwei Felder haben dieselben zwei Kandidaten, und eine Zeile, Spalte oder Box verhindert, dass beide dieselbe Zahl enthalten.",
  },
  *find(board) {
    const pairs = board.geometry.cells.filter((cell) => countBits(board.masks[cell]) === 2);
    for (const a of pairs) {
      for (const b of pairs) {
        if (a >= b || board.masks[a] !== board.masks[b] || board.geometry.sees(a, b)) continue;
        for (const digit of digitsOf(board.masks[a])) yield* bridges(board, a, b, digit);
      }
    }
  },
};

function* bridges(board: Board, a: number, b: number, digit: number): Iterable<Deduction> {
  const other = lowestDigit(board.masks[a] & ~bitOf(digit));
  const eliminate = board.seenByAll([a, b], other);
  if (eliminate.length === 0) return;
  for (const house of board.geometry.scanOrder) {
    const ends = board.cellsWith(house, digit);
    if (ends.length !== 2) continue;
    const [nearA, nearB] =
      board.geometry.sees(ends[0], a) && board.geometry.sees(ends[1], b) ? ends : ends.toReversed();
    if (!board.geometry.sees(nearA, a) || !board.geometry.sees(nearB, b)) continue;
    yield {
      eliminate,
      argue: (w) => ({
        because: {
          en: `${w.cells([a, b])} are each ${w.anyDigit(board.masks[a])}. They cannot both be ${w.digit(digit)}, as that would leave no place for it in ${w.house(house)} (${w.anyCell(ends)}). One of them is ${w.digit(other)}, and no cell that sees both can be.`,
          de: `${w.cells([a, b])} sind jeweils ${w.anyDigit(board.masks[a])}. Wären beide ${w.digit(digit)}, hätte die ${w.digit(digit)} in ${w.house(house)} (${w.anyCell(ends)}) keinen Platz mehr. Eines ist die ${w.digit(other)}, also kein Feld, das beide sieht.`,
        },
        houses: [house],
        candidates: highlight([...board.candidatesIn([a, b], board.masks[a]), ...candidatesFor(ends, digit)]),
        links: [
          linkOf([a], digit, [nearA], digit, false),
          linkOf([nearA], digit, [nearB], digit, true),
          linkOf([nearB], digit, [b], digit, false),
        ],
      }),
    };
  }
}

import { CellSet } from "../model/cell-set.js";
import { countBits } from "../model/masks.js";
import type { Board } from "./board.js";
import { type Deduction, highlight, type Strategy } from "./strategy.js";

/** Tries every way to fill the cells, less those that would leave a witness, which sees them all, without a digit. */
function exclude(board: Board, cells: readonly number[], witnesses: readonly number[]): Deduction {
  const { masks } = board;
  const possible = cells.map(() => 0);
  const chosen = cells.map(() => 0);
  const fill = (index: number, used: number): void => {
    for (const witness of witnesses) if (!(masks[witness] & ~used)) return;
    if (index === cells.length) {
      for (let at = 0; at < index; at++) possible[at] |= chosen[at];
      return;
    }
    let options = masks[cells[index]];
    for (let at = 0; at < index; at++) if (board.geometry.sees(cells[at], cells[index])) options &= ~chosen[at];
    for (; options; options &= options - 1) {
      chosen[index] = options & -options;
      fill(index + 1, used | chosen[index]);
    }
  };
  fill(0, 0);
  const eliminate = cells.flatMap((cell, index) => board.candidatesIn([cell], ~possible[index]));
  return {
    eliminate,
    argue(w) {
      const involved = witnesses.filter((cell) => !(masks[cell] & ~board.maskOf(cells)));
      const listed = w.any(involved.map((cell) => `${w.cell(cell)} (${w.eachDigit(masks[cell]).join("/")})`));
      const moves = w.any(eliminate.map(({ cell, digit }) => `${w.digit(digit)} in ${w.cell(cell)}`));
      return {
        because: {
          en: `Try every way to fill ${w.cells(cells)}. Each one with ${moves} repeats a digit in a house, or takes all the candidates of ${listed}.`,
          de: `Probiere jede Belegung von ${w.cells(cells)}. Jede mit ${moves} wiederholt eine Zahl oder nimmt ${listed} alle Kandidaten.`,
        },
        cells: [...cells, ...involved],
        candidates: highlight(board.candidatesIn(involved, board.geometry.allDigits)),
      };
    },
  };
}

/** Witnesses can only rule a digit out if they reach every candidate of all the other cells. */
function usefulWitnesses(board: Board, cells: readonly number[], witnesses: CellSet): number[] | undefined {
  const digits = board.maskOf(cells);
  const useful = witnesses.toArray().filter((cell) => !(board.masks[cell] & ~digits));
  if (useful.length < 2) return undefined;
  const reached = board.maskOf(useful);
  return cells.filter((cell) => board.masks[cell] & ~reached).length <= 1 ? useful : undefined;
}

function alignedExclusions(board: Board, size: number): Deduction[] {
  const open = board.geometry.cells.filter((cell) => countBits(board.masks[cell]) >= 2);
  const peers = open.map((cell) => CellSet.seeingAll(board.geometry, [cell]));
  const deductions: Deduction[] = [];
  const extend = (from: number, cells: readonly number[], witnesses: CellSet): void => {
    for (let index = from; index < open.length; index++) {
      const common = witnesses.and(peers[index]);
      if (common.size < 2) continue;
      const wider = [...cells, open[index]];
      if (wider.length < size) extend(index + 1, wider, common);
      const useful = wider.length === size && usefulWitnesses(board, wider, common);
      if (useful) deductions.push(exclude(board, wider, useful));
    }
  };
  extend(0, [], CellSet.of(open.filter((cell) => countBits(board.masks[cell]) <= size)));
  return deductions;
}

export const alignedPairExclusion: Strategy = {
  title: { en: "Aligned pair exclusion", de: "Paar-Ausschluss" },
  idea: {
    en: "Two cells cannot take two digits that are the only candidates of a cell that sees them both.",
    de: "Zwei Felder können nicht die zwei Zahlen enthalten, die die einzigen Kandidaten eines Felds sind, das beide sieht.",
  },
  find: (board) => alignedExclusions(board, 2),
};

export const alignedTripleExclusion: Strategy = {
  title: { en: "Aligned triple exclusion", de: "Dreier-Ausschluss" },
  idea: {
    en: "Three cells cannot take all the candidates of a cell that sees each of them.",
    de: "Drei Felder können nicht alle Kandidaten eines Felds enthalten, das jedes von ihnen sieht.",
  },
  find: (board) => alignedExclusions(board, 3),
};

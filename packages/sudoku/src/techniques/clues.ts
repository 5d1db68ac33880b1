// The techniques that reason from the clues of a puzzle's own rules, such as its cages.
import type { Candidate } from "../model/candidate.js";
import { BROKEN, type Constraint, type Pruner } from "../model/constraint.js";
import type { Geometry } from "../model/geometry.js";
import { bitOf, countBits, digitsOf, isSingle } from "../model/masks.js";
import type { Phrase } from "../model/phrase.js";
import type { Wording } from "../model/wording.js";
import type { Board } from "./board.js";
import type { Argument, Deduction, Strategy } from "./strategy.js";

/** The search for a way to fill a clue's cells gives up after this many tries, and takes it that there is one. */
const MOST_TRIES = 300;

const openClues = (board: Board): Constraint[] =>
  board.geometry.constraints.filter(({ pruner }) => pruner.cells.some((cell) => board.masks[cell]));

function argueClue(board: Board, clue: Constraint, ending: Phrase, w: Wording): Argument {
  const says = clue.says(w, board.fullMasks());
  return {
    variant: { id: clue.id, title: clue.title },
    because: { en: `${says.en} ${ending.en}`, de: `${says.de} ${ending.de}` },
    cells: clue.pruner.cells,
    houses: clue.impliedBy,
  };
}

const NO_FIT = { en: "Only some of the candidates fit that.", de: "Dazu passen nur manche der Kandidaten." };

function onlyWay(cell: number, w: Wording): Phrase {
  return { en: `That leaves one digit for ${w.cell(cell)}.`, de: `Damit bleibt für ${w.cell(cell)} nur eine Zahl.` };
}

/** What each clue rules out by itself. Those that fill a cell come first, then those of the fewest open cells. */
function prunings(board: Board, isWanted: (clue: Constraint) => boolean): Deduction[] {
  const found: [effort: number, Deduction][] = [];
  for (const clue of openClues(board).filter(isWanted)) {
    const { cells } = clue.pruner;
    const masks = board.fullMasks();
    clue.pruner.prune(masks);
    const eliminate = cells.flatMap((cell) => board.candidatesIn([cell], ~masks[cell]));
    const open = cells.filter((cell) => board.masks[cell]);
    if (open.length === 1 && isSingle(masks[open[0]])) {
      const place = board.candidatesIn(open, masks[open[0]]);
      found.push([0, { place, argue: (w) => argueClue(board, clue, onlyWay(open[0], w), w) }]);
    } else if (eliminate.length > 0) {
      const rating = clue.impliedBy && open.length > 2 ? 3.0 : undefined;
      found.push([open.length, { eliminate, rating, argue: (w) => argueClue(board, clue, NO_FIT, w) }]);
    }
  }
  return found.sort(([a], [b]) => a - b).map(([, deduction]) => deduction);
}

/** Whether the clue's cells can be filled from these masks, with different digits in peers. Spoils their masks. */
function canFill(geometry: Geometry, pruner: Pruner, masks: Int32Array, budget = { tries: MOST_TRIES }): boolean {
  const { cells } = pruner;
  if (budget.tries-- <= 0) return true;
  for (let left = Infinity; ; ) {
    for (const cell of cells) {
      if (isSingle(masks[cell]))
        for (const other of cells) if (geometry.sees(cell, other)) masks[other] &= ~masks[cell];
    }
    if (cells.some((cell) => !masks[cell]) || pruner.prune(masks) === BROKEN) return false;
    const count = cells.reduce((all, cell) => all + countBits(masks[cell]), 0);
    if (count === left) break;
    left = count;
  }
  const open = cells.find((cell) => !isSingle(masks[cell]));
  if (open === undefined) return true;
  const saved = cells.map((cell) => masks[cell]);
  return digitsOf(masks[open]).some((digit) => {
    for (const [at, cell] of cells.entries()) masks[cell] = saved[at];
    masks[open] = bitOf(digit);
    return canFill(geometry, pruner, masks, budget);
  });
}

/** The candidates, in a clue's cells or in sight of them, that leave no way to fill it. */
function exclusionsOf(board: Board, { pruner }: Constraint): Candidate[] {
  const { geometry } = board;
  const [start, masks] = [board.fullMasks(), board.fullMasks()];
  const open = pruner.cells.filter((cell) => board.masks[cell]);
  // Candidates that see the same cells share their answer, and one that a filling found before allows needs no search.
  const answers = new Map<string, boolean>();
  const fillings: number[][] = [];
  const excludes = ({ cell, digit }: Candidate): boolean => {
    const bit = bitOf(digit);
    const seen = open.filter((other) => start[other] & bit && geometry.sees(cell, other));
    const isInside = open.includes(cell);
    if (!isInside && seen.length === 0) return false;
    const limits = open.map((other) =>
      other === cell ? bit : seen.includes(other) ? start[other] & ~bit : start[other],
    );
    if (fillings.some((filling) => filling.every((mask, at) => mask & limits[at]))) return false;
    const key = limits.join();
    if (!answers.has(key)) {
      masks.set(start);
      for (const [at, other] of open.entries()) masks[other] = limits[at];
      answers.set(key, canFill(geometry, pruner, masks));
      if (answers.get(key)) fillings.push(open.map((other) => masks[other]));
    }
    return !answers.get(key);
  };
  const near = new Set(open.flatMap((cell) => [cell, ...geometry.peers[cell]]));
  return board.candidatesIn([...near], board.maskOf(open)).filter(excludes);
}

export const cageCombinations: Strategy = {
  title: { en: "Cage combinations", de: "Käfig-Kombinationen" },
  idea: {
    en: "Only some sets of digits add up to a cage's sum.",
    de: "Nur manche Zahlenkombinationen ergeben die Summe eines Käfigs.",
  },
  find: (board) => prunings(board, ({ id }) => id === "cage"),
};

export const clueRule: Strategy = {
  title: { en: "Rule of the puzzle", de: "Regel des Rätsels" },
  idea: {
    en: "One of the puzzle's own rules narrows the cells that it applies to.",
    de: "Eine der besonderen Regeln des Rätsels schränkt die Felder ein, für die sie gilt.",
  },
  find: (board) => prunings(board, ({ id, impliedBy }) => id !== "cage" && !impliedBy),
};

export const inniesOuties: Strategy = {
  title: { en: "Innies and outies", de: "Innen- und Außenfelder" },
  idea: {
    en: "Whole houses have a known sum, so their cages fix the sum of the cells that are left over or stick out.",
    de: "Ganze Zeilen, Spalten und Boxen haben eine bekannte Summe; ihre Käfige legen also die Summe der übrigen oder überstehenden Felder fest.",
  },
  find: (board) => prunings(board, ({ impliedBy }) => impliedBy !== undefined),
};

export const clueExclusion: Strategy = {
  title: { en: "Exclusion by a clue", de: "Ausschluss durch einen Hinweis" },
  idea: {
    en: "A candidate in or near a cage, line or other clue would leave no way to fill it.",
    de: "Ein Kandidat in oder nahe einem Käfig, einer Linie oder einem anderen Hinweis ließe keine Möglichkeit, ihn zu füllen.",
  },
  *find(board) {
    for (const clue of openClues(board)) {
      const eliminate = exclusionsOf(board, clue);
      yield {
        eliminate,
        rating: clue.impliedBy ? 4.2 : undefined,
        argue(w) {
          const moves = w.any(eliminate.map(({ cell, digit }) => `${w.digit(digit)} in ${w.cell(cell)}`));
          const argument = argueClue(
            board,
            clue,
            {
              en: `With ${moves}, no way to fill its cells would be left.`,
              de: `Mit ${moves} ließen sich diese Felder nicht mehr füllen.`,
            },
            w,
          );
          return { ...argument, variant: { id: clue.id } };
        },
      };
    }
  },
};

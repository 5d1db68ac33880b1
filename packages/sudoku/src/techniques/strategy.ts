import type { Candidate, Highlight, Link } from "../model/candidate.js";
import type { Phrase } from "../model/phrase.js";
import type { Wording } from "../model/wording.js";
import type { Board } from "./board.js";

/** Why a deduction holds. The step adds the conclusion. */
export interface Argument {
  readonly because: Phrase;
  /** The form of the technique, perhaps with a name of its own to replace the technique's title. */
  readonly variant?: { readonly id: string; readonly title?: Phrase };
  /** Default: the cells of the candidates. */
  readonly cells?: readonly number[];
  readonly houses?: readonly number[];
  readonly candidates?: readonly Highlight[];
  readonly links?: readonly Link[];
}

/** Moves that follow from a position. Words cost more than the finding, so they are made on demand. */
export interface Deduction {
  readonly place?: readonly Candidate[];
  readonly eliminate?: readonly Candidate[];
  /** The Sudoku Explainer rating, where it varies within the technique. */
  readonly rating?: number;
  /** Valid only until the board changes. */
  argue(words: Wording): Argument;
}

/** Lists deductions, simplest first. The list may hold ones without a move, and repeats: callers drop those. */
export type Finder = (board: Board) => Iterable<Deduction>;

/** How a technique is named and found: a row of the table. */
export interface Strategy {
  readonly title: Phrase;
  /** What to look for, in a sentence that gives no cell away. */
  readonly idea: Phrase;
  readonly find: Finder;
  /** For `find`, where the name also covers forms that an explanation leaves to a later row. */
  readonly findAll?: Finder;
  /** Whether the argument fails on a puzzle with several solutions. */
  readonly assumesUnique?: boolean;
}

export const highlight = (candidates: readonly Candidate[], role: Highlight["role"] = "pattern"): Highlight[] =>
  candidates.map(({ cell, digit }) => ({ cell, digit, role }));

export const candidatesFor = (cells: readonly number[], digit: number): Candidate[] =>
  cells.map((cell) => ({ cell, digit }));

export const without = <T>(items: readonly T[], unwanted: readonly T[]): T[] =>
  items.filter((item) => !unwanted.includes(item));

export const linkOf = (
  from: readonly number[],
  fromDigit: number,
  to: readonly number[],
  toDigit: number,
  strong: boolean,
): Link => ({ from: candidatesFor(from, fromDigit), to: candidatesFor(to, toDigit), strong });

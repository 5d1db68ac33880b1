// Every format is read into 81 cell texts: "." is empty, "5" a given, "+5" a player's digit and "159" pencil marks.
import { SudokuError } from "../model/errors.js";
import { cellName, classicGeometry } from "../model/geometry.js";
import { FEWEST_GIVENS, type Grid } from "../model/grid.js";

/** The characters that stand for an empty cell, as the inside of a regular expression's class. */
export const BLANKS = "0.*_xX?·•□–—\\-";

const BLANK = new RegExp(`^[${BLANKS}]?$`);
const CELL_CHARACTERS = new RegExp(`[1-9${BLANKS}]`, "g");

export const isBlank = (cell: string): boolean => BLANK.test(cell);

/** The share of a text's characters that could be cells. */
export const cellShare = (text: string): number => (text.match(CELL_CHARACTERS)?.length ?? 0) / text.length;

/** Cuts text in which each character is a cell. */
export const characterCells = (text: string): string[] => text.match(/\+[1-9]|./gsu) ?? [];

export function wrongCellCount(count: number, detail = ""): SudokuError {
  const read = `Read ${count} ${count === 1 ? "cell" : "cells"}${detail}`;
  return new SudokuError(
    "bad-grid",
    `${read}, but a grid has 9 rows of 9, or as many rows as columns. Write each empty cell as "." or "0".`,
  );
}

export function gridOfCells(cells: readonly string[]): Grid {
  if (cells.length !== 81) throw wrongCellCount(cells.length);
  const digits: number[] = new Array(81).fill(0);
  const givens: boolean[] = new Array(81).fill(false);
  let candidates: number[][] | undefined;
  cells.forEach((text, cell) => {
    if (/^[+u]?[1-9]$/.test(text)) {
      digits[cell] = Number(text.at(-1));
      givens[cell] = text.length === 1;
    } else if (/^[1-9]{2,9}$/.test(text) && new Set(text).size === text.length) {
      candidates ??= cells.map(() => []);
      candidates[cell] = [...text].map(Number).sort();
    } else if (!isBlank(text)) {
      const found = `${cellName(cell)} holds ${JSON.stringify(text.slice(0, 20))}`;
      throw new SudokuError("bad-grid", `${found}. Write a digit from 1 to 9, or "." for an empty cell.`, [cell]);
    }
  });
  return candidates ? withLoneCandidates({ digits, givens, candidates }) : { digits, givens };
}

/**
 * Among pencil marks, a given and a cell's last candidate look alike. It is a candidate if a peer still lists it,
 * unless too few givens would remain: then it is the marks that were never tidied.
 */
function withLoneCandidates(grid: Required<Pick<Grid, "digits" | "givens" | "candidates">>): Grid {
  const { digits, givens, candidates } = grid;
  const { cells, peers } = classicGeometry();
  const isLone = cells.map(
    (cell) => givens[cell] && peers[cell].some((peer) => candidates[peer].includes(digits[cell])),
  );
  if (cells.filter((cell) => givens[cell] && !isLone[cell]).length < FEWEST_GIVENS) return grid;
  return {
    digits: digits.map((digit, cell) => (isLone[cell] ? 0 : digit)),
    givens: givens.map((given, cell) => given && !isLone[cell]),
    candidates: candidates.map((marks, cell) => (isLone[cell] ? [digits[cell]] : marks)),
  };
}

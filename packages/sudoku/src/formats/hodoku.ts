// HoDoKu's library line is ":technique:digits:cells:erased candidates:eliminations:placements:extra".
// "+" marks a player's digit, and an erased candidate is written as its digit, row and column.
import { SudokuError } from "../model/errors.js";
import { classicGeometry } from "../model/geometry.js";
import { candidateMasks, type Grid, noCandidateLeft } from "../model/grid.js";
import { digitsOf } from "../model/masks.js";
import { characterCells, gridOfCells } from "./cells.js";

export const isHodokuLine = (text: string): boolean => /^:\d{4,5}(-\w+)?:[^:]*:/.test(text);

export function readHodoku(text: string): Grid {
  const [, , , cells, erased = ""] = text.split(":");
  const grid = gridOfCells(characterCells(cells));
  if (erased.trim() === "") return grid;
  const masks = candidateMasks(grid, classicGeometry());
  for (const entry of erased.trim().split(/\s+/)) {
    if (!/^[1-9]{3}$/.test(entry)) {
      const found = JSON.stringify(entry.slice(0, 20));
      throw new SudokuError("bad-grid", `${found} is no candidate. Write its digit, row and column, as in 436.`);
    }
    const [digit, row, column] = [...entry].map((character) => Number(character) - 1);
    const cell = 9 * row + column;
    if (masks[cell] === 1 << digit) throw noCandidateLeft(cell, classicGeometry());
    masks[cell] &= ~(1 << digit);
  }
  return { ...grid, candidates: Array.from(masks, digitsOf) };
}

export function writeHodoku(grid: Grid): string {
  const { digits, givens } = grid;
  const cells = digits.map((digit, cell) => (digit === 0 ? "." : givens[cell] ? digit : `+${digit}`));
  const allowed = candidateMasks({ digits, givens }, classicGeometry());
  const kept = candidateMasks(grid, classicGeometry());
  const erased = classicGeometry().cells.flatMap((cell) =>
    digitsOf(allowed[cell] & ~kept[cell]).map((digit) => `${digit}${Math.floor(cell / 9) + 1}${(cell % 9) + 1}`),
  );
  return `:0000:x:${cells.join("")}:${erased.sort().join(" ")}:::`;
}

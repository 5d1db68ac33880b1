// Digits that break a rule as they stand, with no look at the solution.
import { BROKEN, type Constraint } from "./constraint.js";
import { SudokuError } from "./errors.js";
import type { Geometry } from "./geometry.js";
import { bitOf } from "./masks.js";
import { Wording } from "./wording.js";

/** The clues that these digits cannot meet, whatever goes in the empty cells. */
export function brokenConstraints(digits: ArrayLike<number>, { constraints, allDigits }: Geometry): Constraint[] {
  const masks = Int32Array.from(digits, (digit) => (digit ? bitOf(digit) : allDigits));
  return constraints.filter(({ pruner, impliedBy }) => !impliedBy && pruner.prune(masks.slice()) === BROKEN);
}

/** Throws a `contradiction` that names the cells if peers hold the same digit, or a clue is broken. */
export function requireNoConflict(digits: ArrayLike<number>, geometry: Geometry, symbols?: string): void {
  const words = new Wording({}, geometry, symbols);
  const repeated = (cells: readonly number[], where: string): SudokuError => {
    const names = cells.map((cell) => words.cell(cell)).join(" and ");
    const message = `The digit ${words.digit(digits[cells[0]])} is repeated ${where}, at ${names}. Only one can be right.`;
    return new SudokuError("contradiction", message, cells);
  };
  for (const [house, cells] of geometry.houses.entries()) {
    let seen = 0;
    for (const cell of cells) {
      const digit = digits[cell];
      if (digit && seen & (1 << digit)) {
        throw repeated(
          cells.filter((other) => digits[other] === digit),
          `in ${words.house(house)}`,
        );
      }
      seen |= 1 << digit;
    }
  }
  for (const cell of geometry.cells) {
    const twin = geometry.extraPeers[cell].find((peer) => digits[cell] && digits[peer] === digits[cell]);
    if (twin !== undefined) throw repeated([cell, twin], "where the rules forbid it");
  }
  const [broken] = brokenConstraints(digits, geometry);
  if (broken)
    throw new SudokuError("contradiction", `${broken.says(words).en} That cannot be met.`, broken.pruner.cells);
}

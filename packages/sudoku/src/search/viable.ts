import type { Geometry } from "../model/geometry.js";
import { bitOf, digitsOf } from "../model/masks.js";
import { searchFor } from "./choose.js";

/** For each cell, the digits that it holds in at least one solution that keeps to the masks. All 0 if there is none. */
export function viableDigits(geometry: Geometry, digits: readonly number[], masks: Int32Array): Int32Array {
  const search = searchFor(geometry);
  const viable = new Int32Array(digits.length);
  const open = masks.slice();
  const addSolution = (marks: Int32Array): boolean => {
    const { count, solution } = search(digits, 1, marks);
    if (count > 0) for (const cell of geometry.cells) viable[cell] |= bitOf(solution[cell]);
    return count > 0;
  };
  if (!addSolution(open)) return viable;
  for (const cell of geometry.cells) {
    for (const digit of digitsOf(open[cell])) {
      if (!(viable[cell] & bitOf(digit)) && !addSolution(open.with(cell, bitOf(digit)))) open[cell] &= ~bitOf(digit);
    }
  }
  return viable;
}

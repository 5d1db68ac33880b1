import fc from "fast-check";
import { randomSolution } from "../src/generate/dig.js";
import { seededRandom, shuffled } from "../src/generate/random.js";
import { range } from "../src/model/geometry.js";

/** The example of Wikipedia's article on Sudoku. */
export const PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export const digitsIn = (line: string) => [...line].map((character) => Number(character) || 0);

/** Some cells of a random full grid, which is `solution`. */
export const partialGrids = (min: number, max: number) =>
  fc.tuple(fc.nat(), fc.integer({ min, max })).map(([seed, count]) => {
    const random = seededRandom(String(seed));
    const solution = [...randomSolution(random)];
    const kept = new Set(shuffled(range(81), random).slice(0, count));
    return { solution, digits: solution.map((digit, cell) => (kept.has(cell) ? digit : 0)) };
  });

export function thrown(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown.");
}

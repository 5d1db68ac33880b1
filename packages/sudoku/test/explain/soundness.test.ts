import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  applyStep,
  countSolutions,
  explain,
  fillCandidates,
  find,
  generate,
  solve,
  TECHNIQUES,
} from "../../src/index.js";
import { exampleOf, expectSound, faultsOf } from "./positions.js";

const UNIQUENESS = ["unique-rectangle", "unique-loop", "bug"];
const SINGLES = ["full-house", "hidden-single", "naked-single"];
const seeds = fc.nat();

describe("on generated puzzles", () => {
  test("every step is sound, and the steps lead to the solution", () => {
    const property = fc.property(seeds, (seed) => {
      const puzzle = generate({ seed });
      const solution = solve(puzzle).digits;
      const { steps, solved, grid } = explain(puzzle);
      let position = fillCandidates(puzzle);
      for (const step of steps) {
        expect(faultsOf(step, position, solution)).toEqual([]);
        position = applyStep(position, step);
      }
      expect([solved, grid.digits, position.digits]).toEqual([true, solution, solution]);
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test("no technique removes a true digit, whatever false candidates a player has erased", () => {
    const property = fc.property(seeds, fc.array(fc.nat(728), { maxLength: 150, size: "max" }), (seed, erased) => {
      const puzzle = generate({ seed, level: "master" });
      const solution = solve(puzzle).digits;
      const eliminate = erased
        .map((id) => ({ cell: Math.floor(id / 9), digit: (id % 9) + 1 }))
        .filter(({ cell, digit }) => solution[cell] !== digit);
      const position = applyStep(explain(puzzle, { techniques: SINGLES }).grid, { place: [], eliminate });
      for (const technique of TECHNIQUES) expectSound(find(position, technique), position, solution);
    });
    fc.assert(property, { seed: 2, numRuns: 10 });
  });
});

describe("with several solutions", () => {
  test("each step holds in all of them, and none assumes uniqueness", () => {
    const property = fc.property(seeds, fc.nat(), (seed, pick) => {
      const puzzle = generate({ seed });
      const givens = puzzle.digits.flatMap((digit, cell) => (digit ? cell : []));
      const digits = puzzle.digits.with(givens[pick % givens.length], 0);
      const withDigit = ({ cell, digit }) => digits.with(cell, digit).join("");
      const solutions = countSolutions(digits.join(""), { limit: 1e6 });
      const { steps, solved, grid } = explain(digits.join(""));
      expect([solutions > 1, solved]).toEqual([true, false]);
      for (const { place, eliminate } of steps) {
        for (const move of place) expect(countSolutions(withDigit(move), { limit: 1e6 })).toBe(solutions);
        for (const move of eliminate) expect(countSolutions(withDigit(move))).toBe(0);
      }
      expect(UNIQUENESS.flatMap((technique) => find(grid, technique))).toEqual([]);
    });
    fc.assert(property, { seed: 3, numRuns: 6 });
  });

  test("a rectangle is left alone once the digits no longer fix the solution", () => {
    const grid = fillCandidates(exampleOf("unique-rectangle/type-1"));
    const asMarks = {
      digits: Array(81).fill(0),
      givens: Array(81).fill(false),
      candidates: grid.candidates.map((marks, cell) => (grid.digits[cell] ? [grid.digits[cell]] : marks)),
    };
    expect(find(grid, "unique-rectangle")).not.toEqual([]);
    expect(find(asMarks, "unique-rectangle")).toEqual([]);
  });

  test("a player's digits count as givens if the givens alone are ambiguous", () => {
    const grid = exampleOf("unique-rectangle/avoidable-type-1");
    const avoidable = (position) =>
      find(position, "unique-rectangle").filter(({ variant }) => variant.startsWith("avoidable"));
    expect(avoidable(grid)).not.toEqual([]);
    expect(avoidable({ ...grid, givens: Array(81).fill(false) })).toEqual([]);
  });
});

import { describe, expect, test } from "vitest";
import {
  applyStep,
  check,
  countSolutions,
  drawSheets,
  fillCandidates,
  formatGrid,
  generate,
  hint,
  listSolutions,
  parseGrid,
  possibleDigits,
  solve,
} from "../src/index.js";
import { digitsIn, PUZZLE, SOLUTION, thrown } from "./samples.js";

const START = parseGrid(PUZZLE);
const TRUTH = digitsIn(SOLUTION);

describe("pencil marks", () => {
  test("a few are notes, which rule nothing out", () => {
    const noted = { ...START, candidates: START.digits.map((_, cell) => (cell === 2 || cell === 10 ? [2] : [])) };
    expect(hint(noted)).toEqual(hint(START));
    expect(check(noted).mistakes).toEqual([]);
    expect(check({ ...noted, marks: "candidates" }).mistakes).toMatchObject([{ cell: 2 }, { cell: 10 }]);
  });

  test("in a fully marked grid, an erased one is a mistake", () => {
    const marked = fillCandidates(START);
    expect(check({ ...marked, candidates: marked.candidates.with(2, [1, 2]) }).mistakes).toMatchObject([
      { kind: "erased-candidate", cell: 2, digit: 4 },
    ]);
  });
});

test("a hint for a cell is a path that ends there", () => {
  for (const cell of [2, 40, 78]) {
    const { path, step } = hint(START, { cell });
    expect(step).toBe(path[0]);
    expect(path.at(-1).place).toEqual([{ cell, digit: TRUTH[cell] }]);
    expect(check(path.reduce(applyStep, START)).mistakes).toEqual([]);
  }
  expect(hint(START, { cell: 40 }).path).toHaveLength(1);
  expect(hint(START, { cell: 0 })).toBeUndefined();
});

test("all solutions are listed, and their digits are the possible ones", () => {
  const open = `${".".repeat(14)}${PUZZLE.slice(14)}`;
  const solutions = listSolutions(open, { limit: 1000 });
  expect(solutions.length).toBeGreaterThan(2);
  expect(new Set(solutions.map((grid) => formatGrid(grid))).size).toBe(countSolutions(open, { limit: 1000 }));
  expect(listSolutions(open)).toHaveLength(2);
  expect(possibleDigits(open)).toEqual(
    TRUTH.map((_, cell) => [...new Set(solutions.map(({ digits }) => digits[cell]))].sort()),
  );
});

test("one seed gives each level a solution of its own", () => {
  const solutions = ["easy", "medium", "hard", "expert", undefined].flatMap((level) =>
    [1, 2, 3, 4, 5, 6].map((seed) => formatGrid(solve(generate({ seed, level })))),
  );
  expect(new Set(solutions).size).toBe(30);
});

test("what is plainly meant as an option is refused", () => {
  expect(thrown(() => generate({ difficulty: "easy" }))).toMatchObject({
    code: "bad-option",
    message: expect.stringContaining('"level"'),
  });
  expect(thrown(() => hint(PUZZLE, { langauge: "de" })).message).toContain('"language"');
  expect(generate({ seed: 1, theme: "dark" })).toEqual(generate({ seed: 1 }));
});

test("sheets take a trim size, page numbers and one ink", () => {
  const pages = drawSheets([START, solve(START)], { paper: "6x9", perPage: 1, firstPage: 7, blackOnly: true });
  expect(pages[1]).toMatch(/width="152.4mm".*class="page-number"[^>]*>8</);
  for (const [, colour] of pages[1].matchAll(/#([\da-f]{6})"/g)) expect(colour).toBe(colour.slice(0, 2).repeat(3));
});

import { describe, expect, test } from "vitest";
import { applyStep, check, explain, fillCandidates, find, generate, hint, solve } from "../../src/index.js";
import { exampleOf, position } from "./positions.js";

const puzzle = generate({ seed: "explain", level: "hard" });
const solution = solve(puzzle);
const empty = puzzle.digits.indexOf(0);
const failure = (code, message) =>
  expect.objectContaining({ name: "SudokuError", code, message: expect.stringMatching(message) });

const marked = fillCandidates(puzzle);
const choice = marked.candidates.findIndex((marks) => marks.length > 1);
const wrongDigit = marked.candidates[choice].find((digit) => digit !== solution.digits[choice]);
const miswritten = { ...puzzle, digits: puzzle.digits.with(choice, wrongDigit) };
const overErased = { ...marked, candidates: marked.candidates.with(choice, [wrongDigit]) };

describe("explain", () => {
  test("keeps to the chosen techniques, in their order", () => {
    const { steps, solved, grid } = explain(puzzle, { techniques: ["naked-single", "hidden-single"] });
    expect(solved).toBe(false);
    expect(new Set(steps.map(({ technique }) => technique))).toEqual(new Set(["naked-single", "hidden-single"]));
    expect(explain(grid).solved).toBe(true);
    const almost = { ...solution, digits: solution.digits.with(empty, 0) };
    expect(hint(almost).step.technique).toBe("full-house");
    expect(hint(almost, { techniques: ["naked-single", "full-house"] }).step.technique).toBe("naked-single");
  });

  test("has nothing to say about a solved or an empty grid", () => {
    expect(explain(solution)).toMatchObject({ steps: [], solved: true });
    expect(explain(".".repeat(81))).toMatchObject({ steps: [], solved: false });
    expect(hint(solution)).toBeUndefined();
  });

  test("gives plain data and leaves its input alone", () => {
    const before = structuredClone(marked);
    const { steps } = explain(marked);
    applyStep(marked, steps[0]);
    expect(JSON.parse(JSON.stringify(steps))).toEqual(steps);
    expect(marked).toEqual(before);
  });

  test("spells out the inner chains of a nested chain", () => {
    const { step } = hint(exampleOf("nested-forcing-chain"));
    expect(step.text).toMatch(/^Suppose r\dc\d is \d\. Then .*is not \d \[otherwise: .*left.*\].* That cannot be\./);
  });

  test("reports progress, and stops when aborted", () => {
    const reports = [];
    const { steps } = explain(puzzle, { onProgress: (progress) => reports.push(progress) });
    const total = marked.candidates.flat().length;
    expect([reports.length, reports[0], reports.at(-1)]).toEqual([
      steps.length + 1,
      { done: 0, total },
      { done: total, total },
    ]);
    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error("enough"));
    expect(() => explain(puzzle, { signal: controller.signal, onProgress })).toThrow("enough");
  });

  test("refuses to reason from a mistake", () => {
    expect(() => explain(miswritten)).toThrow(failure("no-solution", /wrong digit stands in r\dc\d/));
    expect(() => hint(overErased)).toThrow(failure("no-solution", /pencil marks of r\dc\d/));
    expect(() => hint(position({ givens: "r1c1=5 r1c9=5" }))).toThrow(failure("contradiction", /r1c1 and r1c9/));
    expect(() => hint(position({ marks: "r1c1=5 r1c9=5" }))).toThrow(failure("no-solution", /pencil marks/));
  });

  test("refuses bad options by name", () => {
    expect(() => explain(puzzle, { techniques: ["xwing"] })).toThrow(failure("bad-option", /"xwing".*x-wing/));
    expect(() => explain(puzzle, { techniques: "x-wing" })).toThrow(failure("bad-option", /array/));
    expect(() => find(puzzle, "toString")).toThrow(failure("bad-option", /technique/));
    expect(() => hint(puzzle, { language: "fr" })).toThrow(failure("bad-option", /en, de/));
    expect(() => check(puzzle, { notation: "a1" })).toThrow(failure("bad-option", /r1c5, e1/));
    expect(() => applyStep(puzzle, { place: [{ cell: 81, digit: 1 }], eliminate: [] })).toThrow(
      failure("bad-option", /0 to 80/),
    );
  });
});

test("a hint gives more away with each grade", () => {
  const grid = position({ givens: "r2c1=9 r3c8=9 r1c4=1 r1c6=2" });
  expect(hint(grid)).toEqual({
    where: { text: "Look at box 2.", houses: [19] },
    technique: { text: "Scanning in one direction: A digit has only one place left in a row, column or box." },
    step: explain(grid).steps[0],
  });
  expect(hint(grid, { language: "de" }).where.text).toBe("Sieh dir Box 2 an.");
});

describe("check", () => {
  test("finds a wrong digit that repeats nothing", () => {
    expect(check(miswritten)).toMatchObject({
      solved: false,
      mistakes: [{ kind: "wrong-digit", cell: choice, digit: wrongDigit }],
    });
  });

  test("finds an erased true candidate without naming it in the text", () => {
    const [mistake, ...others] = check(overErased).mistakes;
    expect([mistake, others]).toMatchObject([
      { kind: "erased-candidate", cell: choice, digit: solution.digits[choice] },
      [],
    ]);
    expect(mistake.text.replace(/r\dc\d/, "")).not.toMatch(/\d/);
  });

  test("accepts right work, finished or not, and cells without marks", () => {
    expect(check({ ...marked, candidates: marked.candidates.with(choice, []) })).toEqual({
      solved: false,
      mistakes: [],
    });
    expect(check(solution)).toEqual({ solved: true, mistakes: [] });
  });

  test("does not call a full grid with a wrong digit solved", () => {
    const { solved, mistakes } = check({ ...solution, digits: solution.digits.with(choice, wrongDigit) });
    expect([solved, mistakes.length]).toEqual([false, 1]);
  });

  test("needs a puzzle with one solution", () => {
    expect(() => check(".".repeat(81))).toThrow(failure("multiple-solutions", /more than one/));
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boardOf } from "../../src/explain/position.js";
import { seededRandom } from "../../src/generate/random.js";
import {
  applyStep,
  check,
  countSolutions,
  describeRules,
  drawGrid,
  explain,
  fillCandidates,
  find,
  findConflicts,
  formatGrid,
  generate,
  hint,
  listSolutions,
  parseGrid,
  rate,
  solve,
  TECHNIQUES,
} from "../../src/index.js";
import { RULE_KINDS } from "../../src/rules/table.js";
import { deepRefutation } from "../../src/techniques/forcing/deep.js";
import { candidateOf } from "../../src/techniques/forcing/incidence.js";
import { Propagator } from "../../src/techniques/forcing/propagator.js";
import { faultsOf } from "../explain/positions.js";
import { thrown } from "../samples.js";
import { PLAIN_RULES, viewOf } from "./plain-rules.js";

const gridOf = (digits, rules) => ({ digits, givens: digits.map(Boolean), rules });
const keysOf = (grids) => grids.map(({ digits }) => digits.join("")).sort();

/** Rules that a random grid meets. */
function rulesOf(name, size, seed) {
  const { value, draw } = PLAIN_RULES[name];
  const solution = solve(
    generate({ seed, rules: { size, ...(value && { [name]: value }) }, minGivens: size * size - 1 }),
  ).digits;
  return { solution, rules: { size, [name]: value ?? draw(viewOf(solution, seededRandom(`${seed}`))) } };
}

/** Holds each step of the explanation, and now and then the steps of the other techniques, against the solution. */
function expectSoundPath(puzzle, language = "en", others = []) {
  const solution = solve(puzzle).digits;
  const { steps, solved } = explain(puzzle, { language });
  let position = fillCandidates(puzzle);
  for (const [index, step] of steps.entries()) {
    const found = index === 5 ? others.flatMap((technique) => find(position, technique)) : [];
    expect([step, ...found].flatMap((own) => faultsOf(own, position, solution))).toEqual([]);
    if (language === "de") expect(step.text).not.toMatch(/\b(the|and|is|row|column)\b/);
    position = applyStep(position, step);
  }
  expect([solved, position.digits]).toEqual([true, solution]);
  return steps;
}

const OTHERS = TECHNIQUES.filter((name) => name !== "nested-forcing-chain");

test("every rule has a plain twin", () => {
  expect(Object.keys(PLAIN_RULES).sort()).toEqual(Object.keys(RULE_KINDS).sort());
});

describe.each(Object.keys(PLAIN_RULES))("%s", (name) => {
  const { holds } = PLAIN_RULES[name];
  // The smallest grids that these can fill.
  const size = name === "windoku" ? 9 : 6;

  test("leaves the solutions that its plain twin leaves", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { solution, rules } = rulesOf(name, size, seed);
      const random = seededRandom(`${seed} givens`);
      const digits = solution.map((digit) => (random(100) < (size === 9 ? 38 : 25) ? digit : 0));
      const all = listSolutions(gridOf(digits, { size }), { limit: 301 });
      fc.pre(all.length > 5 && all.length <= 300);
      const view = viewOf(solution);
      const meets = all.map((grid) =>
        holds(rules[name], { ...view, digits: grid.digits, at: (cells) => cells.map((cell) => grid.digits[cell]) }),
      );
      expect(keysOf(listSolutions(gridOf(digits, rules), { limit: 301 }))).toEqual(
        keysOf(all.filter((_, k) => meets[k])),
      );
      expect(all.slice(0, 10).map((grid) => findConflicts({ ...grid, rules }).length === 0)).toEqual(
        meets.slice(0, 10),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 3 });
  });

  test("no step removes a true digit", () => {
    for (const [seed, language] of ["en", "de"].entries()) {
      const { rules } = rulesOf(name, size, seed);
      expectSoundPath(
        generate({ seed, rules }),
        language,
        seed ? [] : OTHERS.filter((other) => size < 9 || other !== "complex-fish"),
      );
    }
  });

  test("is described, drawn, and kept by JSON and f-puzzles links", () => {
    const puzzle = generate({ seed: 2, rules: rulesOf(name, size, 2).rules, minGivens: size });
    expect(describeRules(puzzle.rules, { language: "de" }).rules).toMatchObject([{ rule: name }]);
    expect(drawGrid(puzzle)).not.toMatch(/NaN|undefined/);
    expect(parseGrid(formatGrid(puzzle, { format: "json" }))).toEqual(puzzle);
    expect(solve(formatGrid(puzzle, { format: "f-puzzles" })).digits).toEqual(solve(puzzle).digits);
  });
});

describe("harder puzzles", () => {
  test.each(["diagonal", "antiKnight", "disjointGroups", "arrows", "littleKillers", "thermometers"])(
    "no step removes a true digit under %s",
    (name) => {
      expectSoundPath(
        generate({ seed: 3, rules: rulesOf(name, 9, 3).rules, level: "hard" }),
        "en",
        OTHERS.slice(0, -5),
      );
    },
  );

  test("a killer is explained by cages, innies and outies, and says that its rating is adapted", () => {
    const killer = generate({ seed: 1, killer: true, level: "hard" });
    const used = expectSoundPath(killer).map(({ technique }) => technique);
    expect(used).toEqual(expect.arrayContaining(["cage-combinations", "innies-outies"]));
    expect(rate(killer)).toMatchObject({
      level: "hard",
      scale: "adapted",
      reason: expect.stringContaining("only classic"),
    });
  });

  test("chains nested to any depth refute only false candidates", () => {
    for (const seed of [1, 2, 3]) {
      const killer = generate({ seed, rules: { size: 6 }, killer: true });
      const board = boardOf(killer);
      const { assumption, size } = deepRefutation(board, new Propagator(board));
      const { cell, digit } = candidateOf(assumption, board.geometry);
      expect([solve(killer).digits[cell] === digit, size > 1]).toEqual([false, true]);
    }
  });

  test("the search's own sums leave the solutions that a plain check leaves", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const killer = generate({ seed, killer: true });
      const random = seededRandom(`${seed}`);
      const digits = solve(killer).digits.map((digit) => (random(100) < 36 ? digit : 0));
      const all = listSolutions(gridOf(digits), { limit: 2001 });
      fc.pre(all.length > 20 && all.length <= 2000);
      const cages = killer.rules.cages.filter(() => random(4) === 0);
      const meets = (grid) => PLAIN_RULES.cages.holds(cages, { at: (cells) => cells.map((cell) => grid.digits[cell]) });
      expect(keysOf(listSolutions(gridOf(digits, { cages }), { limit: 2001 }))).toEqual(keysOf(all.filter(meets)));
      expect(all.length).toBe(countSolutions(gridOf(digits), { limit: 2001 }));
    });
    fc.assert(property, { seed: 2, numRuns: 6 });
  });
});

describe("sizes and regions", () => {
  test("there are 288 grids of 4x4, and 48 with diagonals", () => {
    const count = (rules) => countSolutions(gridOf(Array(16).fill(0), { size: 4, ...rules }), { limit: 1000 });
    expect([count({}), count({ diagonal: "both" })]).toEqual([288, 48]);
  });

  test.each([
    { rules: { size: 4 } },
    { rules: { size: 6, box: { rows: 3, columns: 2 } } },
    { rules: { size: 7 }, irregular: true },
    { rules: { diagonal: "both" }, irregular: true, level: "hard" },
    { rules: { size: 6 }, irregular: true, killer: true },
    { rules: { size: 12 }, killer: true, level: "medium" },
    { rules: { size: 16 }, level: "medium" },
  ])("%j is generated unique, and explained", (options) => {
    const puzzle = generate({ seed: 5, ...options });
    expect(countSolutions(puzzle)).toBe(1);
    expectSoundPath(puzzle, "en", puzzle.digits.length < 81 ? OTHERS : []);
  });

  test("a 25x25 grid is solved, hinted at and checked", () => {
    const puzzle = generate({ seed: 1, rules: { size: 25 }, minGivens: 450 });
    const solution = solve(formatGrid(puzzle)).digits;
    const [{ cell, digit }] = hint(puzzle).step.place;
    expect(digit).toBe(solution[cell]);
    expect(check({ ...puzzle, digits: puzzle.digits.with(cell, (digit % 25) + 1) }).mistakes).toMatchObject([{ cell }]);
  });

  test.each([
    [{ fogOfWar: true }, '"fogOfWar" is not supported'],
    [{ size: 26 }, "rules.size"],
    [{ size: 7 }, "no boxes"],
    [{ cages: [{ cells: [0, 81], sum: 3 }] }, "rules.cages.0.cells.1"],
  ])("%j is refused", (rules, message) => {
    expect(thrown(() => solve(gridOf(Array(81).fill(0), rules)))).toMatchObject({
      code: "bad-grid",
      message: expect.stringContaining(message),
    });
  });
});

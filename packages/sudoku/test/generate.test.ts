import { expect, test } from "vitest";
import { countSolutions, explain, formatGrid, generate, LEVELS, rate, SYMMETRIES, TECHNIQUES } from "../src/index.js";
import { plainSearch } from "./plain-search.mjs";
import { thrown } from "./samples.js";

test("a seed gives one puzzle, and other seeds others", () => {
  expect(formatGrid(generate({ seed: 1 }))).toMatchInlineSnapshot(
    `".8...4.9.....1.7..6.2......5.8....4.....6..1.....29...85....93..37......4..1.2.5."`,
  );
  expect(generate({ seed: "1" })).toEqual(generate({ seed: 1 }));
  const seeds = [0, 1, -1, 1.5, 2 ** 32 + 1, "", "2026-01-01", "2026-01-02", undefined, undefined];
  expect(new Set(seeds.map((seed) => formatGrid(generate({ seed })))).size).toBe(seeds.length);
});

test("puzzles are unique, and no given is spare", () => {
  for (let seed = 0; seed < 15; seed++) {
    const { digits, givens } = generate({ seed });
    expect(plainSearch(digits, 2).count).toBe(1);
    const without = digits.flatMap((digit, cell) =>
      digit ? countSolutions({ digits: digits.with(cell, 0), givens }) : [],
    );
    expect(new Set(without)).toEqual(new Set([2]));
  }
});

const IMAGES = {
  none: [],
  "rotate-180": [(r, c) => [8 - r, 8 - c]],
  "rotate-90": [(r, c) => [8 - c, r]],
  "flip-left-right": [(r, c) => [r, 8 - c]],
  "flip-up-down": [(r, c) => [8 - r, c]],
  transpose: [(r, c) => [c, r]],
  full: [(r, c) => [c, r], (r, c) => [8 - r, c]],
};

test.each(SYMMETRIES)("the symmetry %s holds", (symmetry) => {
  const grid = generate({ seed: 2, symmetry });
  expect(countSolutions(grid)).toBe(1);
  for (const image of IMAGES[symmetry]) {
    const moved = grid.givens
      .map((_, cell) => image(Math.floor(cell / 9), cell % 9))
      .map(([r, c]) => grid.givens[9 * r + c]);
    expect(moved).toEqual(grid.givens);
  }
});

test.each(LEVELS)("the level %s is what rate says", (level) => {
  expect(rate(generate({ seed: 3, level })).level).toBe(level);
});

test.each(["full-house", "naked-single", "pointing", "x-wing", "xy-wing"])(
  "%s is used, and nothing harder",
  (technique) => {
    const used = explain(generate({ seed: 4, technique })).steps.map((step) => TECHNIQUES.indexOf(step.technique));
    expect(used).toContain(TECHNIQUES.indexOf(technique));
    expect(Math.max(...used)).toBe(Math.max(TECHNIQUES.indexOf(technique), 1));
  },
);

test("a list of techniques solves the puzzle, and lets a rare one in", () => {
  const techniques = ["hidden-single", "naked-single", "als-xy-wing"];
  const { steps, solved } = explain(generate({ seed: 7, technique: "als-xy-wing", techniques }), { techniques });
  expect([solved, steps.some((step) => step.technique === "als-xy-wing")]).toEqual([true, true]);
  const singles = { techniques: ["naked-single"] };
  expect(explain(generate({ seed: 8, ...singles }), singles).solved).toBe(true);
});

test("a level, a technique and a number of givens combine", () => {
  const grid = generate({ seed: 5, level: "hard", technique: "naked-pair", minGivens: 30 });
  expect(rate(grid).level).toBe("hard");
  expect(explain(grid).steps.map((step) => step.technique)).toContain("naked-pair");
  expect(grid.givens.filter(Boolean).length).toBeGreaterThanOrEqual(30);
});

test("a request that cannot be met ends after its attempts", () => {
  const progress = [];
  const error = thrown(() =>
    generate({ seed: 6, level: "extreme", minGivens: 78, attempts: 3, onProgress: (p) => progress.push(p) }),
  );
  expect(error).toMatchObject({
    code: "generation-failed",
    message: expect.stringContaining("level extreme, minGivens 78"),
  });
  expect(progress).toEqual([1, 2, 3].map((done) => ({ done, total: 3 })));
});

test.each(["direct-claiming", "jellyfish", "hidden-quad", "nishio", "template"])(
  "%s is refused at once, with a list that works",
  (technique) => {
    const { code, message } = thrown(() => generate({ technique, onProgress: () => expect.unreachable() }));
    expect(code).toBe("generation-failed");
    const techniques = /techniques (\S+,\S+)\.$/.exec(message)[1].split(",");
    const { steps } = explain(generate({ seed: 1, technique, techniques }), { techniques });
    expect(steps.map((step) => step.technique)).toContain(technique);
  },
);

test("an abort throws its reason", () => {
  const control = new AbortController();
  const options = {
    level: "extreme",
    minGivens: 78,
    signal: control.signal,
    onProgress: () => control.abort("enough"),
  };
  expect(thrown(() => generate(options))).toBe("enough");
});

test.each([
  { level: "tough" },
  { technique: "guess" },
  { symmetry: "spiral" },
  { minGivens: 16 },
  { attempts: 0 },
  { technique: "x-wing", techniques: ["pointing"] },
])("refuses %j", (options) => expect(thrown(() => generate(options))).toMatchObject({ code: "bad-option" }));

import fc from "fast-check";
import { expect, test } from "vitest";
import { boardOf } from "../../src/explain/position.js";
import { SCALE } from "../../src/explain/scale.js";
import { explain, generate, rate, solve } from "../../src/index.js";
import { ratedNestedChains } from "../../src/techniques/forcing/nested.js";
import { lengthBonus } from "../../src/techniques/length-bonus.js";
import { exampleOf } from "./positions.js";

// Generated puzzles. The figures are this package's own, pinned so that a change of scale is noticed.
test.each([
  [1.2, "easy", "hidden-single", ".7....9..5.......226..5..8...4..78...3...975.....364....31.........2.....1.3...67"],
  [1.5, "easy", "hidden-single", ".89.4.......9.........174..23.....1...8..2....4.5....34.....9.66...3..47.....92.."],
  [
    1.7,
    "medium",
    "direct-pointing",
    "9.7...8.41...6..7.....8..5..52.....9...42....3.......1..9...12.....15...5...4..3.",
  ],
  [2.3, "medium", "naked-single", ".584...6.....9..3.....5..1868.......3......5.7.......4...2.5....3.6....226..31.8."],
  [2.6, "hard", "pointing", "......6..852.....34......7.2..9..........3.58.13.459..9.6.........4.61......9..8."],
  [3.2, "hard", "x-wing", ".2.........65.19.37.......8...2.9......3.5.9.4...8...2......15..1...3.....5..8.79"],
  [4.2, "expert", "xy-wing", ".6.1.43..9..2.....2....75....9...6...3.......5.......7.....2.54...6...8..54.739.."],
  [
    4.5,
    "expert",
    "unique-rectangle",
    ".6..3..9.2....1....4....3.68....74...7.4..5.9.35.....7...1......8.9.....5.9.8.2..",
  ],
  [5.6, "expert", "bug", "...........7.9..8..1..7.4........1..25....87.6..1.5..2.2.8.......4..29.1.93.47..."],
  [6.6, "master", "x-chain", "..2.6...8.973......5...9.16........4..56.28........69.2..........8..1.5.....9...2"],
  [7.2, "master", "aic", "...5.....5...724..2....8..........54..36.7...4.92....69.....8....7...94..2..8.513"],
  [7.6, "extreme", "nishio", ".8.....9..248.....9...5.4..5....72.18..56.3.......1..42..1......6..4.7.......6.2."],
  [
    8.3,
    "extreme",
    "forcing-chain",
    ".7..1.5..5..69....2......3141.....7..29.5.3.....1..9........8.6.....4.5..5...6...",
  ],
  [
    9.0,
    "extreme",
    "dynamic-forcing-chain",
    "12...9...6.3..4.....53........5..81.......5.99.....6...6..3.14.2.4.7....8..1...5.",
  ],
])("%f is %s, by %s", (rating, level, technique, puzzle) => {
  expect(rate(puzzle)).toMatchObject({ rating, level, technique });
});

test("up to 4.4, the rating's technique is needed, and the ones before it suffice", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const puzzle = generate({ seed });
    const { rating, technique } = rate(puzzle);
    fc.pre(rating <= 4.4);
    const ladder = SCALE.map((rung) => rung.technique);
    const solvedBy = (count) => explain(puzzle, { techniques: ladder.slice(0, count) }).solved;
    expect([solvedBy(ladder.indexOf(technique)), solvedBy(ladder.indexOf(technique) + 1)]).toEqual([false, true]);
  });
  fc.assert(property, { seed: 5, numRuns: 30 });
});

test("up to 4.4, turning the grid and renaming the digits keeps the rating", () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 8 }), (seed, shift) => {
    const { digits } = generate({ seed });
    const { rating } = rate(digits.join(""));
    fc.pre(rating <= 4.4);
    const turned = digits.map((_, cell) => digits[9 * (8 - (cell % 9)) + Math.floor(cell / 9)]);
    expect(rate(turned.map((digit) => digit && ((digit + shift) % 9) + 1).join("")).rating).toBe(rating);
  });
  fc.assert(property, { seed: 6, numRuns: 30 });
});

test("a chain gains a tenth past each length of the scale", () => {
  expect([6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27].map(lengthBonus)).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
});

test("a nested chain rates from 9.5, with the weakest inner chains that work", () => {
  const [{ rating }] = ratedNestedChains(boardOf(exampleOf("nested-forcing-chain")));
  expect(rating).toBeGreaterThan(9.5);
  expect(rating).toBeLessThan(10.5);
});

test("the reason names the technique, in either language", () => {
  const puzzle = generate({ seed: 1, level: "easy" });
  expect(rate(puzzle).reason).toMatch(/^Hardest step needed: Hidden single\. /);
  expect(rate(puzzle, { language: "de" }).reason).toMatch(/^Schwerster nötiger Schritt: Versteckter Einer\. /);
  expect(rate(solve(puzzle))).toEqual({ rating: 0, level: "easy", reason: "The grid is already solved." });
});

test("a puzzle with several solutions has no rating", () => {
  expect(() => rate(`123${".".repeat(78)}`)).toThrow(expect.objectContaining({ code: "multiple-solutions" }));
});

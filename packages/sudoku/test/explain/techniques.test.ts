import { describe, expect, test } from "vitest";
import { fillCandidates, find, solve, TECHNIQUES } from "../../src/index.js";
import { EXAMPLES, expectSound, movesOf, position } from "./positions.js";

describe("each technique, on a position from a real puzzle", () => {
  test("has an example, unless it needs the clues of another rule", () => {
    expect([...new Set(EXAMPLES.map(({ technique }) => technique))]).toEqual(
      TECHNIQUES.filter((name) => !/^(cage|clue|innies)-/.test(name)),
    );
  });

  test.each(EXAMPLES)("$label", ({ technique, variant, moves, grid }) => {
    const steps = find(grid, technique);
    const german = find(grid, technique, { language: "de", notation: "e1" });
    expect(steps.map((step) => [step.variant, movesOf(step)])).toContainEqual([variant, moves]);
    expectSound([...steps, ...german], fillCandidates(grid), solve(grid).digits);
    expect(german.map(movesOf)).toEqual(steps.map(movesOf));
    for (const { text } of german) expect(text).not.toMatch(/r\dc\d|\b(the|and|is|row|column)\b/);
  });
});

describe("a pattern alone on an empty grid makes exactly its textbook moves", () => {
  const chain = "r1c1=12 r1c5=23 r5c5=34 r5c9=14";
  test.each([
    ["xy-wing", { marks: "r1c1=12 r1c5=13 r5c1=23" }, ["r5c5-3"]],
    ["xyz-wing", { marks: "r1c1=123 r1c5=13 r2c2=23" }, ["r1c2-3 r1c3-3"]],
    ["w-wing", { marks: "r1c1=12 r5c9=12", only: { 1: ["r1c5 r5c5"] } }, ["r1c9-2 r5c1-2"]],
    ["skyscraper", { only: { 7: ["r1c1 r1c4", "r5c1 r5c5"] } }, ["r2c5-7 r3c5-7 r4c4-7 r6c4-7"]],
    ["two-string-kite", { only: { 7: ["r1c2 r1c8", "r2c1 r8c1"] } }, ["r8c8-7"]],
    ["finned-fish", { only: { 7: ["r1c1 r1c4", "r5c1 r5c4 r5c5"] } }, ["r4c4-7 r6c4-7"]],
    ["xy-chain", { marks: chain }, ["r1c9-1 r5c1-1"]],
    ["als-xz", { marks: "r1c1=12 r1c5=23 r5c5=13" }, ["r5c1-1"]],
    ["als-xy-wing", { marks: "r1c1=12 r1c5=23 r5c5=34 r5c9=45 r9c9=15" }, ["r1c9-1 r9c1-1"]],
    ["x-wing", { only: { 7: ["r1c1 r1c4", "r5c1 r5c5"] } }, []],
  ])("%s", (technique, setup, moves) => {
    expect(find(position(setup), technique).map(movesOf)).toEqual(moves);
  });
});

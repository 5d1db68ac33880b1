import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EdgeSet } from "../src/index.js";
import { plainEdges, plainOneWay, plainScore } from "./plain.mjs";
import { recipes, sampleEdges } from "./samples.js";

const errorOf = (actual, expected) => Math.abs(actual - expected) / (expected + 1);

function worstError(edges) {
  const set = new EdgeSet(edges);
  const plain = plainEdges(edges);
  const errors = plain.flatMap((from, a) =>
    plain.flatMap((to, b) => [
      errorOf(set.oneWay(a, b), plainOneWay(from, to)),
      errorOf(set.oneWayRoots(a, b), plainOneWay(from, to, true)),
      errorOf(set.score(a, b), plainScore(from, to)),
      errorOf(set.scoreRoots(a, b), plainScore(from, to, true)),
    ]),
  );
  return Math.max(...errors);
}

describe("the matrix", () => {
  test("holds exactly the scores of its pairs, one way and both ways", () => {
    fc.assert(
      fc.property(recipes(30), fc.boolean(), (recipe, oneWay) => {
        const set = new EdgeSet(sampleEdges(recipe));
        const targets = [...Array(set.count).keys()];
        const queries = targets.filter((edge) => edge % 3 !== 1);
        const expected = queries.flatMap((query) => targets.map((to) => set[oneWay ? "oneWay" : "score"](query, to)));
        expect([...set.matrix({ queries, oneWay })]).toEqual(expected);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  test("fills the caller's array, if it is the right size", () => {
    const set = new EdgeSet(sampleEdges({ count: 5, length: 4, kinds: ["noise"], seed: 1 }));
    const out = new Float32Array(25).fill(7);
    expect(set.matrix({ out })).toBe(out);
    expect(out).toEqual(set.matrix());
    expect(() => set.matrix({ queries: [0], out })).toThrow(/Give it 5/);
  });
});

describe("bad edges", () => {
  const line = new Float32Array(12);
  const edges = { length: 2, outer: line, inner: line };
  test.each([
    ["bad-edges", /Float32Array/, () => new EdgeSet()],
    ["bad-edges", /length is 0/, () => new EdgeSet({ ...edges, length: 0 })],
    ["bad-edges", /12 values/, () => new EdgeSet({ ...edges, length: 3 })],
    ["bad-edges", /1 groups for 2/, () => new EdgeSet({ ...edges, groups: [0] })],
    ["bad-edges", /NaN/, () => new EdgeSet({ ...edges, inner: line.with(11, Number.NaN) })],
    ["bad-edges", /Infinity/, () => new EdgeSet({ ...edges, outer: line.with(1, -Infinity) })],
    ["bad-index", /no edge 2/, () => new EdgeSet(edges).score(0, 2)],
    ["bad-index", /no edge -1/, () => new EdgeSet(edges).best({ targets: [-1] })],
    ["bad-option", /depth is 0/, () => new EdgeSet(edges).best({ depth: 0 })],
    ["bad-option", /epsilon is -1/, () => new EdgeSet(edges).best({ epsilon: -1 })],
    ["bad-option", /lists of edges/, () => new EdgeSet(edges).best({ queries: 1 })],
    [
      "too-large",
      /use best/,
      () => new EdgeSet(edges).matrix({ queries: new Uint8Array(2e4), targets: new Uint8Array(2e4) }),
    ],
  ])("give %s: %s", (code, message, call) => {
    expect(call).toThrow(message);
    expect(call).toThrow(expect.objectContaining({ name: "MgcError", code }));
  });

  test("do not include having none", () => {
    const set = new EdgeSet({ length: 2, outer: new Float32Array(), inner: new Float32Array() });
    expect([set.best().candidates.length, set.matrix().length]).toEqual([0, 0]);
  });
});

describe("the score of a pair", () => {
  test("agrees with the plain twin, on flat, grey and saturated edges too", () => {
    fc.assert(
      fc.property(recipes(8), (recipe) => worstError(sampleEdges(recipe)) < 2e-4),
      { seed: 1, numRuns: 200 },
    );
  });

  test("agrees with the plain twin on whole strips", () => {
    const kinds = ["grey", "white", "smooth", "red"];
    expect(worstError(sampleEdges({ count: 8, length: 6001, kinds, seed: 5 }))).toBeLessThan(2e-4);
  });

  test("is exactly the same both ways", () => {
    const set = new EdgeSet(sampleEdges({ count: 20, length: 27, kinds: ["smooth", "noise"], seed: 2 }));
    for (let edge = 1; edge < 20; edge++) {
      expect(set.score(0, edge)).toBe(set.score(edge, 0));
      expect(set.scoreRoots(0, edge)).toBe(set.scoreRoots(edge, 0));
    }
  });

  test("matches a case worked by hand", () => {
    // With no gradient, S is (2I + 2J) / 9 for one pixel, so a step of (1, 1, 1) scores 3 × 9 / 8.
    const line = Float32Array.of(10, 10, 10, 11, 11, 11);
    expect(new EdgeSet({ length: 1, outer: line, inner: line }).oneWay(0, 1)).toBeCloseTo(27 / 8, 5);
  });
});

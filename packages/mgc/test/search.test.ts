import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { EdgeSet } from "../src/index.js";
import { newKernel } from "../src/kernel.js";
import { buildIndex } from "../src/search.js";
import { randomOf, recipes, sampleEdges } from "./samples.js";

const upTo = (count) => Array.from({ length: count }, (_, i) => i);

function fullScan(set, groups, { queries, targets, depth }) {
  const rows = queries.flatMap((query) => {
    const row = targets
      .filter((target) => groups[target] !== groups[query])
      .map((target) => [target, set.score(query, target)])
      .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
    return upTo(depth).map((rank) => row[rank] ?? [-1, Infinity]);
  });
  return {
    depth,
    candidates: Int32Array.from(rows, ([target]) => target),
    scores: Float32Array.from(rows, ([, score]) => score),
  };
}

describe("the pruned search", () => {
  test("gives exactly what a full scan gives", () => {
    const groupCounts = fc.constantFrom(1, 2, 3, 50, 100_000);
    fc.assert(
      fc.property(recipes(1500), fc.integer({ min: 1, max: 64 }), groupCounts, (recipe, depth, groupCount) => {
        const random = randomOf(recipe.seed + 1);
        const groups = upTo(recipe.count).map(() => Math.floor(random() ** 3 * groupCount));
        const set = new EdgeSet({ ...sampleEdges(recipe), groups });
        const queries = upTo(12).map(() => Math.floor(random() * recipe.count));
        const options = {
          queries,
          targets: upTo(recipe.count)
            .filter(() => random() < 0.8)
            .reverse(),
          depth,
        };
        expect(set.best(options)).toEqual(fullScan(set, groups, options));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test.each([
    ["long strips", { count: 60, length: 3001, kinds: ["flat", "smooth", "sky", "grey"], seed: 3 }],
    ["a deep tree", { count: 9000, length: 6, kinds: ["smooth", "sky", "noise"], seed: 4 }],
  ])("is exact for %s", (_, recipe) => {
    const set = new EdgeSet(sampleEdges(recipe));
    const options = { queries: upTo(40), targets: upTo(recipe.count), depth: 5 };
    expect(set.best(options)).toEqual(fullScan(set, upTo(recipe.count), options));
  });

  test("with an epsilon, misses only what scores nearly as much as a row's last", () => {
    const [count, depth, epsilon] = [900, 6, 2];
    const set = new EdgeSet(sampleEdges({ count, length: 12, kinds: ["smooth", "sky"], seed: 5 }));
    const [exact, quick] = [set.best({ depth }), set.best({ depth, epsilon })];
    const rowOf = (table, at) => table.subarray(at - (at % depth)).subarray(0, depth);
    const missed = upTo(count * depth).filter((at) => !rowOf(quick.candidates, at).includes(exact.candidates[at]));
    expect(missed.length).toBeGreaterThan(0);
    expect(missed.filter((at) => exact.scores[at] * (1 + epsilon) < rowOf(quick.scores, at).at(-1))).toEqual([]);
  });

  test("does not depend on how the queries are split, or on the calls between", () => {
    const set = new EdgeSet(sampleEdges({ count: 300, length: 12, kinds: ["sky", "flat", "smooth"], seed: 2 }));
    const whole = set.best();
    const head = set.best({ queries: upTo(77) });
    set.best({ targets: [5, 6], depth: 3 });
    set.best();
    set.matrix();
    const tail = set.best({ queries: upTo(300).slice(77) });
    expect([...head.candidates, ...tail.candidates]).toEqual([...whole.candidates]);
    expect([...head.scores, ...tail.scores]).toEqual([...whole.scores]);
  });

  test("lists a repeated target once, and pads when there are too few", () => {
    const set = new EdgeSet(sampleEdges({ count: 3, length: 4, kinds: ["white"], seed: 1 }));
    expect([...set.best({ queries: [0], targets: [2, 0, 2, 1], depth: 3 }).candidates]).toEqual([1, 2, -1]);
    expect([...set.best({ queries: [0], targets: [], depth: 2 }).scores]).toEqual([Infinity, Infinity]);
  });

  test.each(["white", "flat", "smooth"])("scores few pairs in full among 5,000 %s edges", (kind) => {
    const [count, length, depth] = [5000, 8, 8];
    const { outer, inner } = sampleEdges({ count, length, kinds: [kind], seed: 1 });
    const kernel = newKernel();
    const start = kernel.layOut(count, length);
    kernel.memory.grow(64);
    new Float32Array(kernel.memory.buffer, start).set([...outer, ...inner]);
    new Int32Array(kernel.memory.buffer, start + 8 * outer.length).set(upTo(count));
    kernel.prepare(0, count, start, start + 4 * outer.length, start + 8 * outer.length);
    buildIndex(kernel, start, Int32Array.from(upTo(count)), depth);
    const scored = upTo(100).reduce((sum, edge) => sum + kernel.search(edge, kernel.homeOf(edge), 0), 0);
    expect(scored / 100).toBeLessThan(count / 50);
  });
});

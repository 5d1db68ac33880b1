import fc from "fast-check";
import loadHighs from "highs";
import { expect, test } from "vitest";
import { missesOf } from "../../src/methods/axis-problem.js";
import { findBridges } from "../../src/methods/lp/bridges.js";
import { compileHighs } from "../../src/methods/lp/compile-highs.js";
import { assembleLp } from "../../src/methods/lp/lp.js";
import { startHighs } from "../../src/methods/lp/start-highs.js";
import { contextFor, syntheticPuzzle } from "../synthetic.js";

const solveAxis = await startHighs(await compileHighs());
const highs = await loadHighs();

const NODES = 9;
const node = fc.nat(NODES - 1);
const weight = fc.integer({ min: 1, max: 100 });
const link = fc.record({ tail: node, head: node, offset: fc.integer({ min: -3, max: 3 }), weight });

/** The paper's program: minimise Σ w·h, where h ≥ ±(x[head] - x[tail] - offset). */
function primalOptimum(links, pins) {
  const rows = links.flatMap(({ tail, head, offset }, k) => [
    `h${k} - x${head} + x${tail} >= ${-offset}`,
    `h${k} + x${head} - x${tail} >= ${offset}`,
  ]);
  const bounds = Array.from({ length: NODES }, (_, i) => (pins.has(i) ? `x${i} = ${pins.get(i)}` : `x${i} free`));
  const objective = links.map(({ weight }, k) => `${weight} h${k}`).join(" + ");
  return highs.solve(["Minimize", objective, "Subject To", ...rows, "Bounds", ...bounds, "End"].join("\n"))
    .ObjectiveValue;
}

test.each(["simplex", "ipm"])("the dual's prices, by %s, are whole and solve the textbook primal", (solver) => {
  const links = fc.array(
    link.filter(({ tail, head }) => tail !== head),
    { minLength: 1, maxLength: 30, size: "max" },
  );
  const pinned = fc.array(fc.tuple(node, fc.integer({ min: -50, max: 50 })), { maxLength: 4 });
  const property = fc.property(links, pinned, (links, pinned) => {
    const pins = new Map(pinned);
    const problem = {
      nodes: NODES,
      tails: Int32Array.from(links, ({ tail }) => tail),
      heads: Int32Array.from(links, ({ head }) => head),
      offsets: Float64Array.from(links, ({ offset }) => offset),
      weights: Float64Array.from(links, ({ weight }) => weight),
      pins,
    };
    const { coordinates } = solveAxis(problem, solver);
    const cost = missesOf(problem, coordinates).reduce((sum, miss, k) => sum + Math.abs(miss) * links[k].weight, 0);
    expect(cost).toBeCloseTo(primalOptimum(links, pins), 5);
    for (const [i, x] of pins) expect(coordinates[i]).toBeCloseTo(x, 9);
    for (const x of coordinates) expect(x).toBeCloseTo(Math.round(x), 9);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a bridge is an edge without which its ends fall apart", () => {
  const property = fc.property(
    fc.array(fc.record({ tail: node, head: node }), { maxLength: 14, size: "max" }),
    (edges) => {
      const apart = edges.map(({ tail, head }, k) => {
        const reached = new Set([tail]);
        for (const at of reached) {
          for (const edge of edges.toSpliced(k, 1)) {
            if (edge.tail === at || edge.head === at) reached.add(edge.tail).add(edge.head);
          }
        }
        return Number(!reached.has(head));
      });
      expect([...findBridges(NODES, edges)]).toEqual(apart);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

const noisy = syntheticPuzzle({
  cols: 10,
  rows: 9,
  orientations: 1,
  costOf: (isTrue, random) => (isTrue ? 1 + 2.2 * random() : 2 + 40 * random()),
});

function roundsOf(lp) {
  const rounds = [];
  const sizes = [];
  const measuring = (problem, solver) => {
    sizes[rounds.length] = problem.nodes;
    return solveAxis(problem, solver);
  };
  assembleLp(
    noisy.matches,
    contextFor(noisy.grid, { lp, solveAxis: measuring, report: ({ round }) => rounds.push(round) }),
  );
  return { rounds, sizes };
}

test("the constrained variant contracts components, and the free one keeps every piece apart", () => {
  const [free, constrained] = ["free", "constrained"].map((variant) => roundsOf({ variant }).sizes);
  expect(constrained[0]).toBe(free[0]);
  expect(constrained[1]).toBeLessThan(constrained[0] / 2);
  expect(free[1]).toBeGreaterThan(free[0] * 0.9);
});

test("residuals are whole, so epsilon matters only from 1 up", () => {
  const roundsAt = (epsilon) => roundsOf({ epsilon, selection: "all" }).rounds;
  expect(roundsAt(0.9)).toEqual(roundsAt(1e-5));
  expect(roundsAt(100)).not.toEqual(roundsAt(1e-5));
});

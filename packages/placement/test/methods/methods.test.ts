import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assembleGenetic } from "../../src/methods/genetic/genetic.js";
import { assembleLoops } from "../../src/methods/loop/loop.js";
import { compileHighs } from "../../src/methods/lp/compile-highs.js";
import { assembleLp } from "../../src/methods/lp/lp.js";
import { startHighs } from "../../src/methods/lp/start-highs.js";
import { assembleMst } from "../../src/methods/mst.js";
import { checkedPartners, clearCosts, contextFor, syntheticPuzzle } from "../synthetic.js";

const solveAxis = await startHighs(await compileHighs());
const lpWith = (lp) => (matches, context) => assembleLp(matches, { ...context, lp, solveAxis });

const METHODS = {
  mst: assembleMst,
  loop: assembleLoops,
  genetic: assembleGenetic,
  lp: lpWith({}),
  "lp, free, on all best matches": lpWith({ variant: "free", selection: "all" }),
  "lp, constrained, by interior point": lpWith({ variant: "constrained", solver: "ipm" }),
};

const AWKWARD_COSTS = {
  zero: () => 0,
  equal: () => 7,
  "few values": (_, random) => Math.floor(random() * 3),
  random: (_, random) => random(),
  "far apart": (_, random) => 10 ** (60 * random() - 30),
};

const orientations = fc.constantFrom(1, 2, 4);
const seed = fc.nat();

describe.each(Object.entries(METHODS))("%s", (_, assemble) => {
  test("rebuilds a puzzle whose true seams are the cheapest", () => {
    const length = fc.integer({ min: 2, max: 6 });
    const costOf = fc.constantFrom(clearCosts, (isTrue, random) => (isTrue ? 0 : 1 + random()));
    const puzzles = fc.record({ cols: length, rows: length, orientations, seed, costOf });
    const property = fc.property(puzzles, (settings) => {
      const { matches, truth, grid } = syntheticPuzzle(settings);
      expect(checkedPartners(assemble(matches, contextFor(grid)), matches, grid)).toEqual(truth);
    });
    fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test.each([1, 2, 4])("rebuilds a puzzle of unknown size, in %i orientations", (orientations) => {
    const { matches, truth } = syntheticPuzzle({ cols: 6, rows: 5, orientations });
    expect(checkedPartners(assemble(matches, contextFor(undefined)), matches)).toEqual(truth);
  });

  test("gives valid segments, and the same ones again, whatever the costs", () => {
    const length = fc.integer({ min: 1, max: 5 });
    const costOf = fc.constantFrom(...Object.values(AWKWARD_COSTS));
    const puzzles = fc.record({
      cols: length,
      rows: length,
      orientations,
      seed,
      costOf,
      depth: fc.constantFrom(1, 2, 16),
    });
    const property = fc.property(puzzles, fc.boolean(), (settings, known) => {
      const { matches, grid } = syntheticPuzzle(settings);
      const frame = known ? grid : undefined;
      const steps = [];
      const report = ({ done, total, segments }) => {
        steps.push(done / total);
        checkedPartners(segments(), matches, frame);
      };
      const segments = assemble(matches, contextFor(frame, { report }));
      checkedPartners(segments, matches, frame);
      expect(assemble(matches, contextFor(frame))).toEqual(segments);
      expect(steps.every((share, k) => share > (steps[k - 1] ?? 0) && share <= 1)).toBe(true);
    });
    const examples = [1, 2, 4].flatMap((orientations) =>
      [1, 7].map((cols) => [{ cols, rows: 1, orientations, costOf: AWKWARD_COSTS.zero }, true]),
    );
    fc.assert(property, { seed: 2, numRuns: 36, examples });
  });
});

describe("a false match that is the cheapest of all", () => {
  const shape = { cols: 6, rows: 6, orientations: 4 };
  const { truth } = syntheticPuzzle(shape);
  const inner = truth.flatMap((other, side) => (other >= 0 ? [side] : []));
  const decoy = [inner[3], inner[70]];
  const isDecoy = (a, b) => decoy.includes(a) && decoy.includes(b);
  const costOf = (isTrue, random, a, b) => (isDecoy(a, b) ? 1e-3 : isTrue ? 1 : 10 + random());
  const { matches, grid } = syntheticPuzzle({ ...shape, costOf });
  const partnersBy = (assemble, more) => checkedPartners(assemble(matches, contextFor(grid, more)), matches, grid);

  test("misleads the spanning tree", () => {
    expect(truth[decoy[0]]).not.toBe(decoy[1]);
    expect(partnersBy(assembleMst)[decoy[0]]).toBe(decoy[1]);
  });

  test("closes no loop", () => {
    expect(partnersBy(assembleLoops)[decoy[0]]).not.toBe(decoy[1]);
  });

  test("is bred out", () => {
    expect(partnersBy(assembleGenetic)).toEqual(truth);
  });

  test("is rejected by the first round of each LP variant", () => {
    const rounds = [];
    expect(partnersBy(lpWith({}), { report: ({ round }) => rounds.push(round) })).toEqual(truth);
    const first = rounds.filter(({ index }) => index === 0);
    expect(first.map(({ variant }) => variant)).toEqual(["free", "constrained"]);
    for (const { kept, rejected, iterations } of first) {
      expect([...rejected]).toEqual(decoy.map((side) => side >> 2));
      expect(kept.length / 2).toBe(60 - 2);
      expect(iterations).toBeGreaterThan(0);
    }
  });
});

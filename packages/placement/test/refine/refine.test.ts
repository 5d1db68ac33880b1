import fc from "fast-check";
import { expect, test } from "vitest";
import { Board } from "../../src/model/board.js";
import { costCacheOf } from "../../src/model/cost-cache.js";
import { permutation, seededRandom } from "../../src/model/random.js";
import { annealConflict } from "../../src/refine/anneal.js";
import { assignDoubtful } from "../../src/refine/assign.js";
import { absorb } from "../../src/refine/crossover.js";
import { cheapestAssignment } from "../../src/refine/hungarian.js";
import { regrowPatches } from "../../src/refine/patches.js";
import { refine } from "../../src/refine/refine.js";
import { nudge, transplant } from "../../src/refine/transplant.js";
import { Trial } from "../../src/refine/trial.js";
import { syntheticPuzzle } from "../synthetic.js";

const blurredCosts = (isTrue, random) => (isTrue ? 1 : 2) + 3 * random();

function randomBoard(grid, { pieces, orientations }, random) {
  const board = new Board(grid, pieces);
  for (const [at, piece] of permutation(pieces, random)
    .subarray(0, grid.cols * grid.rows)
    .entries()) {
    board.put(
      board.cellAt(at % grid.cols, Math.floor(at / grid.cols)),
      piece * 4 + Math.floor(random() * orientations) * (4 / orientations),
    );
  }
  return board;
}

test("every move reports the true change of energy, loses no piece and leaves locked cells alone", () => {
  const side = fc.integer({ min: 2, max: 6 });
  const spare = fc.integer({ min: -1, max: 1 });
  fc.assert(
    fc.property(side, side, spare, fc.constantFrom(1, 2, 4), fc.nat(), (cols, rows, spareRows, orientations, seed) => {
      const { matches } = syntheticPuzzle({ cols, rows, orientations, seed, costOf: blurredCosts });
      const [cache, random, grid] = [costCacheOf(matches), seededRandom(seed), { cols, rows: rows + spareRows }];
      const board = randomBoard(grid, matches, random);
      const locked = new Uint8Array(board.poses.length);
      const [lockedCell, lockedPose] = [board.cellAt(0, 0), board.poses[board.cellAt(0, 0)]];
      locked[lockedCell] = 1;
      const trial = new Trial(cache, board, locked);
      trial.survey.findSegments(1);
      const energy = cache.energy(board);
      for (let step = 0; step < 30; step++) {
        const unstable = trial.survey.unstableSides();
        if (unstable.length === 0) break;
        if (step % 10 === 9) assignDoubtful(trial, random);
        else {
          [transplant, regrowPatches, nudge, annealConflict][step % 4](
            trial,
            unstable[Math.floor(random() * unstable.length)],
            random,
          );
          trial.settle();
        }
        expect(cache.energy(board)).toBeCloseTo(energy - trial.gain, 2);
        const placed = [...board.poses].filter((pose) => pose >= 0);
        expect(placed.map((pose) => board.poses[board.cells[pose >> 2]])).toEqual(placed);
        expect(new Set(placed.map((pose) => pose >> 2)).size).toBe(placed.length);
        expect(board.poses[lockedCell]).toBe(lockedPose);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("refining turns a random board into the true one", () => {
  const { matches, truth, grid } = syntheticPuzzle({ cols: 7, rows: 5, orientations: 4 });
  const random = seededRandom(1);
  const board = randomBoard(grid, matches, random);
  refine(costCacheOf(matches), board, {
    budget: 1e6,
    patience: 20,
    isHard: true,
    locked: new Uint8Array(board.poses.length),
    random,
  });
  expect(truth.map((_, side) => board.partnerOf(side))).toEqual(truth);
});

test("a crossover takes the better part of each board", () => {
  const { matches, grid } = syntheticPuzzle({ cols: 7, rows: 5, orientations: 1 });
  const [cache, random] = [costCacheOf(matches), seededRandom(1)];
  const solved = randomBoard(grid, matches, random);
  const locked = new Uint8Array(solved.poses.length);
  refine(cache, solved, { budget: 1e6, patience: 20, isHard: true, locked, random });
  const [first, second] = [0, 5].map((x) => {
    const board = Board.from(solved);
    const [a, b] = [board.cellAt(x, 1), board.cellAt(x + 1, 1)];
    board.put(a, solved.poses[b]);
    board.put(b, solved.poses[a]);
    return board;
  });
  absorb(new Trial(cache, first, locked), second);
  expect(first.poses).toEqual(solved.poses);
});

test("the assignment is as cheap as the best permutation", () => {
  const least = (costs, size, row = 0, taken = []) =>
    row === size
      ? 0
      : Math.min(
          ...[...Array(size).keys()]
            .filter((col) => !taken.includes(col))
            .map((col) => costs[row * size + col] + least(costs, size, row + 1, [...taken, col])),
        );
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 6 }), fc.nat(), (size, seed) => {
      const random = seededRandom(seed);
      const costs = new Float64Array(size * size).map(() => Math.floor(random() * 20) - 10);
      const cols = cheapestAssignment(costs, size);
      expect(new Set(cols).size).toBe(size);
      expect(cols.reduce((total, col, row) => total + costs[row * size + col], 0)).toBe(least(costs, size));
    }),
    { seed: 1, numRuns: 60 },
  );
});

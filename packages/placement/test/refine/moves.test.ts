import { describe, expect, test, vi } from "vitest";
import { Board } from "../../src/model/board.js";
import { costCacheOf } from "../../src/model/cost-cache.js";
import { seededRandom } from "../../src/model/random.js";
import { annealConflict } from "../../src/refine/anneal.js";
import { assignDoubtful } from "../../src/refine/assign.js";
import { absorb } from "../../src/refine/crossover.js";
import { regrowPatches } from "../../src/refine/patches.js";
import { refine } from "../../src/refine/refine.js";
import { regrowFromSegment, resettleIslands } from "../../src/refine/reframe.js";
import { slideBands } from "../../src/refine/slides.js";
import { swapPairs } from "../../src/refine/swaps.js";
import { nudge, transplant } from "../../src/refine/transplant.js";
import { Trial } from "../../src/refine/trial.js";
import { syntheticPuzzle } from "../synthetic.js";

vi.mock("../../src/refine/anneal.js", { spy: true });
vi.mock("../../src/refine/assign.js", { spy: true });
vi.mock("../../src/refine/patches.js", { spy: true });
vi.mock("../../src/refine/reframe.js", { spy: true });
vi.mock("../../src/refine/slides.js", { spy: true });
vi.mock("../../src/refine/swaps.js", { spy: true });
vi.mock("../../src/refine/transplant.js", { spy: true });

const [cols, rows] = [8, 6];

/** A board on which the piece that belongs at (x, y) lies at `moved(x, y)`. */
function spoiltBoard({ cellOf }, moved) {
  const board = new Board({ cols, rows }, cols * rows);
  for (const [piece, cell] of cellOf.entries())
    board.put(board.cellAt(...moved(cell % cols, Math.floor(cell / cols))), piece * 4);
  return board;
}

/** Trades two squares of cells, given by their top left corners. */
const traded =
  (size, ...corners) =>
  (x, y) => {
    const at = corners.findIndex(([left, top]) => Math.max(x - left, y - top) < size && x >= left && y >= top);
    return at < 0 ? [x, y] : [x - corners[at][0] + corners[at ^ 1][0], y - corners[at][1] + corners[at ^ 1][1]];
  };
const rolled = (x, y) => [(x + 3) % cols, y];

const atUnstableSide = (move) => (trial, random) => {
  const sides = trial.survey.unstableSides();
  move(trial, sides[Math.floor(random() * sides.length)], random);
  trial.settle();
};
const ofTheWhole = (move) => (trial, random) => absorb(trial, move(trial, random));

const CASES = [
  ["swapPairs", swapPairs, swapPairs, traded(1, [1, 1], [5, 4])],
  ["slideBands", slideBands, slideBands, (x, y) => (y < 4 ? [x, y] : rolled(x, y))],
  ["assignDoubtful", assignDoubtful, assignDoubtful, traded(1, [1, 1], [5, 4])],
  ["annealConflict", annealConflict, atUnstableSide(annealConflict), traded(1, [3, 2], [4, 2])],
  ["regrowPatches", regrowPatches, atUnstableSide(regrowPatches), traded(2, [1, 1], [5, 3])],
  ["transplant", transplant, atUnstableSide(transplant), traded(2, [1, 1], [5, 3])],
  ["nudge", nudge, atUnstableSide(nudge), traded(2, [2, 2], [4, 2])],
  ["resettleIslands", resettleIslands, ofTheWhole(resettleIslands), traded(2, [1, 1], [5, 3])],
  ["regrowFromSegment", regrowFromSegment, ofTheWhole(regrowFromSegment), rolled],
];

describe.each(CASES)("%s", (_, move, step, moved) => {
  test("repairs its kind of fault alone", () => {
    const puzzle = syntheticPuzzle({ cols, rows, orientations: 1 });
    const board = spoiltBoard(puzzle, moved);
    const trial = new Trial(costCacheOf(puzzle.matches), board, new Uint8Array(board.poses.length));
    const partners = () => puzzle.truth.map((_, side) => board.partnerOf(side));
    expect(partners()).not.toEqual(puzzle.truth);
    const random = seededRandom(1);
    for (let tries = 0; tries < 300 && trial.survey.unstableSides().length > 0; tries++) {
      trial.survey.findSegments(1);
      step(trial, random);
    }
    expect(partners()).toEqual(puzzle.truth);
  });

  test("is used on a hard board", () => {
    const costOf = (isTrue, random) => (isTrue ? 1 : 2) + 3 * random();
    const puzzle = syntheticPuzzle({ cols, rows, orientations: 1, costOf });
    const board = spoiltBoard(puzzle, rolled);
    const locked = new Uint8Array(board.poses.length);
    move.mockClear();
    refine(costCacheOf(puzzle.matches), board, {
      budget: 3e5,
      patience: 20,
      isHard: true,
      locked,
      random: seededRandom(1),
    });
    expect(move).toHaveBeenCalled();
  });
});

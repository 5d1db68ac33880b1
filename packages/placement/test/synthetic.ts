import { expect } from "vitest";
import { permutation, seededRandom } from "../src/model/random.js";

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/**
 * A shuffled puzzle without a picture. `costOf(isTrue, random, side, other)` prices each seam; by default true ones
 * are clearly the cheapest. `truth` gives each side's true partner, or -1, and `cellOf` each piece's true cell.
 */
export function syntheticPuzzle({ cols, rows, orientations, seed = 1, depth = 16, costOf = clearCosts }) {
  const pieces = cols * rows;
  const random = seededRandom(seed);
  const pieceAt = permutation(pieces, random);
  const turns = Array.from(pieceAt, () => Math.floor(random() * orientations) * (4 / orientations));
  const sideAt = (cell, direction) => pieceAt[cell] * 4 + ((direction - turns[cell]) & 3);
  const truth = Array(pieces * 4).fill(-1);
  for (let cell = 0; cell < pieces; cell++) {
    STEPS.forEach(([dx, dy], direction) => {
      const [x, y] = [(cell % cols) + dx, Math.floor(cell / cols) + dy];
      if (x >= 0 && x < cols && y >= 0 && y < rows)
        truth[sideAt(cell, direction)] = sideAt(y * cols + x, direction ^ 2);
    });
  }
  const meet = (a, b) => a >> 2 !== b >> 2 && (((a - b + 2) & 3) * orientations) % 4 === 0;
  const table = new Float32Array(truth.length ** 2);
  for (let a = 0; a < truth.length; a++) {
    for (let b = 0; b < a; b++) {
      table[a * truth.length + b] = table[b * truth.length + a] = costOf(truth[a] === b, random, a, b);
    }
  }
  const cost = (a, b) => {
    if (!meet(a, b)) throw new Error(`sides ${a} and ${b} cannot meet`);
    return table[a * truth.length + b];
  };
  const candidates = new Int32Array(truth.length * depth).fill(-1);
  const costs = new Float32Array(truth.length * depth).fill(Infinity);
  for (const side of truth.keys()) {
    const others = [...truth.keys()].filter((other) => meet(side, other));
    const best = others.sort((a, b) => cost(side, a) - cost(side, b)).slice(0, depth);
    candidates.set(best, side * depth);
    costs.set(
      best.map((other) => cost(side, other)),
      side * depth,
    );
  }
  return {
    matches: { unit: "distance", pieces, orientations, depth, candidates, costs, cost },
    truth,
    cellOf: Array.from(pieceAt, (_, piece) => pieceAt.indexOf(piece)),
    grid: { cols, rows },
  };
}

export const clearCosts = (isTrue, random) => (isTrue ? 1 + random() : 10 + random());

export function contextFor(grid, more = {}) {
  return { grid, effort: "fast", lp: {}, random: seededRandom(1), report() {}, ...more };
}

/** Checks that segments keep an assembler's contract, and returns the side that each side touches, or -1. */
export function checkedPartners(segments, { pieces, orientations }, grid) {
  const used = segments.flatMap(({ poses }) => Array.from(poses, (pose) => pose >> 2));
  expect(used.sort((a, b) => a - b)).toEqual([...Array(pieces).keys()]);
  const partners = Array(pieces * 4).fill(-1);
  for (const { poses, xs, ys } of segments) {
    const cells = new Map(Array.from(poses, (pose, k) => [`${xs[k]} ${ys[k]}`, pose]));
    expect(cells.size).toBe(poses.length);
    expect(poses.every((pose) => (pose * orientations) % 4 === 0)).toBe(true);
    const [w, h] = [xs, ys].map((values) => Math.max(...values) - Math.min(...values) + 1);
    if (grid)
      expect((w <= grid.cols && h <= grid.rows) || (orientations === 4 && h <= grid.cols && w <= grid.rows)).toBe(true);
    poses.forEach((pose, k) => {
      STEPS.forEach(([dx, dy], direction) => {
        const next = cells.get(`${xs[k] + dx} ${ys[k] + dy}`);
        if (next !== undefined)
          partners[(pose & ~3) | ((direction - pose) & 3)] = (next & ~3) | ((direction + 2 - next) & 3);
      });
    });
  }
  return partners;
}

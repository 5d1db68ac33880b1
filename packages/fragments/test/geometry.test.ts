import { areaOf, norm, pointsOf } from "@puzzlewerk/imaging";
import { randomLcg } from "d3-random";
import fc from "fast-check";
import { expect, test } from "vitest";
import { firmParts } from "../src/assemble/support.js";
import { tearSheet } from "../src/cut/tear.js";
import { wear } from "../src/cut/wear.js";
import { Tree } from "../src/match/tree.js";
import { Field } from "../src/rim/field.js";
import { readRim } from "../src/rim/rim.js";
import { STILL } from "../src/seam/pose.js";
import { detailOdds } from "../src/seam/terms.js";

const forSeeds = (check: (random: () => number) => void) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => check(randomLcg(seed))),
    { seed: 1, numRuns: 12 },
  );

test("tears divide a sheet exactly, and wear only takes away", () => {
  forSeeds((random) => {
    const count = 2 + Math.floor(30 * random());
    const parts = tearSheet({ width: 400, height: 250 }, count, random);
    expect(parts).toHaveLength(count);
    expect(parts.reduce((sum, part) => sum + Math.abs(areaOf(part)), 0)).toBeCloseTo(400 * 250, 3);
    for (const part of parts) expect(areaOf(wear(part, 2))).toBeLessThan(areaOf(part));
  });
});

test("a field gives the distance that a search of all points gives, and the side", () => {
  forSeeds((random) => {
    const rim = readRim(tearSheet({ width: 150, height: 100 }, 5, random)[2], 1);
    const [field, points] = [new Field(rim), pointsOf(rim.points)];
    for (let k = 0; k < 200; k++) {
      const [x, y] = [80 * random() - 40, 80 * random() - 40];
      if (field.probe(x, y) < 0) continue;
      const least = Math.min(...points.map((point) => norm(point.x - x, point.y - y)));
      const crossings = points.filter((a, at) => {
        const b = points[(at + 1) % points.length];
        return a.y < y !== b.y < y && a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x) < x;
      });
      expect(Math.abs(Math.abs(field.gap) - least)).toBeLessThan(1.5);
      if (least > 2) expect(field.gap < 0).toBe(crossings.length % 2 === 1);
    }
  });
});

test("the tree, given leaves enough, finds what a search of all vectors finds", () => {
  forSeeds((random) => {
    const vectors = Float32Array.from({ length: 4 * 300 }, random);
    const query = Float32Array.from({ length: 4 }, random);
    const squares = Array.from({ length: 300 }, (_, k) =>
      query.reduce((sum, value, axis) => sum + (value - vectors[4 * k + axis]) ** 2, 0),
    );
    let nearest = -1;
    new Tree(vectors, 4).search(query, 100, (index, square) => {
      nearest = index;
      return square;
    });
    expect(nearest).toBe(squares.indexOf(Math.min(...squares)));
  });
});

test("the odds of a detail are a likelihood ratio: by chance they average 1, at any contrast", () => {
  forSeeds((random) => {
    const [band, size] = [{ correlation: 0.95 * random(), noise: 4 * random() }, 20 * random()];
    let sum = 0;
    for (let k = 0; k < 720; k++) {
      sum += Math.sqrt(detailOdds(size * Math.cos((k * Math.PI) / 360), size * Math.sin((k * Math.PI) / 360), band));
    }
    expect(sum / 720).toBeCloseTo(1, 3);
  });
});

test("weak seams hold in a loop, but not as a bridge", () => {
  const seams = [
    [0, 1, 5],
    [1, 2, 5],
    [2, 0, 5],
    [2, 3, 5],
    [3, 4, 30],
  ].map(([a, b, evidence]) => ({ a, b, evidence, pose: STILL, onA: [], onB: [] }));
  const parts = firmParts({ members: [0, 1, 2, 3, 4], seams }, 8).map((part) => part.toSorted());
  expect(parts.toSorted()).toEqual([
    [0, 1, 2],
    [3, 4],
  ]);
});

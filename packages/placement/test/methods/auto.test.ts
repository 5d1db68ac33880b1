import { expect, test } from "vitest";
import { assembleAuto } from "../../src/methods/auto/auto.js";
import { checkedPartners, contextFor, syntheticPuzzle } from "../synthetic.js";

const shape = { cols: 8, rows: 6, orientations: 1 };
const { truth, cellOf } = syntheticPuzzle(shape);

/** The share of true seams that are made after each stage, under costs in nats. No stage may make a false one. */
function madeByStage(costOf) {
  const { matches, grid } = syntheticPuzzle({ ...shape, costOf });
  const shares = [];
  const report = ({ segments }) => {
    const partners = checkedPartners(segments(), matches, grid);
    expect(partners.filter((other, side) => other >= 0 && other !== truth[side])).toEqual([]);
    shares.push(partners.filter((other) => other >= 0).length / truth.filter((other) => other >= 0).length);
  };
  assembleAuto({ ...matches, unit: "nats" }, contextFor(grid, { report }));
  return shares;
}

test("loops of obvious seams are joined first", () => {
  expect(madeByStage((isTrue, random) => (isTrue ? 1 : 10) + random())).toEqual([1, 1, 1]);
});

test("belief propagation joins seams that lead too little to be obvious", () => {
  const [obvious, believed] = madeByStage((isTrue, random) => (isTrue ? 4 : 6) + 0.4 * random());
  expect(obvious).toBe(0);
  expect(believed).toBeGreaterThan(0.9);
});

test("two halves are joined by their whole boundary, though no seam of it is a first choice", () => {
  const isLeft = (side) => cellOf[side >> 2] % shape.cols < 4;
  const isOnBoundary = (side) => truth[side] >= 0 && isLeft(side) !== isLeft(truth[side]);
  const [, believed, touching] = madeByStage((isTrue, random, a, b) => {
    if (isTrue) return isOnBoundary(a) ? 10.5 : 1;
    const areOpen = [a, b].every((side) => truth[side] < 0 || isOnBoundary(side));
    return areOpen ? 10 + 8 * random() : 10 + random();
  });
  expect(believed).toBeLessThan(1);
  expect(touching).toBe(1);
});

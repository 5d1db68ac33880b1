import { expect, test } from "vitest";
import { assemble } from "../src/solvers.js";
import { syntheticPuzzle } from "./synthetic.js";

test("lp assembles a caller's own matches", async () => {
  const { matches, grid } = syntheticPuzzle({ cols: 5, rows: 4, orientations: 1 });
  const piecesBy = async (method) =>
    (await assemble(matches, { method, grid })).puzzles[0].cells.map(({ piece }) => piece);
  expect(await piecesBy("lp")).toEqual(await piecesBy("mst"));
});

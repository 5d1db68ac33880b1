import { axisOf, putInts, recycle } from "@puzzlewerk/placement";
import type { Tiles } from "../../model/tiles.js";
import type { Scorer } from "../measure.js";
import { sidesOf } from "../share.js";
import { clockwiseWalks } from "../walk.js";
import { Kernel, stepsOf } from "./kernel.js";
import type { SeamModel } from "./model.js";

/** The rows that the kernel scores in one call. */
const BATCH = 64;

/** The costs of seams in nats, under a model. */
export function adaptiveScorer(tiles: Tiles, model: SeamModel): Required<Omit<Scorer, "frameCosts">> {
  const kernel = new Kernel(tiles);
  const { wasm } = kernel;
  for (const [direction, { length }] of clockwiseWalks(tiles).entries())
    wasm.layOutRecords(direction, tiles.count, stepsOf(length));
  kernel.setModel(model);

  // A worker that matches only one axis never describes the other.
  const isDescribed = [false, false];
  const describe = (side: number): void => {
    if (!isDescribed[axisOf(side)]) kernel.describe(axisOf(side));
    isDescribed[axisOf(side)] = true;
  };

  return {
    cost(side, other) {
      describe(side);
      describe(other);
      return wasm.cost(side, other);
    },
    costRows(share, partners) {
      for (const direction of share.directions) describe(direction);
      const sides = sidesOf(share);
      const depth = partners.length / sides.length;
      const [sidesAt, rowsAt] = [BATCH, BATCH * depth].map((words) => wasm.allocate(4 * words));
      const costs = new Float32Array(partners.length);
      for (let row = 0; row < sides.length; row += BATCH) {
        const count = Math.min(BATCH, sides.length - row);
        putInts(wasm, sides.subarray(row, row + count), sidesAt);
        putInts(wasm, partners.subarray(row * depth, (row + count) * depth), rowsAt);
        wasm.costRows(sidesAt, count, rowsAt, depth);
        costs.set(new Float32Array(wasm.memory.buffer, rowsAt, count * depth), row * depth);
      }
      return costs;
    },
    dispose: () => recycle(wasm),
  };
}

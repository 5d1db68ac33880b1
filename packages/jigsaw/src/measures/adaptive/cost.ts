import { directionOf, NONE, pieceOf, putInts, recycle, sideCount } from "@puzzlewerk/placement";
import type { Tiles } from "../../model/tiles.js";
import type { Scorer } from "../measure.js";
import { clockwiseWalks } from "../walk.js";
import { Kernel, stepsOf } from "./kernel.js";
import type { SeamModel } from "./model.js";

/** The rows that the kernel scores in one call. */
const BATCH = 64;

/** The costs of seams in nats, under a model. */
export function adaptiveScorer(tiles: Tiles, model: SeamModel): Required<Omit<Scorer, "frameCosts">> {
  const kernel = new Kernel(tiles);
  const { wasm } = kernel;
  const walks = clockwiseWalks(tiles);
  wasm.layOutRecords(sideCount(tiles.count), stepsOf(tiles.width), stepsOf(tiles.height));
  kernel.setModel(model);

  // A side is described when it is first asked for, since a worker may need only some.
  const isDescribed = new Uint8Array(sideCount(tiles.count));
  const describe = (side: number): void => {
    isDescribed[side] = 1;
    kernel.describe(side, pieceOf(side), walks[directionOf(side)]);
  };

  return {
    cost(side, other) {
      if (!isDescribed[side]) describe(side);
      if (!isDescribed[other]) describe(other);
      return wasm.cost(side, other);
    },
    costRows({ sides, depth, candidates }) {
      const [sidesAt, rowsAt] = [BATCH, BATCH * depth].map((words) => wasm.allocate(4 * words));
      const costs = new Float32Array(candidates.length);
      for (let row = 0; row < sides.length; row += BATCH) {
        const batch = [sides.subarray(row, row + BATCH), candidates.subarray(row * depth, (row + BATCH) * depth)];
        for (const list of batch) {
          for (let at = 0; at < list.length; at++) if (list[at] !== NONE && !isDescribed[list[at]]) describe(list[at]);
        }
        wasm.costRows(putInts(wasm, batch[0], sidesAt), batch[0].length, putInts(wasm, batch[1], rowsAt), depth);
        costs.set(new Float32Array(wasm.memory.buffer, rowsAt, batch[1].length), row * depth);
      }
      return costs;
    },
    dispose: () => recycle(wasm),
  };
}

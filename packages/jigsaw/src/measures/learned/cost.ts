import { directionOf, kernelOf, pieceOf, putFloats, recycle, sideCount } from "@puzzlewerk/placement";
import { wasmBytes } from "../../generated/learned-kernel.js";
import type { Scorer, TileFacts } from "../measure.js";
import { clockwiseWalks } from "../walk.js";
import { Embedder, type Exports } from "./embedder.js";
import { natsOf, ROW_BYTES, recordBytesOf, type Weights, windowsOf } from "./network.js";

const instantiate = kernelOf<Exports>(wasmBytes);

/** The costs of seams by the network alone, in nats. */
export function networkScorer(
  facts: TileFacts,
  { layers, head, lengthPower }: Weights,
): Required<Pick<Scorer, "cost" | "dispose">> {
  const wasm = instantiate();
  const embedder = new Embedder(wasm, facts.tiles);
  putFloats(wasm, head, wasm.head.value);
  for (const [index, { bytes, unit }] of layers.entries()) {
    const text = atob(bytes);
    const weights = new Float32Array(wasm.memory.buffer, embedder.weights[index], text.length);
    for (let at = 0; at < text.length; at++) weights[at] = unit * ((text.charCodeAt(at) << 24) >> 24);
  }

  const walks = clockwiseWalks(facts.tiles);
  const windows = walks.map(({ length }) => windowsOf(length));
  const nats = windows.map((count) => natsOf(count, lengthPower));
  const rows = wasm.allocate((Math.max(...windows) + 3) * ROW_BYTES);
  // A side is embedded when it is first asked for, since a worker may need only some.
  const records = new Uint32Array(sideCount(facts.tiles.count));
  const embed = (side: number): number => {
    const direction = directionOf(side);
    records[side] = wasm.allocate(recordBytesOf(windows[direction]));
    embedder.read(facts, pieceOf(side), walks[direction], rows);
    embedder.run(rows, windows[direction]);
    embedder.store(records[side], rows, windows[direction]);
    return records[side];
  };

  return {
    cost(side, other) {
      // Rounding depends on the order, and the cost must not.
      const low = Math.min(side, other);
      const high = Math.max(side, other);
      const direction = directionOf(side);
      return (
        nats[direction] * wasm.seamCost(records[low] || embed(low), records[high] || embed(high), windows[direction])
      );
    },
    dispose: () => recycle(wasm),
  };
}

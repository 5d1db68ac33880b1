// The network's loss and gradients on a batch of true seams.
import { Embedder, type Exports } from "../../../packages/jigsaw/src/measures/learned/embedder.js";
import {
  INPUTS_AT,
  LAYERS,
  natsOf,
  OUTPUTS_AT,
  ROW_BYTES,
  recordBytesOf,
  windowsOf,
} from "../../../packages/jigsaw/src/measures/learned/network.js";
import type { TileFacts } from "../../../packages/jigsaw/src/measures/measure.js";
import { clockwiseWalks } from "../../../packages/jigsaw/src/measures/walk.js";
import { directionOf, pieceOf } from "../../../packages/placement/src/model/pose.js";

/** The exports of assembly/index.ts. */
export interface TrainingExports extends Exports {
  headGradient: { value: number };
  costMatrix(records: number, recordBytes: number, count: number, windows: number, out: number): void;
  seamBackward(record: number, other: number, shift: number, windows: number, weight: number): void;
  recordBackward(...addressesAndSizes: number[]): void;
  rectifyBackward(values: number, shift: number, rowStep: number, rows: number, columns: number): void;
  blend(target: number, keep: number, source: number, gain: number, count: number): void;
}

export const HEAD_FLOATS = 88;
export const MOST_SIDES = 256;
export const MOST_ROWS = 7 * MOST_SIDES;
const LARGEST_TILE = 96;
/** Rows pass through the network in runs that stay in the first-level cache. */
const RUN = 32;
/** Pairs with less of the probability than this teach nothing. */
const NEGLIGIBLE = 2e-3;

export class Trainer {
  readonly wasm: TrainingExports;
  readonly embedder: Embedder;
  /** By layer: the address of its gradient. */
  readonly gradients: readonly number[];
  lengthPower = 0.7;
  lengthPowerGradient = 0;
  private readonly rows: number;
  private readonly records: number;
  private readonly costs: number;
  private readonly scratch: number;
  private readonly transposed: readonly number[];
  /** From a row or a record to its gradient. */
  private readonly shift = (MOST_ROWS + RUN) * ROW_BYTES;

  constructor(wasm: TrainingExports) {
    const sizes = LAYERS.map(({ inputs, outputs }) => 4 * inputs * outputs);
    this.wasm = wasm;
    this.embedder = new Embedder(wasm, { width: LARGEST_TILE, height: LARGEST_TILE });
    [this.gradients, this.transposed] = [0, 1].map(() => sizes.map((bytes) => wasm.allocate(bytes)));
    [this.rows, this.records] = [0, 1].map(() => wasm.allocate(2 * this.shift));
    this.costs = wasm.allocate(4 * MOST_SIDES ** 2);
    this.scratch = wasm.allocate(Math.max(...sizes));
  }

  floats(address: number, count: number): Float32Array {
    return new Float32Array(this.wasm.memory.buffer, address, count);
  }

  /**
   * The mean cross-entropy of each side's true partner among all the sides, and its gradients. Sides come in true
   * pairs, and their windows number a multiple of 4.
   */
  learnFrom(facts: TileFacts, sides: readonly number[]): number {
    const { wasm, embedder, rows, records, shift } = this;
    const walks = clockwiseWalks(facts.tiles);
    const windows = windowsOf(facts.tiles.width);
    const rowCount = sides.length * windows;
    const rowsOf = (index: number): number => rows + index * windows * ROW_BYTES;
    const recordOf = (index: number): number => records + index * recordBytesOf(windows);

    // Forward.
    for (const [index, side] of sides.entries())
      embedder.read(facts, pieceOf(side), walks[directionOf(side)], rowsOf(index));
    for (let row = 0; row < rowCount; row += RUN) embedder.run(rows + row * ROW_BYTES, Math.min(RUN, rowCount - row));
    for (const index of sides.keys()) embedder.store(recordOf(index), rowsOf(index), windows);
    wasm.costMatrix(records, recordBytesOf(windows), sides.length, windows, this.costs);
    const nats = natsOf(windows, this.lengthPower);
    const costs = this.floats(this.costs, sides.length ** 2);
    const { loss, slopes } = crossEntropy(costs, nats, sides);

    // Backward.
    this.floats(records + shift, (sides.length * recordBytesOf(windows)) / 4).fill(0);
    this.floats(wasm.headGradient.value, HEAD_FLOATS).fill(0);
    this.lengthPowerGradient = 0;
    for (let a = 0; a < sides.length; a++) {
      for (let b = 0; b < a; b++) {
        const slope = slopes[a * sides.length + b] + slopes[b * sides.length + a];
        if (Math.abs(slope) < NEGLIGIBLE) continue;
        const weight = (slope * nats) / sides.length;
        wasm.seamBackward(recordOf(a), recordOf(b), shift, windows, weight);
        this.lengthPowerGradient += weight * costs[a * sides.length + b] * Math.log(windows / 7);
      }
    }
    for (const index of sides.keys()) {
      wasm.recordBackward(
        recordOf(index),
        shift,
        rowsOf(index) + 4 * OUTPUTS_AT,
        rowsOf(index),
        shift,
        ROW_BYTES,
        windows,
      );
    }
    this.layersBackward(rowCount);
    return loss;
  }

  private layersBackward(rowCount: number): void {
    const { wasm, shift, scratch, gradients, transposed } = this;
    for (const [index, { inputs, outputs }] of LAYERS.entries()) {
      this.floats(gradients[index], inputs * outputs).fill(0);
      if (index > 0)
        transpose(
          this.floats(this.embedder.weights[index], inputs * outputs),
          inputs,
          this.floats(transposed[index], inputs * outputs),
        );
    }
    for (let row = 0; row < rowCount; row += 2 * RUN) {
      const first = this.rows + row * ROW_BYTES;
      const count = Math.min(2 * RUN, rowCount - row);
      for (let index = LAYERS.length - 1; index >= 0; index--) {
        const { from, inputs, to, outputs } = LAYERS[index];
        const byOutput = first + shift + 4 * to;
        wasm.multiply(
          first + 4 * from,
          4,
          ROW_BYTES,
          byOutput,
          ROW_BYTES,
          scratch,
          4 * outputs,
          inputs,
          count,
          outputs,
        );
        wasm.blend(gradients[index], 1, scratch, 1, inputs * outputs);
        if (from === INPUTS_AT) continue;
        const before = LAYERS[index - 1];
        const values = first + 4 * before.to;
        const weights = transposed[index] + 4 * (before.to - from);
        wasm.multiply(
          byOutput,
          ROW_BYTES,
          4,
          weights,
          4 * inputs,
          values + shift,
          ROW_BYTES,
          count,
          outputs,
          before.outputs,
        );
        wasm.rectifyBackward(values, shift, ROW_BYTES, count, before.outputs);
      }
    }
  }
}

function transpose(matrix: Float32Array, rows: number, out: Float32Array): void {
  const columns = matrix.length / rows;
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++) out[column * rows + row] = matrix[row * columns + column];
}

/** The loss, and the derivative of each side's own term by each of its costs. */
function crossEntropy(
  costs: Float32Array,
  nats: number,
  sides: readonly number[],
): { loss: number; slopes: Float32Array } {
  const count = sides.length;
  const pieces = Int32Array.from(sides, pieceOf);
  const slopes = new Float32Array(costs.length);
  let loss = 0;
  for (let a = 0; a < count; a++) {
    const row = a * count;
    let least = Infinity;
    for (let b = 0; b < count; b++) if (pieces[a] !== pieces[b] && costs[row + b] < least) least = costs[row + b];
    let total = 0;
    for (let b = 0; b < count; b++) {
      const excess = nats * (costs[row + b] - least);
      if (excess > 9 || pieces[a] === pieces[b]) continue;
      slopes[row + b] = Math.exp(-excess);
      total += slopes[row + b];
    }
    for (let b = 0; b < count; b++) slopes[row + b] /= -total;
    slopes[row + (a ^ 1)] += 1;
    loss += nats * (costs[row + (a ^ 1)] - least) + Math.log(total);
  }
  return { loss: loss / count, slopes };
}

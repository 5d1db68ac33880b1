// Layers move along their orthogonalised momentum (Muon; Jordan et al. 2024), and the few other numbers by Adam.
import { LAYERS } from "../../../packages/jigsaw/src/measures/learned/network.js";
import type { Random } from "../../../packages/placement/src/model/random.js";
import { HEAD_FLOATS, type Trainer } from "./trainer.js";

const LAYER_RATE = 0.008;
const HEAD_RATE = 0.002;
const MOMENTUM = 0.95;
const DECAY = 0.02;
/** A few steps of X ← aX + X(bXᵀX + c(XᵀX)²) bring all singular values near 1. */
const [A, B, C] = [3.4445, -4.775, 2.0315];
const ORTHOGONALISING_STEPS = 4;
/** The head's floats from here on weigh logarithms, and must not be negative. */
const WEIGHTS_AT = 72;

export class Optimiser {
  private readonly trainer: Trainer;
  private readonly momenta: readonly number[];
  private readonly scratch: readonly number[];
  private readonly means = new Float64Array(HEAD_FLOATS + 1);
  private readonly squares = new Float64Array(HEAD_FLOATS + 1);
  private steps = 0;

  /** Also gives the network its first weights. */
  constructor(trainer: Trainer, random: Random) {
    const { wasm, embedder } = trainer;
    const sizes = LAYERS.map(({ inputs, outputs }) => 4 * inputs * outputs);
    this.trainer = trainer;
    this.momenta = sizes.map((bytes) => wasm.allocate(bytes));
    this.scratch = [0, 1, 2].map(() => wasm.allocate(Math.max(...sizes)));
    for (const [index, { inputs, outputs }] of LAYERS.entries()) {
      const reach = (index === LAYERS.length - 1 ? 0.3 : 2) / Math.sqrt(inputs);
      const weights = trainer.floats(embedder.weights[index], inputs * outputs);
      for (const at of weights.keys()) weights[at] = reach * (2 * random() - 1);
    }
    // At first, two groups follow the mean luma, and one each chroma channel.
    const head = trainer.floats(wasm.head.value, HEAD_FLOATS).fill(0.1, WEIGHTS_AT);
    for (let value = 0; value < 3; value++) {
      head.set([1, value === 0 ? 1 : 0], 12 * value);
      head.set([0, 0, 0, 0, 1, 0, 0.7, 0, 0, 1, -0.7], 36 + 12 * value);
    }
  }

  /** Follows the trainer's last gradients, at a share of the full rate. */
  step(share: number): void {
    const { trainer, momenta } = this;
    const { wasm, gradients } = trainer;
    for (const [index, { inputs, outputs }] of LAYERS.entries()) {
      const count = inputs * outputs;
      wasm.blend(momenta[index], MOMENTUM, gradients[index], 1, count);
      wasm.blend(gradients[index], 1, momenta[index], MOMENTUM, count);
      this.orthogonalise(gradients[index], inputs, outputs);
      wasm.blend(
        trainer.embedder.weights[index],
        1 - share * LAYER_RATE * DECAY,
        gradients[index],
        -share * LAYER_RATE,
        count,
      );
    }
    this.steps++;
    const head = trainer.floats(wasm.head.value, HEAD_FLOATS);
    for (const [at, gradient] of trainer.floats(wasm.headGradient.value, HEAD_FLOATS).entries()) {
      head[at] = Math.max(at < WEIGHTS_AT ? -Infinity : 0, head[at] - share * this.adam(at, gradient));
    }
    trainer.lengthPower -= share * this.adam(HEAD_FLOATS, trainer.lengthPowerGradient);
  }

  private adam(at: number, gradient: number): number {
    const { means, squares, steps } = this;
    means[at] += 0.1 * (gradient - means[at]);
    squares[at] += 0.01 * (gradient * gradient - squares[at]);
    return (HEAD_RATE * means[at]) / (1 - 0.9 ** steps) / (Math.sqrt(squares[at] / (1 - 0.99 ** steps)) + 1e-9);
  }

  private orthogonalise(matrix: number, rows: number, columns: number): void {
    const { wasm } = this.trainer;
    const [gram, square, product] = this.scratch;
    const step = 4 * columns;
    let squares = 1e-20;
    for (const value of this.trainer.floats(matrix, rows * columns)) squares += value * value;
    wasm.blend(matrix, 1 / Math.sqrt(squares), matrix, 0, rows * columns);
    for (let round = 0; round < ORTHOGONALISING_STEPS; round++) {
      wasm.multiply(matrix, 4, step, matrix, step, gram, step, columns, rows, columns);
      wasm.multiply(gram, step, 4, gram, step, square, step, columns, columns, columns);
      wasm.blend(gram, B, square, C, columns * columns);
      wasm.multiply(matrix, step, 4, gram, step, product, step, rows, columns, columns);
      wasm.blend(matrix, A, product, 1, rows * columns);
    }
  }
}

// Back-propagation through the network. Weights move by Muon (Jordan et al. 2024):
// momentum, made orthogonal by Newton-Schulz steps. Biases and the last layer move by Adam.
import { CONTEXT, FIRST_PAIRED, LAYERS, Network, weightCount } from "../../../packages/jigsaw/src/shreds/network.js";
import type { Draws } from "./draws.js";
import type { TrainingKernel } from "./native.js";

const MUON_RATE = 0.005;
const ADAM_RATE = 0.0005;
/** The unpaired channels are summed over many steps, which magnifies any change to them. */
const UNPAIRED_SHARE = 0.12;
const MOMENTUM = 0.95;
const DECAY = 0.02;
/** The steps whose activations stay in the cache together. */
const BLOCK = 96;
const SCRATCH = 1 << 17;

function transpose(from: Float32Array, to: Float32Array, rows: number, cols: number): void {
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++) to[col * rows + row] = from[row * cols + col];
}

const shareOf = (index: number, at: number): number =>
  index === LAYERS.length - 1 && at % LAYERS[index].outputs < FIRST_PAIRED ? UNPAIRED_SHARE : 1;

export class Trainer {
  readonly network: Network;
  private readonly kernel: TrainingKernel;
  private readonly steps: number;
  /** By layer: the address of its errors, and the running means of its gradient and of that gradient's square. */
  private readonly errors: number[];
  private readonly means: Float32Array[];
  private readonly squares: Float32Array[];
  private readonly scratch: number[];

  constructor(kernel: TrainingKernel, steps: number, { normal }: Draws) {
    this.kernel = kernel;
    const floats = (count: number): number => this.kernel.allocate(4 * count);
    this.steps = steps;
    this.network = new Network(this.kernel, steps);
    this.errors = LAYERS.map(({ outputs }) => floats(outputs * (steps + 2 * CONTEXT)) + 4 * outputs * CONTEXT);
    this.scratch = [0, 1, 2, 3].map(() => floats(SCRATCH));
    const state = (): Float32Array[] => LAYERS.map((layer) => new Float32Array(weightCount(layer) + layer.outputs));
    [this.means, this.squares] = [state(), state()];
    LAYERS.forEach((layer, index) => {
      const { taps, inputs, outputs } = layer;
      const parameters = this.network.parametersOf(index);
      const spread = (index === 0 ? 1 : 0.2) / Math.sqrt(taps.length * inputs);
      for (let at = 0; at < weightCount(layer); at++) parameters[at] = spread * shareOf(index, at) * normal();
      // The middle layers start by passing their input on, so that the network is shallow at first and learns quickly.
      if (inputs === outputs) for (let at = 0; at < inputs; at++) parameters[(inputs + at) * outputs + at] += 1;
    });
  }

  private view(address: number, count: number): Float32Array {
    return new Float32Array(this.kernel.memory.buffer, address, count);
  }

  /** The product of two matrices, as a new array. */
  product(
    left: Float32Array,
    right: Float32Array,
    rows: number,
    inner: number,
    cols: number,
    isRightTransposed = false,
  ): Float32Array {
    const [out, first, second] = this.scratch;
    this.view(first, left.length).set(left);
    if (isRightTransposed) transpose(right, this.view(second, right.length), cols, inner);
    else this.view(second, right.length).set(right);
    const result = this.view(out, rows * cols).fill(0);
    this.kernel.multiplyAdd(out, first, inner, 1, second, rows, inner, cols);
    return result.slice();
  }

  /** Takes one step against the gradient of the loss by the last run's output. `pace` scales the rates. */
  learn(outputErrors: Float32Array, pace: number): void {
    const { kernel, network, steps, errors } = this;
    this.view(errors[LAYERS.length - 1], outputErrors.length).set(outputErrors);
    for (let index = LAYERS.length - 1; index >= 0; index--) {
      const { taps, inputs, outputs } = LAYERS[index];
      const [parameters, size] = [network.parametersOf(index), inputs * outputs];
      const gradient = this.view(this.scratch[3], parameters.length).fill(0);

      // The gradient of this layer's weights and biases.
      for (let step = 0; step < steps; step += BLOCK) {
        const [error, count] = [errors[index] + 4 * step * outputs, Math.min(BLOCK, steps - step)];
        taps.forEach((tap, at) => {
          const input = network.activations[index] + 4 * (step + tap) * inputs;
          kernel.multiplyAdd(this.scratch[3] + 4 * at * size, input, 1, inputs, error, inputs, count, outputs);
        });
      }
      kernel.addRows(this.scratch[3] + 4 * taps.length * size, errors[index], steps, outputs);

      // The errors of the layer before.
      if (index > 0) {
        this.view(errors[index - 1], steps * inputs).fill(0);
        taps.forEach((tap, at) => {
          transpose(parameters.subarray(at * size), this.view(this.scratch[0], size), inputs, outputs);
          const error = errors[index] - 4 * tap * outputs;
          kernel.multiplyAdd(errors[index - 1], error, outputs, 1, this.scratch[0], steps, outputs, inputs);
        });
        kernel.keepActive(errors[index - 1], network.activations[index], steps * inputs);
      }
      this.move(index, gradient, pace);
    }
  }

  private move(index: number, gradient: Float32Array, pace: number): void {
    const [parameters, means, squares] = [this.network.parametersOf(index), this.means[index], this.squares[index]];
    const byMuon = index < LAYERS.length - 1 ? weightCount(LAYERS[index]) : 0;
    for (let at = 0; at < means.length; at++) means[at] += (1 - MOMENTUM) * (gradient[at] - means[at]);
    for (let at = byMuon; at < means.length; at++) {
      squares[at] += 0.02 * (gradient[at] ** 2 - squares[at]);
      const rate = ADAM_RATE * shareOf(index, at);
      parameters[at] -= (pace * rate * means[at]) / (Math.sqrt(squares[at]) + 1e-8);
    }
    if (byMuon === 0) return;
    const change = this.orthogonal(means.subarray(0, byMuon), byMuon / LAYERS[index].outputs, LAYERS[index].outputs);
    for (let at = 0; at < byMuon; at++) parameters[at] -= pace * MUON_RATE * (change[at] + DECAY * parameters[at]);
  }

  /** A tall matrix with its singular values brought near 1. */
  private orthogonal(matrix: Float32Array, rows: number, cols: number): Float32Array {
    let squares = 1e-20;
    for (let at = 0; at < matrix.length; at++) squares += matrix[at] * matrix[at];
    let result: Float32Array = matrix.slice();
    for (let at = 0, scale = squares ** -0.5; at < result.length; at++) result[at] *= scale;
    const [out, first] = this.scratch;
    for (let round = 0; round < 4; round++) {
      this.view(first, result.length).set(result);
      this.view(out, cols * cols).fill(0);
      this.kernel.multiplyAdd(out, first, 1, cols, first, cols, rows, cols);
      const gram = this.view(out, cols * cols).slice();
      const factor = this.product(gram, gram, cols, cols, cols);
      for (let at = 0; at < factor.length; at++) factor[at] = 2.0315 * factor[at] - 4.775 * gram[at];
      for (let at = 0; at < cols; at++) factor[at * (cols + 1)] += 3.4445;
      result = this.product(result, factor, rows, cols, cols);
    }
    return result;
  }
}

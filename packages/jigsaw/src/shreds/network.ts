// A small convolutional network that runs down a band and describes it every second row. tooling/fit/shreds trains it
// so that the product of two sides' descriptions is the evidence that they were once joined.
import { BAND_COLUMNS } from "./band.js";
import type { Kernel } from "./kernel.js";

/** The rows of a band from one description to the next: a step. */
export const STEP_ROWS = 2;
/** The numbers in a description. */
export const CHANNELS = 32;
/** The channel that holds a side's own term of the evidence, whatever its partner. */
export const OWN_TERM = 0;
/** The channel that holds the evidence that the band is upright. */
export const UPRIGHT = 1;
/** The channels from here on are multiplied by the partner's: the even ones count for a seam, the odd ones against. */
export const FIRST_PAIRED = 2;
/** The steps on either hand that a description depends on. */
export const CONTEXT = 8;

/** A convolution along the band. Its parameters are `inputs` x `outputs` weights for each tap, then the biases. */
export interface Layer {
  /** The steps, from the one described, at which it reads. */
  readonly taps: readonly number[];
  readonly inputs: number;
  readonly outputs: number;
}

export const LAYERS: readonly Layer[] = [
  { taps: [-1, 0, 1], inputs: STEP_ROWS * BAND_COLUMNS, outputs: 64 },
  { taps: [-1, 0, 1], inputs: 64, outputs: 64 },
  { taps: [-2, 0, 2], inputs: 64, outputs: 64 },
  { taps: [-4, 0, 4], inputs: 64, outputs: 64 },
  { taps: [0], inputs: 64, outputs: CHANNELS },
];

export const weightCount = ({ taps, inputs, outputs }: Layer): number => taps.length * inputs * outputs;

/** The network in a kernel's memory, with room for a band of `steps` steps, a multiple of 4. */
export class Network {
  /** By layer: the address of its parameters. */
  readonly parameters: number[];
  /** The addresses of the band and of each layer's output. */
  readonly activations: number[];
  private readonly kernel: Kernel;
  private readonly steps: number;

  constructor(kernel: Kernel, steps: number) {
    this.kernel = kernel;
    this.steps = steps;
    this.parameters = LAYERS.map((layer) => kernel.allocate(4 * (weightCount(layer) + layer.outputs)));
    this.activations = [LAYERS[0].inputs, ...LAYERS.map(({ outputs }) => outputs)].map(
      (width) => kernel.allocate(4 * width * (steps + 2 * CONTEXT)) + 4 * width * CONTEXT,
    );
  }

  parametersOf(index: number): Float32Array {
    const layer = LAYERS[index];
    return new Float32Array(this.kernel.memory.buffer, this.parameters[index], weightCount(layer) + layer.outputs);
  }

  get band(): Float32Array {
    return new Float32Array(this.kernel.memory.buffer, this.activations[0], this.steps * LAYERS[0].inputs);
  }

  /** Describes the band. The first and last `CONTEXT` steps of the result mean nothing. */
  run(): Float32Array {
    const { kernel, steps, activations } = this;
    LAYERS.forEach((layer, index) => {
      const { taps, inputs, outputs } = layer;
      const [from, to, weights] = [activations[index], activations[index + 1], this.parameters[index]];
      kernel.fillRows(to, weights + 4 * weightCount(layer), steps, outputs);
      taps.forEach((tap, at) => {
        const tapWeights = weights + 4 * at * inputs * outputs;
        kernel.multiplyAdd(to, from + 4 * tap * inputs, inputs, 1, tapWeights, steps, inputs, outputs);
      });
      if (index < LAYERS.length - 1) kernel.rectify(to, steps * outputs);
    });
    return new Float32Array(kernel.memory.buffer, activations[LAYERS.length], steps * CHANNELS);
  }
}

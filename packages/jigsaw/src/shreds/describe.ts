// Runs the network down both sides of a strip, and keeps what matching needs.
import { BAND_COLUMNS, type Ink, readBand } from "./band.js";
import type { Kernel } from "./kernel.js";
import { CHANNELS, CONTEXT, FIRST_PAIRED, LAYERS, Network, OWN_TERM, STEP_ROWS, UPRIGHT } from "./network.js";

/** Every strip is scaled to this many rows, which is 150 dpi for a page's length. */
export const ROWS = 1760;
export const STEPS = ROWS / STEP_ROWS;
/** The steps in a stretch: a little more than a line of text. */
export const STRETCH = 16;
/** A description is stored in whole numbers, as this many times the network's output. */
export const MAGNIFIED = 64;
/** What it costs, in nats, to suppose that a side's partner is not in the bag, or that the page was cropped there. */
const MISSING = 6;

export interface Description {
  /** The paired channels of the left side, then of the right one. Blank paper is all 0. */
  readonly sides: Int8Array;
  /** By side: the nats by which an open side does better than one that lies beside blank paper. */
  readonly slacks: readonly number[];
  /** The network's evidence, in nats, that the strip is not upside down. */
  readonly upright: number;
}

/** What tooling/fit learns. It is sent to the workers, so that their script stays small for other puzzles. */
export interface Weights {
  /** The nats that a step of blank paper gives for its partner's being blank too. */
  readonly blankEvidence: number;
  /** A weight is a byte of the base64 text, less 128, times the scale of its output. */
  readonly layers: readonly { scale: number[]; weights: string; biases: number[] }[];
}

export class Describer {
  private readonly network: Network;
  private readonly blank: Float32Array;
  private readonly blankEvidence: number;

  constructor(kernel: Kernel, { layers, blankEvidence }: Weights) {
    this.blankEvidence = blankEvidence;
    this.network = new Network(kernel, STEPS + 2 * CONTEXT);
    for (const index of LAYERS.keys()) {
      const { scale, weights, biases } = layers[index];
      const [parameters, bytes] = [this.network.parametersOf(index), atob(weights)];
      for (let at = 0; at < bytes.length; at++)
        parameters[at] = scale[at % scale.length] * (bytes.charCodeAt(at) - 128);
      parameters.set(biases, bytes.length);
    }
    this.blank = this.network.run().slice(CHANNELS * CONTEXT, CHANNELS * (CONTEXT + 1));
  }

  describe(ink: Ink): Description {
    const sides = new Int8Array(2 * STEPS * CHANNELS);
    const [left, right] = [true, false].map((isLeft, at) =>
      this.describeSide(ink, isLeft, sides.subarray(at * STEPS * CHANNELS)),
    );
    // The left side's band is read upside down.
    return { sides, slacks: [left.slack, right.slack], upright: right.upright - left.upright };
  }

  private describeSide(ink: Ink, isLeft: boolean, side: Int8Array): { slack: number; upright: number } {
    const { network, blank } = this;
    readBand(ink, isLeft, network.band.subarray(CONTEXT * STEP_ROWS * BAND_COLUMNS));
    const output = network.run().subarray(CONTEXT * CHANNELS);
    let [upright, unlikeMargin, besideBlank] = [0, 0, 0];
    for (let step = 0, at = 0; step < STEPS; step++, at += CHANNELS) {
      for (let channel = FIRST_PAIRED; channel < CHANNELS; channel++) {
        const value = MAGNIFIED * (output[at + channel] - blank[channel]);
        side[at + channel] = Math.max(1, Math.min(255, (value + 128.5) | 0)) - 128;
      }
      upright += output[at + UPRIGHT] - blank[UPRIGHT];
      besideBlank += output[at + OWN_TERM] - blank[OWN_TERM] + this.blankEvidence / 2;
      if ((step + 1) % STRETCH > 0) continue;
      unlikeMargin += Math.max(0, -besideBlank);
      besideBlank = 0;
    }
    return { slack: Math.max(0, unlikeMargin - MISSING), upright };
  }
}

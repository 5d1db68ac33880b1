import { CHANNELS } from "./print.js";
import type { Rim } from "./rim.js";

const SAMPLES = 400;
/** Distances between colours are tabled at 1, 2, 4, ... 512. */
const OCTAVES = 10;
/** Colours this close share a table. */
const GRAIN = 4;

/** The colours of all rims. It tells how remarkable a likeness is: grey meeting grey says little in a grey fresco. */
export class Palette {
  private readonly samples = new Float32Array(3 * SAMPLES);
  private readonly tables = new Map<number, Float32Array>();

  constructor(rims: readonly Rim[]) {
    for (let k = 0; k < SAMPLES; k++) {
      const { signals, count } = rims[Math.floor((k * rims.length) / SAMPLES)];
      const at = CHANNELS * Math.floor(((k * 0.618034) % 1) * count);
      this.samples.set(signals.subarray(at + 1, at + CHANNELS), 3 * k);
    }
  }

  /** The share of all rim colours that lie within a distance of a colour. */
  shareWithin(light: number, warm: number, green: number, distance: number): number {
    const i = Math.round(light / GRAIN);
    const j = Math.round(warm / GRAIN);
    const k = Math.round(green / GRAIN);
    const key = (i * 512 + j) * 512 + k;
    let table = this.tables.get(key);
    if (!table) {
      table = this.tabulate(i * GRAIN, j * GRAIN, k * GRAIN);
      this.tables.set(key, table);
    }
    const octave = Math.min(Math.log2(Math.max(distance, GRAIN / 2)), OCTAVES - 1.001);
    const below = octave | 0;
    return table[below] + (octave - below) * (table[below + 1] - table[below]);
  }

  private tabulate(light: number, warm: number, green: number): Float32Array {
    const { samples } = this;
    const table = new Float32Array(OCTAVES);
    for (let at = 0; at < samples.length; at += 3) {
      const square = (samples[at] - light) ** 2 + (samples[at + 1] - warm) ** 2 + (samples[at + 2] - green) ** 2;
      table[Math.min((33 - Math.clz32(square)) >> 1, OCTAVES - 1)] += 1 / SAMPLES;
    }
    for (let octave = 1; octave < OCTAVES; octave++) table[octave] += table[octave - 1];
    return table;
  }
}

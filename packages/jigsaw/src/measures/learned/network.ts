// The network's shape. All that it computes for one window lies in one row of floats:
//
//   | frame (8) | outputs (40) | second layer | inputs (152) | first layer |
//
// A layer reads one stretch of the row, so that the second also sees the last inputs, and the outputs the first.

const FIRST = 96;
const SECOND = 64;

export const OUTPUTS_AT = 8;
const SECOND_AT = OUTPUTS_AT + 40;
export const INPUTS_AT = SECOND_AT + SECOND;
const FIRST_AT = INPUTS_AT + 152;
export const ROW_FLOATS = FIRST_AT + FIRST;
export const ROW_BYTES = 4 * ROW_FLOATS;

export interface Layer {
  readonly from: number;
  readonly inputs: number;
  readonly to: number;
  readonly outputs: number;
}

/** All but the last are rectified. One input is always 1, which serves for biases. */
export const LAYERS: readonly Layer[] = [
  { from: INPUTS_AT, inputs: 152, to: FIRST_AT, outputs: FIRST },
  { from: FIRST_AT - 20, inputs: 20 + FIRST, to: SECOND_AT, outputs: SECOND },
  { from: SECOND_AT, inputs: SECOND + 84, to: OUTPUTS_AT, outputs: 40 },
];

/** The fitted numbers, as tooling/fit writes them. */
export interface Weights {
  /** By layer: a row for each input, as signed bytes in base 64, and what a byte of 1 is worth. */
  readonly layers: readonly { readonly bytes: string; readonly unit: number }[];
  /** See assembly/records.ts. */
  readonly head: readonly number[];
  /** The evidence of a seam grows as this power of its windows. */
  readonly lengthPower: number;
}

/** A window for every four pixels. An odd length has no middle for a window to lie on. */
export function windowsOf(length: number): number {
  const count = Math.ceil(length / 4);
  return count + (count & length & 1);
}

export const recordBytesOf = (windows: number): number => 16 + 128 * windows;

/** What the kernel's cost is multiplied by, to give nats. It is 1 for a side of 28 pixels. */
export const natsOf = (windows: number, lengthPower: number): number => (windows / 7) ** (lengthPower - 1);

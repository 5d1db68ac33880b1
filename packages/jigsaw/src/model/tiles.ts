import type { Size } from "@puzzlewerk/imaging";

/** Equal tiles, one after another, each as RGBA by rows. */
export interface Tiles extends Size {
  readonly count: number;
  readonly data: Uint8Array;
}

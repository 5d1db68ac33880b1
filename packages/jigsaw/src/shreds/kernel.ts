import { type Instance, kernelOf } from "@puzzlewerk/placement";
import { wasmBytes } from "../generated/shreds-kernel.js";

/** The exports of assembly/index.ts. Matrices and lists are passed as addresses. */
interface Exports {
  multiplyAdd(
    out: number,
    left: number,
    rowStride: number,
    innerStride: number,
    right: number,
    rows: number,
    inner: number,
    cols: number,
  ): void;
  fillRows(out: number, row: number, rows: number, cols: number): void;
  rectify(values: number, count: number): void;
  alignSeam(
    table: number,
    own: number,
    inked: number,
    other: number,
    stretches: number,
    steps: number,
    shifts: number,
    bend: number,
  ): number;
}

export type Kernel = Exports & Instance;

export const newKernel: () => Kernel = kernelOf<Exports>(wasmBytes);

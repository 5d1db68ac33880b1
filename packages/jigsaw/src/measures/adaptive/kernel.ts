import { type Instance, kernelOf } from "@puzzlewerk/placement";
import { wasmBytes } from "../../generated/adaptive-kernel.js";
import type { Tiles } from "../../model/tiles.js";
import type { Walk } from "../walk.js";
import { type ByBand, PLANE_TERMS, SEAM_TERMS, type SeamModel } from "./model.js";

/** The adaptive measure's exports in assembly/index.ts. Numbers are addresses unless named otherwise. */
interface Exports extends Instance {
  model: { value: number };
  normalEquations: { value: number };
  activityLogs: { value: number };
  prepare(steps: number): void;
  readSide(corner: number, along: number, inward: number, length: number, depth: number, steps: number): void;
  layOutRecords(sides: number, evenSteps: number, oddSteps: number): void;
  describe(side: number, corner: number, along: number, inward: number, length: number, depth: number): void;
  cost(side: number, other: number): number;
  costRows(sides: number, count: number, rows: number, depth: number): void;
  expand(target: number, steps: number): void;
  accumulate(first: number, second: number, steps: number): void;
}

const instantiate = kernelOf<Exports>(wasmBytes);

export const VECTOR_BYTES = 16;

/** A side is read three pixels a step. */
export const stepsOf = (length: number): number => Math.max(1, Math.ceil((length - 1) / 3));

const lanes = ([detail, level]: ByBand<number>): number[] => [detail, detail, detail, level];

/** One instance of the kernel, reading from one set of tiles. */
export class Kernel {
  readonly wasm: Exports;
  /** The steps of the longest side. */
  readonly steps: number;
  private readonly tiles: Tiles;
  private readonly tileBytes: number;
  private readonly window: number;
  private bytes = new Uint8Array();

  constructor(tiles: Tiles) {
    this.wasm = instantiate();
    this.tiles = tiles;
    this.steps = stepsOf(Math.max(tiles.width, tiles.height));
    this.tileBytes = tiles.width * tiles.height * 4;
    this.wasm.prepare(this.steps);
    // Tiles pass through one at a time, so the kernel never holds a second copy of them all.
    this.window = this.wasm.allocate(this.tileBytes + VECTOR_BYTES);
  }

  /** A view of the kernel's memory, good until the next allocation. */
  floats(address: number, vectors: number): Float32Array {
    return new Float32Array(this.wasm.memory.buffer, address, vectors * 4);
  }

  /** Writes the model in the order of assembly/model.ts. */
  setModel({ colours, pivot, floor, blockGain, blockLimit, weights, filters }: SeamModel): void {
    const values = [
      ...[0, 1, 2].flatMap((primary) => [...colours.map((row) => row[primary]), 0]),
      ...[pivot, floor, ...SEAM_TERMS.map((term) => weights[term])].flatMap(lanes),
      ...[blockGain, blockLimit].flatMap(lanes),
      ...PLANE_TERMS.flatMap((term) => [weights[term][0], weights[term][1], weights[term][1], 0]),
      ...filters.flatMap(([detail, level]) => detail.flatMap((value, term) => lanes([value, level[term]]))),
    ];
    this.floats(this.wasm.model.value, values.length / 4).set(values);
  }

  readSide(piece: number, { corner, along, inward, length, depth }: Walk): void {
    this.load(piece);
    this.wasm.readSide(this.window + corner, along, inward, length, depth, stepsOf(length));
  }

  describe(side: number, piece: number, { corner, along, inward, length, depth }: Walk): void {
    this.load(piece);
    this.wasm.describe(side, this.window + corner, along, inward, length, depth);
  }

  private load(piece: number): void {
    // A view is emptied when the memory grows.
    if (this.bytes.length === 0) this.bytes = new Uint8Array(this.wasm.memory.buffer);
    this.bytes.set(this.tiles.data.subarray(piece * this.tileBytes, (piece + 1) * this.tileBytes), this.window);
  }
}

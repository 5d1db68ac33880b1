import { type Instance, kernelOf, sideOf } from "@puzzlewerk/placement";
import { wasmBytes } from "../../generated/adaptive-kernel.js";
import type { Tiles } from "../../model/tiles.js";
import { clockwiseWalks, type Walk } from "../walk.js";
import type { ByBand, SeamModel } from "./model.js";

/** The adaptive measure's exports in assembly/index.ts. Numbers are addresses unless named otherwise. */
interface Exports extends Instance {
  model: { value: number };
  normalEquations: { value: number };
  activityLogs: { value: number };
  prepare(steps: number): void;
  readSide(corner: number, along: number, inward: number, length: number, depth: number, steps: number): void;
  layOutRecords(direction: number, pieces: number, steps: number): void;
  describe(
    side: number,
    count: number,
    corner: number,
    along: number,
    inward: number,
    length: number,
    depth: number,
  ): void;
  cost(side: number, other: number): number;
  costRows(sides: number, count: number, rows: number, depth: number): void;
  expand(target: number, steps: number): void;
  accumulate(first: number, second: number, steps: number): void;
}

const instantiate = kernelOf<Exports>(wasmBytes);

export const VECTOR_BYTES = 16;
/** Tiles pass through a window of about this size, so the kernel never holds a second copy of them all. */
const WINDOW_BYTES = 1 << 16;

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
  private readonly windowTiles: number;

  constructor(tiles: Tiles) {
    this.wasm = instantiate();
    this.tiles = tiles;
    this.steps = stepsOf(Math.max(tiles.width, tiles.height));
    this.tileBytes = tiles.width * tiles.height * 4;
    this.wasm.prepare(this.steps);
    this.windowTiles = Math.ceil(WINDOW_BYTES / this.tileBytes);
    this.window = this.wasm.allocate(this.windowTiles * this.tileBytes);
  }

  /** A view of the kernel's memory, good until the next allocation. */
  floats(address: number, vectors: number): Float32Array {
    return new Float32Array(this.wasm.memory.buffer, address, vectors * 4);
  }

  /** Writes the model in the order of assembly/model.ts. */
  setModel({ colours, pivot, floor, blockGain, blockLimit, weights, filters }: SeamModel): void {
    const { colourMisfit, brightnessMisfit, colourTexture, brightnessTexture } = weights;
    const values = [
      ...[0, 1, 2].flatMap((primary) => [...colours.map((row) => row[primary]), 0]),
      ...[pivot, floor, colourMisfit, brightnessMisfit, colourTexture, brightnessTexture].flatMap(lanes),
      ...[blockGain, blockLimit].flatMap(lanes),
      ...filters.flatMap(([detail, level]) => detail.flatMap((value, term) => lanes([value, level[term]]))),
    ];
    this.floats(this.wasm.model.value, values.length / 4).set(values);
  }

  readSide(piece: number, { corner, along, inward, length, depth }: Walk): void {
    this.load(piece, 1);
    this.wasm.readSide(this.window + corner, along, inward, length, depth, stepsOf(length));
  }

  /** Writes the records of all sides of one axis. */
  describe(axis: number): void {
    const walks = clockwiseWalks(this.tiles);
    for (let piece = 0; piece < this.tiles.count; piece += this.windowTiles) {
      const count = Math.min(this.windowTiles, this.tiles.count - piece);
      this.load(piece, count);
      for (const direction of [axis, axis + 2]) {
        const { corner, along, inward, length, depth } = walks[direction];
        this.wasm.describe(sideOf(piece, direction), count, this.window + corner, along, inward, length, depth);
      }
    }
  }

  private load(piece: number, count: number): void {
    const pixels = this.tiles.data.subarray(piece * this.tileBytes, (piece + count) * this.tileBytes);
    new Uint8Array(this.wasm.memory.buffer).set(pixels, this.window);
  }
}

import type { Instance } from "@puzzlewerk/placement";
import type { TileFacts } from "../measure.js";
import type { Walk } from "../walk.js";
import { INPUTS_AT, LAYERS, OUTPUTS_AT, ROW_BYTES, windowsOf } from "./network.js";

/** The exports of assembly/index.ts. */
export interface Exports extends Instance {
  head: { value: number };
  conditions: { value: number };
  prepare(length: number): void;
  readLines(corner: number, along: number, away: number, length: number, depth: number, isOutside: boolean): void;
  readWindows(inputs: number, frames: number, rowStep: number, length: number, count: number, phase: number): void;
  multiply(...stepsAndSizes: number[]): void;
  rectify(values: number, rowStep: number, rows: number, columns: number): void;
  storeRecord(record: number, outputs: number, frames: number, rowStep: number, windows: number): void;
  seamCost(record: number, other: number, windows: number): number;
}

/** Takes sides through the network, in one instance of the kernel. The solver and tooling/fit share it. */
export class Embedder {
  /** By layer: the address of its weights, a row for each input. */
  readonly weights: readonly number[];
  private readonly wasm: Exports;
  private readonly tile: number;

  constructor(wasm: Exports, largest: { width: number; height: number }) {
    this.wasm = wasm;
    this.weights = LAYERS.map(({ inputs, outputs }) => wasm.allocate(4 * inputs * outputs));
    this.tile = wasm.allocate(4 * largest.width * largest.height);
    wasm.prepare(Math.max(largest.width, largest.height));
  }

  /** Writes the inputs of a side's windows, from the row at an address on. */
  read(facts: TileFacts, piece: number, walk: Walk, rows: number): void {
    const { wasm, tile } = this;
    const { corner, along, inward, length, depth } = walk;
    this.load(facts, piece);
    wasm.readLines(tile + corner, along, inward, length, depth, false);
    const place = placeInSheet(facts, piece, walk);
    if (place) {
      this.load(facts, place.neighbour);
      wasm.readLines(tile + corner + (depth - 1) * inward, along, -inward, length, depth, true);
    }
    const angle = ((place?.across ?? 0) * Math.PI) / 8;
    const blocks = [1, Math.cos(angle), Math.sin(angle), Math.cos(2 * angle), Math.sin(2 * angle)];
    new Float32Array(wasm.memory.buffer, wasm.conditions.value).set([
      ...(place ? blocks : blocks.fill(0)),
      facts.bleed / 2,
      Math.sqrt(Math.min(facts.gap, WIDEST_GAP)),
      facts.grain,
      1,
    ]);
    wasm.readWindows(rows + 4 * INPUTS_AT, rows, ROW_BYTES, length, windowsOf(length), place?.along ?? 0);
  }

  /** Runs the network on some rows, with room for up to three more. */
  run(rows: number, count: number): void {
    const { wasm, weights } = this;
    for (const [index, { from, inputs, to, outputs }] of LAYERS.entries()) {
      const out = rows + 4 * to;
      wasm.multiply(rows + 4 * from, ROW_BYTES, 4, weights[index], 4 * outputs, out, ROW_BYTES, count, inputs, outputs);
      if (to !== OUTPUTS_AT) wasm.rectify(out, ROW_BYTES, count, outputs);
    }
  }

  store(record: number, rows: number, windows: number): void {
    this.wasm.storeRecord(record, rows + 4 * OUTPUTS_AT, rows, ROW_BYTES, windows);
  }

  private load({ tiles }: TileFacts, piece: number): void {
    const bytes = 4 * tiles.width * tiles.height;
    new Uint8Array(this.wasm.memory.buffer).set(tiles.data.subarray(piece * bytes, (piece + 1) * bytes), this.tile);
  }
}

/** The network was fitted on gaps up to this, and takes wider ones for the same. */
export const WIDEST_GAP = 12;

/** Where a side lay when its sheet was saved as a JPEG: the tile beyond it, and how far into a block it starts. */
function placeInSheet(
  { tiles, bleed, sheetCols }: TileFacts,
  piece: number,
  { corner, along, inward }: Walk,
): { neighbour: number; across: number; along: number } | undefined {
  if (bleed === 0 || !sheetCols) return undefined;
  const { width, height, count } = tiles;
  const col = piece % sheetCols;
  const x = col * width + ((corner / 4) % width);
  const y = Math.floor(piece / sheetCols) * height + Math.floor(corner / 4 / width);
  const isUpright = Math.abs(inward) === 4;
  const neighbour = piece - Math.sign(inward) * (isUpright ? 1 : sheetCols);
  const neighbourCol = isUpright ? col - Math.sign(inward) : col;
  if (neighbour < 0 || neighbour >= count || neighbourCol < 0 || neighbourCol >= sheetCols) return undefined;
  const phaseOf = (coordinate: number, step: number): number => (step > 0 ? coordinate : ~coordinate) & 15;
  return { neighbour, across: phaseOf(isUpright ? x : y, inward), along: phaseOf(isUpright ? y : x, along) };
}

import { wasmBytes } from "../generated/general-kernel.js";
import type { Geometry } from "../model/geometry.js";
import { bitOf, highestDigit } from "../model/masks.js";
import { type Program, programOf } from "./program.js";
import type { SearchResult } from "./search.js";

export interface RunOptions {
  limit: number;
  marks?: ArrayLike<number>;
  /** The search gives up after this many guesses. */
  guesses?: number;
  /** For each cell, the digit to try first. */
  preferred?: ArrayLike<number>;
  /** It must not start another search. */
  onSolution?: (solution: Uint8Array) => void;
}

/** What assembly/general/index.ts exports. */
interface Kernel extends Record<"MASKS" | "PREFERRED" | "EXTRA_PEERS" | "FREE", WebAssembly.Global> {
  memory: WebAssembly.Memory;
  useConstraints(records: number, sets: number, setBytes: number): void;
  usePeers(sets: number, setBytes: number): void;
  search(cells: number, stack: number, guesses: number): number;
}

const PAGE = 2 ** 16;

/** One instance serves every geometry, and calls back whichever search is running. */
let loaded: Kernel | undefined;
let running: { pruneForeign(index: number): number; found(): boolean };
const programs = /* @__PURE__ */ new WeakMap<Geometry, Program>();

function kernel(): Kernel {
  loaded ??= new WebAssembly.Instance(new WebAssembly.Module(wasmBytes()), {
    propagate: { pruneForeign: (index: number) => running.pruneForeign(index) },
    index: { found: () => running.found() },
  }).exports as unknown as Kernel;
  return loaded;
}

/** Counts the solutions of some digits (0 or missing for empty) under any rules. `finished` is false if it gave up. */
export function searchGeneral(
  geometry: Geometry,
  digits: ArrayLike<number>,
  options: RunOptions,
): SearchResult & { finished: boolean } {
  const { limit, marks, preferred, onSolution, guesses = Infinity } = options;
  const { memory, MASKS, PREFERRED, EXTRA_PEERS, FREE, useConstraints, usePeers, search } = kernel();
  const { cells, constraints, allDigits } = geometry;

  // Load the rules, with room after them for a position at each open guess.
  const program = programs.get(geometry) ?? programOf(geometry, FREE.value);
  programs.set(geometry, program);
  const stack = FREE.value + 16 * Math.ceil(program.words.length / 4);
  const lacking = stack + cells.length * (4 * cells.length + 32) - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE));
  const words = new Int32Array(memory.buffer);
  words.set(program.words, FREE.value / 4);
  words.set(program.extraPeers, EXTRA_PEERS.value / 4);
  useConstraints(program.records, program.sets, program.setBytes);
  usePeers(program.peerSets, program.peerSetBytes);

  // Load the position.
  const [masks, first] = [MASKS, PREFERRED].map(({ value }) => new Int32Array(memory.buffer, value, cells.length));
  for (const cell of cells) {
    masks[cell] = digits[cell] ? bitOf(digits[cell]) : (marks?.[cell] ?? allDigits);
    first[cell] = preferred ? bitOf(preferred[cell]) : 0;
  }

  const result = { count: 0, solution: new Uint8Array(cells.length), finished: true };
  running = {
    pruneForeign: (index) => constraints[index].pruner.prune(masks),
    found() {
      if (result.count === 0) result.solution = Uint8Array.from(masks, highestDigit);
      onSolution?.(Uint8Array.from(masks, highestDigit));
      return ++result.count < limit;
    },
  };
  if (!masks.includes(0)) result.finished = Boolean(search(cells.length, stack, guesses));
  return result;
}

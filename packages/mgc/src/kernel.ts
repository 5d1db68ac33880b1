import { MgcError } from "./errors.js";
import { wasmBytes } from "./generated/kernel.js";

/** The exports of assembly/index.ts. */
export interface Kernel {
  readonly memory: WebAssembly.Memory;
  layOut(count: number, length: number): number;
  prepare(first: number, count: number, outer: number, inner: number, groups: number): number;
  oneWay(from: number, to: number): number;
  oneWayRoots(from: number, to: number): number;
  score(edge: number, other: number): number;
  scoreRoots(edge: number, other: number): number;
  layOutIndex(list: number, count: number, depth: number): number;
  buildIndex(list: number, count: number): void;
  homeOf(edge: number): number;
  /** Returns the number of pairs scored in full. */
  search(edge: number, home: number, epsilon: number): number;
  rowAddress(): number;
}

const PAGE_BYTES = 65536;

let compiled: WebAssembly.Module | undefined;

/** Chromium allows a process about 124 memories, and frees them only when it collects garbage. So they are reused. */
const spares: WebAssembly.Memory[] = [];
const MOST_SPARES = 2;
/** A memory never shrinks, so a large one is left to the collector, which its size brings on. */
const MOST_SPARE_BYTES = 16 << 20;

/** A kernel with a zeroed memory of its own. */
export function newKernel(): Kernel {
  compiled ??= new WebAssembly.Module(wasmBytes());
  const spare = spares.pop();
  if (spare) new Uint8Array(spare.buffer).fill(0);
  const memory = spare ?? new WebAssembly.Memory({ initial: 1 });
  return new WebAssembly.Instance(compiled, { env: { memory } }).exports as unknown as Kernel;
}

/** Hands a kernel's memory on to a later one. */
export function recycle({ memory }: Kernel): void {
  if (spares.length < MOST_SPARES && memory.buffer.byteLength <= MOST_SPARE_BYTES) spares.push(memory);
}

/** Makes every address below `end` usable, and a vector's worth beyond. Views of the memory die when it grows. */
export function reserve({ memory }: Kernel, end: number): ArrayBuffer {
  const missing = end + 64 - memory.buffer.byteLength;
  try {
    if (missing > 0) memory.grow(Math.ceil(missing / PAGE_BYTES));
  } catch {
    throw new MgcError("too-large", `${Math.ceil(end / 1e6)} MB of memory is not available. Use fewer edges at once.`);
  }
  return memory.buffer;
}

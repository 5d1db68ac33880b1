import { wasmBytes } from "../generated/kernel.js";
import type { SearchResult } from "./search.js";

/** What assembly/index.ts exports. */
interface KernelExports {
  memory: WebAssembly.Memory;
  CELLS: WebAssembly.Global;
  MASKS: WebAssembly.Global;
  SOLUTION: WebAssembly.Global;
  searchCells(limit: number, keepsSolution: boolean): number;
  searchMasks(limit: number, keepsSolution: boolean): number;
}

interface Kernel extends Pick<KernelExports, "searchCells" | "searchMasks"> {
  cells: Uint8Array;
  masks: Uint16Array;
  solution: Uint8Array;
}

let loaded: Kernel | undefined;

/** The module is a few kilobytes, which every engine compiles synchronously. */
function kernel(): Kernel {
  if (loaded) return loaded;
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasmBytes()));
  const { memory, CELLS, MASKS, SOLUTION, searchCells, searchMasks } = exports as unknown as KernelExports;
  loaded = {
    searchCells,
    searchMasks,
    cells: new Uint8Array(memory.buffer, CELLS.value, 81),
    masks: new Uint16Array(memory.buffer, MASKS.value, 81),
    solution: new Uint8Array(memory.buffer, SOLUTION.value, 81),
  };
  return loaded;
}

/** Counts the solutions of 81 digits (0 for empty) up to `limit`. `marks` are the masks that empty cells keep to. */
export function searchClassic(digits: ArrayLike<number>, limit: number, marks?: ArrayLike<number>): SearchResult {
  const { masks, searchMasks, solution } = kernel();
  for (let cell = 0; cell < 81; cell++) masks[cell] = digits[cell] ? 1 << (digits[cell] - 1) : (marks?.[cell] ?? 0x1ff);
  return { count: searchMasks(limit, true), solution: solution.slice() };
}

/** The count alone. */
export function countDigits(digits: Uint8Array, limit: number): number {
  const { cells, searchCells } = kernel();
  cells.set(digits);
  return searchCells(limit, false);
}

/** The count for 81 digits and dots, or undefined for other text. Building a grid would take longer than the search. */
export function countLine(text: string, limit: number): number | undefined {
  if (text.length !== 81) return undefined;
  const { cells, searchCells } = kernel();
  let strays = 0;
  for (let cell = 0; cell < 81; cell++) {
    // From "." to "9", only "/" is no cell.
    const code = text.charCodeAt(cell);
    strays |= (code - 46) | (57 - code) | ((code ^ 47) - 1);
    cells[cell] = code;
  }
  return strays < 0 ? undefined : searchCells(limit, false);
}

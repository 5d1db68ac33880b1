import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Kernel } from "../../../packages/jigsaw/src/shreds/kernel.js";

export interface TrainingKernel extends Kernel {
  keepActive(errors: number, activations: number, count: number): void;
  addRows(sums: number, matrix: number, rows: number, cols: number): void;
}

type Loops = Record<string, (memory: ArrayBuffer, ...numbers: number[]) => void>;

/** A kernel with the functions of a C file laid over its own. It needs a C compiler and Node's headers. */
export function withNativeLoops(kernel: Kernel, source: string): TrainingKernel {
  const folder = mkdtempSync(join(tmpdir(), "puzzlewerk-fit-"));
  try {
    const [addon, headers] = [join(folder, "dense.node"), join(process.execPath, "../../include/node")];
    execFileSync("cc", ["-O3", "-march=native", "-shared", "-fPIC", `-I${headers}`, source, "-o", addon]);
    const loops = Object.entries(createRequire(import.meta.url)(addon) as Loops).map(([name, loop]) => [
      name,
      (...numbers: number[]) => loop(kernel.memory.buffer, ...numbers),
    ]);
    return { ...kernel, ...Object.fromEntries(loops) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

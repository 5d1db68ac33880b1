import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A kernel with the functions of dense.c laid over its own. It needs a C compiler and Node's headers. */
export function withNativeLoops(kernel) {
  const folder = mkdtempSync(join(tmpdir(), "puzzlewerk-fit-"));
  try {
    const [source, addon] = [fileURLToPath(new URL("dense.c", import.meta.url)), join(folder, "dense.node")];
    const headers = join(process.execPath, "../../include/node");
    execFileSync("cc", ["-O3", "-march=native", "-shared", "-fPIC", `-I${headers}`, source, "-o", addon]);
    const loops = Object.entries(createRequire(import.meta.url)(addon)).map(([name, loop]) => [
      name,
      (...numbers) => loop(kernel.memory.buffer, ...numbers),
    ]);
    return { ...kernel, ...Object.fromEntries(loops) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { createInlinePool, createSharedPool, type Pool, type SharedPool } from "@puzzlewerk/pool";
import { checkNumber } from "./checks.js";
import { FragmentsError } from "./errors.js";
import type { WorkOptions } from "./options.js";
import type { tasks } from "./tasks.js";

export const sharedPool: SharedPool<typeof tasks> = /* @__PURE__ */ createSharedPool({ errors: { FragmentsError } });

/** Lends `work` a pool for the length of one call. Only the code for the chosen kind of pool is loaded. */
export async function withPool<Result>(
  { workers, createWorker, seed, signal }: WorkOptions,
  work: (pool: Pool<typeof tasks>) => Promise<Result>,
): Promise<Result> {
  checkNumber("workers", workers, 0, Infinity);
  checkNumber("seed", seed, -Infinity, Infinity);
  if (createWorker !== undefined && typeof createWorker !== "function") {
    throw new FragmentsError("bad-option", "createWorker must be a function that returns a new Worker");
  }
  signal?.throwIfAborted();
  if (workers === 0) return work(createInlinePool((await import("./tasks.js")).tasks));
  const script = createWorker ?? { source: (await import("./generated/worker.js")).workerSource };
  return sharedPool.use({ script, size: workers }, work);
}

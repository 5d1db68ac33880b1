import { createInlinePool, createSharedPool, type Pool, type SharedPool } from "@puzzlewerk/pool";
import { checkWorkOptions } from "./checks.js";
import { ShapesError } from "./errors.js";
import type { WorkOptions } from "./options.js";
import type { tasks } from "./tasks.js";

export const sharedPool: SharedPool<typeof tasks> = /* @__PURE__ */ createSharedPool({ errors: { ShapesError } });

/** Lends `work` a pool for the length of one call. Only the code for the chosen kind of pool is loaded. */
export async function withPool<Result>(
  options: WorkOptions,
  work: (pool: Pool<typeof tasks>) => Promise<Result>,
): Promise<Result> {
  checkWorkOptions(options);
  const { workers, createWorker, signal } = options;
  signal?.throwIfAborted();
  if (workers === 0) return work(createInlinePool((await import("./tasks.js")).tasks));
  const script = createWorker ?? { source: (await import("./generated/worker.js")).workerSource };
  return sharedPool.use({ script, size: workers }, work);
}

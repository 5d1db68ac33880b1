// Apart from pipeline/workers.ts, whose declarations would pull the tasks' types, and DOM types, into users' programs.
import type { SolveOptions } from "./model/options.js";
import { poolOf, readyPool } from "./pipeline/workers.js";

/** Starts the workers ahead of a `solve` with the same options, so that they are ready when the picture is. */
export function startWorkers(options: Pick<SolveOptions, "workers" | "method" | "createWorker"> = {}): void {
  if (options.workers === 0) return;
  // At once where possible, since the caller may go on to decode without yielding.
  readyPool(options)?.start();
  if (options.method !== "lp") return;
  // A failure here recurs in `solve`, which reports it.
  poolOf(options).then(
    (pool) => pool.start(),
    () => {},
  );
}

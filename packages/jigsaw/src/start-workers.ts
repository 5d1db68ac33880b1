// Apart from pipeline/workers.ts, whose declarations would pull the tasks' types, and DOM types, into users' programs.
import type { SolveOptions } from "./model/options.js";
import { choiceOf, FEWEST_WORKERS, loadScript, sharedPool } from "./pipeline/workers.js";

/** Starts the workers ahead of a `solve` with the same options, so that they are ready when the picture is. */
export function startWorkers(options: Pick<SolveOptions, "workers" | "method" | "createWorker"> = {}): void {
  if (options.workers === 0) return;
  // The work is not known yet. A large puzzle starts more.
  const start = (): void => sharedPool.start(choiceOf(options), FEWEST_WORKERS);
  // A failure to load recurs in `solve`, which reports it.
  if (options.method === "lp")
    loadScript(options)
      .then(start)
      .catch(() => {});
  // At once where possible, since the caller may go on to decode without yielding.
  else start();
}

/** Ends the workers and frees their memory, once the solves under way are done. Idle workers also end by themselves. */
export function closeWorkers(): void {
  sharedPool.close();
}

import { platform } from "#platform";
import { PoolError } from "./errors.js";
import { startInlineRunner } from "./inline-runner.js";
import { Scheduler } from "./scheduler.js";
import type { Pool, PoolOptions, Tasks, WorkerScript } from "./types.js";
import { startWorkerRunner } from "./worker-runner.js";

/** A pool of workers whose script calls `serve` with tasks of type `T`. No worker starts until one is needed. */
export function createPool<T extends Tasks<T>>(script: WorkerScript, options: PoolOptions = {}): Pool<T> {
  const { size = platform.coreCount(), errors } = options;
  checkSize(size);
  return schedulerFor(script, size, errors) as unknown as Pool<T>;
}

export function checkSize(size: number): void {
  if (!Number.isInteger(size) || size < 1) {
    throw new PoolError("bad-option", `size must be a whole number of at least 1, not ${size}.`);
  }
}

export function schedulerFor(script: WorkerScript, size: number, errors: PoolOptions["errors"]): Scheduler {
  if (typeof script !== "function" && !(script instanceof URL) && typeof script?.source !== "string") {
    throw new PoolError("bad-option", "The script must be a URL object, { source } or a function that makes a Worker.");
  }
  return new Scheduler(size, (onDeath) => startWorkerRunner(script, errors, onDeath));
}

/** A pool of size 1 that runs its tasks on the calling thread. Nothing is copied, and no worker has to start. */
export function createInlinePool<T extends Tasks<T>>(tasks: T): Pool<T> {
  return new Scheduler(1, () => startInlineRunner(tasks)) as unknown as Pool<T>;
}

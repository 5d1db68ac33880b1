import { compileHighs, JigsawError } from "@puzzlewerk/placement";
import { createInlinePool, createPool, type Pool, type WorkerScript } from "@puzzlewerk/pool";
import { workerSource } from "../generated/worker.js";
import type { SolveOptions } from "../model/options.js";
import type { Tasks } from "./tasks.js";

type PoolChoice = Pick<SolveOptions, "workers" | "method" | "createWorker">;

/** One pool for each script and size asked for. Solves share them, and an idle one holds nothing up. */
const pools = new Map<string, Pool<Tasks>>();

function workerPool(name: string, script: WorkerScript, size: number | undefined): Pool<Tasks> {
  const key = `${name} ${size}`;
  const pool = pools.get(key) ?? createPool<Tasks>(script, { size, errors: { JigsawError } });
  pools.set(key, pool);
  return pool;
}

let latestFactory: NonNullable<SolveOptions["createWorker"]>;

/** Callers' factories all make the same worker, so they share a pool: a new closure for each solve must not leak one. */
function callersPool(createWorker: typeof latestFactory, size: number | undefined): Pool<Tasks> {
  latestFactory = createWorker;
  return workerPool("caller's", () => latestFactory(), size);
}

/** The pool of workers for a solve, where it needs nothing loaded first. */
export function readyPool({ workers, method, createWorker }: PoolChoice): Pool<Tasks> | undefined {
  if (workers === 0) return undefined;
  if (createWorker) return callersPool(createWorker, workers);
  return method === "lp" ? undefined : workerPool("plain", { source: workerSource }, workers);
}

export async function poolOf(choice: PoolChoice): Promise<Pool<Tasks>> {
  const { workers, method } = choice;
  // HiGHS compiles while the tiles are matched. Assembly waits for it, and reports any failure.
  if (method === "lp") compileHighs().catch(() => {});
  if (workers === 0) {
    const { tasks } = await import("./tasks.js");
    return createInlinePool(method === "lp" ? { ...tasks, ...(await import("./lp-tasks.js")).lpTasks } : tasks);
  }
  return (
    readyPool(choice) ?? workerPool("lp", { source: (await import("../generated/lp-worker.js")).workerSource }, workers)
  );
}

import { compileHighs, JigsawError } from "@puzzlewerk/placement";
import { createInlinePool, createSharedPool, type Pool, type SharedPool, type WorkerChoice } from "@puzzlewerk/pool";
import { workerSource } from "../generated/worker.js";
import type { SolveOptions } from "../model/options.js";
import type { Tasks } from "./tasks.js";

type PoolOptions = Pick<SolveOptions, "workers" | "method" | "createWorker">;

/** Matching so few tiles takes less time than another worker needs to start, and each worker takes 10 MB. */
const TILES_FOR_A_WORKER = 250;
/** The two axes are matched side by side, and so are two searches, whatever the puzzle's size. */
export const FEWEST_WORKERS = 2;

export const sharedPool: SharedPool<Tasks> = /* @__PURE__ */ createSharedPool({ errors: { JigsawError } });

/** The script with the linear-program solver. It does all that the plain one does, so once loaded it serves all. */
let lpSource: string | undefined;

export async function loadScript({ method, createWorker }: PoolOptions): Promise<void> {
  if (method === "lp" && !createWorker) lpSource ??= (await import("../generated/lp-worker.js")).workerSource;
}

export const choiceOf = ({ workers, createWorker }: PoolOptions): WorkerChoice => ({
  script: createWorker ?? { source: lpSource ?? workerSource },
  size: workers,
});

/** Among how many of a pool's workers so many tiles are worth sharing. The others are then never started. */
export const workersFor = (tiles: number, pool: { size: number }): number =>
  Math.min(pool.size, Math.max(FEWEST_WORKERS, Math.floor(tiles / TILES_FOR_A_WORKER)));

/** Lends `work` a pool for the length of one solve. */
export async function withPool<Result>(
  options: PoolOptions,
  work: (pool: Pool<Tasks>) => Promise<Result>,
): Promise<Result> {
  const { workers, method } = options;
  // HiGHS compiles while the tiles are matched. Assembly waits for it, and reports any failure.
  if (method === "lp") compileHighs().catch(() => {});
  if (workers === 0) {
    const { tasks } = await import("./tasks.js");
    return work(createInlinePool(method === "lp" ? { ...tasks, ...(await import("./lp-tasks.js")).lpTasks } : tasks));
  }
  await loadScript(options);
  return sharedPool.use(choiceOf(options), work);
}

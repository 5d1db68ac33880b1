import { availableParallelism } from "node:os";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createPool, type Pool } from "@puzzlewerk/pool";
import type { GridText } from "@puzzlewerk/sudoku";
import { answerBatch, type BatchResult, type Job } from "./batch.js";
import { waitNotice } from "./wait-notice.js";

/** A batch should outweigh its messages, yet leave the output flowing and Ctrl-C heard. */
const BATCH_MILLISECONDS = 25;
/** Work that ends sooner than this does not repay starting workers. */
const SOLO_MILLISECONDS = 150;
/** Each worker takes 12 MB and warms up anew, so beyond the first few, one more starts for so much work done. */
const MILLISECONDS_FOR_A_WORKER = 500;
const FIRST_WORKERS = 4;
const MOST_WORKERS_BY_DEFAULT = 16;

/** How many batches may be under way. The pool starts a worker for each, until it has all and the rest queue. */
export function batchesAhead(workers: number, spentMilliseconds: number): number {
  const earned = FIRST_WORKERS + Math.floor(spentMilliseconds / MILLISECONDS_FOR_A_WORKER);
  return earned < workers ? earned : 4 * workers;
}

type Groups = AsyncIterable<GridText[]> | Iterable<GridText[]>;

/** Answers puzzles in their order, moving to workers once the work proves long. It reads only a few batches ahead. */
export async function* answerAll(
  job: Job,
  groups: Groups,
  workers = Math.min(availableParallelism(), MOST_WORKERS_BY_DEFAULT),
  hasProgressBar = false,
): AsyncGenerator<BatchResult> {
  let pool: Pool<{ answerBatch: typeof answerBatch }> | undefined;
  let [answered, spent] = [0, 0];
  const batchSize = (): number =>
    Math.max(1, Math.min(answered, Math.floor((BATCH_MILLISECONDS * answered) / (spent + 1))));

  const patiently = waitNotice(job.command, !hasProgressBar && process.stderr.isTTY);

  async function run(puzzles: GridText[]): Promise<BatchResult> {
    if (mayTakeLong(job, puzzles) || (workers > 1 && spent > SOLO_MILLISECONDS)) {
      pool ??= createPool(new URL("./sudoku-worker.js", import.meta.url), { size: workers });
    }
    const result = pool ? await patiently(pool.run("answerBatch", { job, puzzles })) : answerBatch({ job, puzzles });
    answered += puzzles.length;
    spent += result.milliseconds;
    return result;
  }

  const batches = cut(groups, batchSize);
  const running: Promise<BatchResult>[] = [];
  let reading: Promise<IteratorResult<GridText[]>> | undefined = quietly(batches.next());
  try {
    while (reading || running.length > 0) {
      // Finished answers go out even while the input is slow to come.
      const hasRoom = running.length < (pool ? batchesAhead(workers, spent) : 1);
      const next = await Promise.race([...running.slice(0, 1), ...(reading && hasRoom ? [reading] : [])]).catch(
        async (error: unknown) => ({ error }),
      );
      if ("error" in next) {
        for (const earlier of running) yield await earlier;
        throw next.error;
      }
      if ("output" in next) {
        running.shift();
        yield next;
        await nextTurn();
      } else if (next.done) {
        reading = undefined;
      } else {
        running.push(quietly(run(next.value)));
        reading = quietly(batches.next());
      }
    }
  } finally {
    await pool?.close();
  }
}

/** Whether one puzzle can keep a thread busy for so long that the main one, which hears Ctrl-C, must stay free. */
function mayTakeLong({ command, settings }: Job, puzzles: GridText[]): boolean {
  const { limit = 0, level, technique, techniques, rules, killer, irregular, cell } = settings;
  if (command === "generate") return (level ?? technique ?? techniques ?? rules ?? killer ?? irregular) !== undefined;
  if (limit > 100_000 || cell || ["rate", "explain", "find"].includes(command)) return true;
  // Only the classic search is always quick, and its puzzles come as nine rows of digits at most.
  return (
    command !== "convert" &&
    (rules !== undefined || puzzles.some(({ text }) => text.length > 162 || /[^\d.\s+]/.test(text)))
  );
}

async function* cut(groups: Groups, size: () => number): AsyncGenerator<GridText[]> {
  for await (const group of groups) {
    for (let start = 0; start < group.length; ) {
      const batch = group.slice(start, start + size());
      start += batch.length;
      yield batch;
    }
  }
}

/** A promise that waits for its turn must not count as unhandled if it fails early. */
function quietly<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}

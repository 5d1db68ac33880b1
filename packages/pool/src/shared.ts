import { platform } from "#platform";
import { checkSize, schedulerFor } from "./create.js";
import type { Scheduler } from "./scheduler.js";
import type { Pool, SharedPool, SharedPoolOptions, Tasks, WorkerChoice, WorkerScript } from "./types.js";

/** Chromium allows a process about 124 WebAssembly memories, and a worker holds several. */
const MOST_BY_DEFAULT = 16;
/** Workers that were started ahead wait longer, as a person may still be choosing a file. */
const STARTED_AHEAD_MILLISECONDS = 60_000;

/** The workers of one script, and the sizes asked for by the jobs that are using them. */
interface Crew {
  script: WorkerScript;
  scheduler: Scheduler;
  jobs: number[];
}

/** What tells one script from another, when callers make `{ source }` and URLs afresh. */
const identity = (script: WorkerScript): unknown =>
  script instanceof URL ? script.href : (Object(script).source ?? script);

/** One set of workers for all the jobs of a library. They are reused from job to job, and end when left idle. */
export function createSharedPool<T extends Tasks<T>>(options: SharedPoolOptions = {}): SharedPool<T> {
  const { errors, idleMilliseconds = 5000 } = options;
  let current: Crew | undefined;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function close(): void {
    clearTimeout(idleTimer);
    // Otherwise its last job closes it.
    if (current?.jobs.length === 0) current.scheduler.close();
    current = undefined;
  }

  function closeAfter(milliseconds: number): void {
    clearTimeout(idleTimer);
    idleTimer = setTimeout(close, milliseconds);
    Object(idleTimer).unref?.();
  }

  function crewFor({ script, size = Math.min(platform.coreCount(), MOST_BY_DEFAULT) }: WorkerChoice): [Crew, number] {
    checkSize(size);
    if (current && identity(current.script) !== identity(script)) close();
    current ??= { script, scheduler: schedulerFor(script, size, errors), jobs: [] };
    current.scheduler.resize(Math.max(size, ...current.jobs));
    return [current, size];
  }

  function leave(crew: Crew, size: number): void {
    const { scheduler, jobs } = crew;
    jobs.splice(jobs.indexOf(size), 1);
    // A stream of small jobs must not keep all the workers of a large one.
    scheduler.dropIdle(idleMilliseconds);
    if (jobs.length > 0) scheduler.resize(Math.max(...jobs));
    else if (crew === current) closeAfter(idleMilliseconds);
    else scheduler.close();
  }

  return {
    async use(choice, job) {
      const [crew, size] = crewFor(choice);
      const { scheduler } = crew;
      clearTimeout(idleTimer);
      crew.jobs.push(size);
      // Calls that a failed job leaves behind would hold up the next job.
      const calls = {};
      const pool = {
        size,
        run: (name: string, input: unknown, options?: object) => scheduler.run(name, input, options, calls),
        keep: (value: unknown) => scheduler.keep(value),
        start: (count = size) => scheduler.start(Math.min(count, size)),
        close: () => scheduler.closeGroup(calls),
      };
      try {
        return await job(pool as unknown as Pool<T>);
      } finally {
        pool.close();
        leave(crew, size);
      }
    },
    start(choice, count) {
      const [{ scheduler, jobs }, size] = crewFor(choice);
      scheduler.start(Math.min(count ?? size, size));
      if (jobs.length === 0) closeAfter(Math.max(idleMilliseconds, STARTED_AHEAD_MILLISECONDS));
    },
    close,
  };
}

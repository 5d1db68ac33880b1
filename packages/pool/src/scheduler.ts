import { AbortWatcher } from "./abort-watcher.js";
import { messageOf, PoolError } from "./errors.js";
import { KeptValue, splitInput } from "./kept.js";
import type { Job, Runner, StartRunner } from "./runner.js";
import type { RunOptions } from "./types.js";

interface Call {
  job: Job;
  signal: AbortSignal | undefined;
  /** The job of a shared pool that made the call. */
  group: object | undefined;
  runner?: Runner;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

let lastKeptId = 0;

const closedError = (): PoolError => new PoolError("closed", "The pool is closed. Create another to run more tasks.");

/** The untyped pool: hands queued calls to runners, and settles each call exactly once. */
export class Scheduler {
  size: number;
  readonly #startRunner: StartRunner;
  readonly #queue = new Set<Call>();
  /** Every live runner, with the call that it is busy on. */
  readonly #runners = new Map<Runner, Call | undefined>();
  readonly #lastUsed = new WeakMap<Runner, number>();
  readonly #closedGroups = new WeakSet<object>();
  readonly #ownKept = new WeakSet<KeptValue>();
  readonly #aborts = new AbortWatcher<Call>((calls, reason) => this.#cancel(calls, reason));
  #closed = false;

  constructor(size: number, startRunner: StartRunner) {
    this.size = size;
    this.#startRunner = startRunner;
  }

  run(
    name: string,
    input: unknown,
    { signal, onProgress, transfer = [] }: RunOptions<unknown> = {},
    group?: object,
  ): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#closed || (group && this.#closedGroups.has(group))) throw closedError();
      const job: Job = { name, ...splitInput(input), transfer, onProgress: undefined };
      for (const kept of job.kept) this.#checkUsable(kept);
      const call: Call = { job, signal, group, resolve, reject };
      if (onProgress) job.onProgress = (value) => this.#report(call, onProgress, value);
      for (const kept of job.kept) kept.addCall();
      if (signal) this.#aborts.add(signal, call);
      this.#queue.add(call);
      this.#dispatch();
    });
  }

  keep(value: unknown): KeptValue {
    const id = ++lastKeptId;
    const kept = new KeptValue(id, value, () => {
      for (const runner of this.#runners.keys()) runner.release(id);
    });
    this.#ownKept.add(kept);
    return kept;
  }

  start(count: number = this.size): void {
    try {
      while (!this.#closed && this.#runners.size < Math.min(count, this.size)) this.#addRunner();
    } catch {
      // The first call meets the same failure, and has a promise to report it by.
    }
  }

  close(): void {
    this.#closed = true;
    this.#cancel([...this.#running(), ...this.#queue], closedError());
    for (const runner of this.#runners.keys()) this.#removeRunner(runner);
  }

  /** Like `close`, for the calls of one group. The other runners stay. */
  closeGroup(group: object): void {
    this.#closedGroups.add(group);
    const calls = [...this.#running(), ...this.#queue].filter((call) => call.group === group);
    if (calls.length > 0) this.#cancel(calls, closedError());
  }

  /** Changes how many calls run at once. Runners beyond that stay until `dropIdle`. */
  resize(size: number): void {
    this.size = size;
    this.#dispatch();
  }

  /** Ends the runners that have had no call for so long. */
  dropIdle(milliseconds: number): void {
    const since = performance.now() - milliseconds;
    for (const [runner, call] of this.#runners) {
      if (!call && (this.#lastUsed.get(runner) ?? 0) < since) this.#removeRunner(runner);
    }
  }

  #running(): Call[] {
    return [...this.#runners.values()].filter((call) => call !== undefined);
  }

  #checkUsable(kept: KeptValue): void {
    if (kept.disposed) throw new PoolError("disposed", "A kept value was used after dispose(). Keep it again.");
    if (!this.#ownKept.has(kept)) {
      throw new PoolError("bad-option", "A kept value belongs to another pool. Call keep() on this one.");
    }
  }

  #dispatch(): void {
    for (const call of this.#queue) {
      // Its signal's listener may still be waiting for its turn.
      if (call.signal?.aborted) {
        if (this.#finish(call)) call.reject(call.signal.reason);
        continue;
      }
      try {
        const runner = this.#freeRunner();
        if (!runner) return;
        this.#begin(call, runner);
      } catch (cause) {
        this.#finish(call);
        call.reject(new PoolError("worker-died", `A worker could not start: ${messageOf(cause)}`, { cause }));
      }
    }
  }

  #begin(call: Call, runner: Runner): void {
    this.#queue.delete(call);
    this.#runners.set(runner, call);
    call.runner = runner;
    const settleBy = (settle: (value: unknown) => void) => (value: unknown) => {
      if (this.#finish(call)) settle(value);
      this.#dispatch();
    };
    runner.run(call.job).then(settleBy(call.resolve), settleBy(call.reject));
  }

  #report(call: Call, onProgress: (value: unknown) => void, value: unknown): void {
    try {
      if (this.#isRunning(call)) onProgress(value);
    } catch (error) {
      this.#cancel([call], error);
    }
  }

  #cancel(calls: Call[], reason: unknown): void {
    for (const call of calls) {
      const runner = this.#isRunning(call) ? call.runner : undefined;
      if (this.#finish(call)) call.reject(reason);
      if (runner) this.#removeRunner(runner);
    }
    this.#dispatch();
  }

  /** Takes a call off the books. False if that has already happened. */
  #finish(call: Call): boolean {
    if (call.runner && this.#isRunning(call)) this.#runners.set(call.runner, undefined);
    else if (!this.#queue.delete(call)) return false;
    if (call.runner) this.#lastUsed.set(call.runner, performance.now());
    if (call.signal) this.#aborts.delete(call.signal, call);
    for (const kept of call.job.kept) kept.removeCall();
    return true;
  }

  #isRunning(call: Call): boolean {
    return call.runner !== undefined && this.#runners.get(call.runner) === call;
  }

  #freeRunner(): Runner | undefined {
    if (this.#running().length >= this.size) return undefined;
    for (const [runner, call] of this.#runners) if (!call) return runner;
    return this.#addRunner();
  }

  #addRunner(): Runner {
    const runner: Runner = this.#startRunner((error) => {
      const call = this.#runners.get(runner);
      if (call) this.#cancel([call], error);
      else this.#removeRunner(runner);
    });
    this.#runners.set(runner, undefined);
    this.#lastUsed.set(runner, performance.now());
    return runner;
  }

  #removeRunner(runner: Runner): void {
    if (this.#runners.delete(runner)) runner.stop();
  }
}

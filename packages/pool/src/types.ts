/** What a task receives after its input. `Progress` is the type of the values that it reports. */
export interface TaskContext<Progress = never> {
  /** Sends a value to the caller's `onProgress` at once, even from a busy loop. */
  progress(value: Progress): void;
  /** Marks buffers or typed arrays of the result to be moved to the caller instead of copied. */
  transfer(...buffers: object[]): void;
}

/** The shape of a worker's tasks: named functions of an input and a `TaskContext`, synchronous or not. */
export type Tasks<T> = { [Name in keyof T]: (input: never, context: never) => unknown };

declare const keptValue: unique symbol;

/** Stands for a value that each worker receives at most once. Made by `Pool.keep`. */
export interface Kept<Value> {
  /** Carries the value's type; absent at run time. */
  readonly [keptValue]: Value;
  /** Lets the workers drop the value, once the calls already made with it have settled. */
  dispose(): void;
}

/** A task's input as a caller gives it: a `Kept` may stand for the whole, or for any top-level property. */
export type TaskInput<Input> =
  Input | Kept<Input> | (Input extends object ? { [Key in keyof Input]: Input[Key] | Kept<Input[Key]> } : never);

/** Settings of one call. */
export interface RunOptions<Progress = never> {
  /** Rejects the call at once with `signal.reason`, and ends the worker that is running it. */
  signal?: AbortSignal | undefined;
  /** Receives what the task reports, in order, before the call settles. If it throws, the call fails. */
  onProgress?: ((value: Progress) => void) | undefined;
  /** Buffers or typed arrays of the input to move to the worker instead of copying. Shared memory is passed over. */
  transfer?: readonly object[] | undefined;
}

type InputOf<Task> = Task extends (...args: infer Args) => unknown ? (Args extends [] ? undefined : Args[0]) : never;
type ResultOf<Task> = Task extends (...args: never) => infer Result ? Awaited<Result> : never;
type ProgressOf<Task> = Task extends (input: never, context: TaskContext<infer Value>) => unknown ? Value : never;

/** Workers that run the tasks `T`, one call at a time each, in the order of the calls. */
export interface Pool<T> {
  /** The most calls that run at once. */
  readonly size: number;
  /** Runs a task on the next free worker. The input is read when the call starts, so leave it unchanged till then. */
  run<Name extends keyof T & string>(
    name: Name,
    input: TaskInput<InputOf<T[Name]>>,
    options?: RunOptions<ProgressOf<T[Name]>>,
  ): Promise<ResultOf<T[Name]>>;
  /** Wraps a large value that many calls use. Every task on a worker then receives the same copy of it. */
  keep<Value>(value: Value): Kept<Value>;
  /** Starts workers ahead of need, until `count` are up (default: `size`). Returns at once. */
  start(count?: number): void;
  /** Ends the workers. Unsettled and later calls reject with the code `closed`. */
  close(): void;
}

/** Where workers come from: a classic script's text, a module's URL, or a function that makes a new `Worker`. */
export type WorkerScript = { source: string } | URL | (() => { terminate(): unknown });

/** Settings of a pool. */
export interface PoolOptions {
  /** The most workers, at least 1. Default: the number of processor cores. */
  size?: number | undefined;
  /** Error classes by `name`, such as `{ ParseError }`, so that `instanceof` holds for errors that tasks throw. */
  errors?: Record<string, { prototype: Error }> | undefined;
}

/** Which workers a job of a shared pool wants. */
export interface WorkerChoice {
  /** A script other than the last job's gets new workers, and the old ones end. */
  script: WorkerScript;
  /** The most workers, at least 1. Default: the number of processor cores, up to 16. */
  size?: number | undefined;
}

/** Settings of a shared pool. */
export interface SharedPoolOptions extends Pick<PoolOptions, "errors"> {
  /** How long workers wait for another job before they end. Default 5000. */
  idleMilliseconds?: number | undefined;
}

/** Workers that many jobs share, one after another or side by side. */
export interface SharedPool<T> {
  /** Lends `job` a pool until it settles. Closing that pool cancels only the job's own calls. */
  use<Result>(choice: WorkerChoice, job: (pool: Pool<T>) => Promise<Result>): Promise<Result>;
  /** Starts workers ahead of a job, until `count` are up (default: `size`). Returns at once. */
  start(choice: WorkerChoice, count?: number): void;
  /** Ends the workers, once the jobs under way are done. A later job starts new ones. */
  close(): void;
}

export { createInlinePool, createPool } from "./create.js";
export { whenDropped } from "./drop.js";
export { PoolError, type PoolErrorCode } from "./errors.js";
export { sharedBuffer } from "./memory.js";
export { createSharedPool } from "./shared.js";
export type {
  Kept,
  Pool,
  PoolOptions,
  RunOptions,
  SharedPool,
  SharedPoolOptions,
  TaskContext,
  TaskInput,
  Tasks,
  WorkerChoice,
  WorkerScript,
} from "./types.js";

// Ctrl-C is left to the system, which ends the process whatever it is doing; a shell then shows status 130. A handler
// would wait for a busy main thread, and `process.exit` for native work such as sharp's.
import { setImmediate as nextTurn } from "node:timers/promises";
import { EXIT } from "./exit.js";

/** Turns Ctrl-C into an orderly exit, which removes drafts, during work that mostly waits for workers or the disk. */
export async function exitingOnInterrupt<Result>(work: () => Promise<Result>): Promise<Result> {
  const exit = (): void => process.exit(EXIT.interrupted);
  process.on("SIGINT", exit);
  try {
    return await work();
  } finally {
    // A signal that has been caught but not yet delivered would be lost. Two turns take in a whole poll.
    await nextTurn();
    await nextTurn();
    process.off("SIGINT", exit);
  }
}

// Ctrl-C is left to the system, which ends the process whatever it is doing; a shell then shows status 130. A handler
// would wait for a busy main thread, and `process.exit` for native work such as sharp's.
import { statSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { EXIT } from "./exit.js";

let usesPipe = false;

/** Call it before a named file is streamed. A pipe or a terminal can keep a read or a write waiting for ever. */
export function noteStream(path: string): void {
  try {
    usesPipe ||= !statSync(path).isFile();
  } catch {
    // Opening it will say what is wrong.
  }
}

function exitInterrupted(): void {
  // `process.exit` would wait for the pipe. So once the other listeners have tidied up, the signal ends the process.
  if (usesPipe) process.once("exit", () => process.removeAllListeners("SIGINT").kill(process.pid, "SIGINT"));
  process.exit(EXIT.interrupted);
}

/** Turns Ctrl-C into an orderly exit, which removes drafts, during work that mostly waits for workers or the disk. */
export async function exitingOnInterrupt<Result>(work: () => Promise<Result>): Promise<Result> {
  const exit = (): void => exitInterrupted();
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

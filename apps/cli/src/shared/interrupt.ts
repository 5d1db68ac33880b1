/**
 * Leaves Ctrl-C to the system during work that would delay our own handler: a busy main thread never hears the
 * signal, and `process.exit` waits for native work. No output file may be half written meanwhile.
 */
export async function killableDuring<Result>(work: () => Promise<Result>): Promise<Result> {
  const listeners = process.listeners("SIGINT");
  process.removeAllListeners("SIGINT");
  try {
    return await work();
  } finally {
    for (const listener of listeners) process.on("SIGINT", listener);
  }
}

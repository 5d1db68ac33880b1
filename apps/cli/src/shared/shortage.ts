// Failures of the machine, as against the input or the program.

const NO_ADDRESS_SPACE = /(could not|cannot) allocate (wasm )?memory|wasm memory/i;
const NO_MEMORY = /allocation failed|out.of.memory|memory limit|is not available|bad_alloc|ENOMEM/i;
const NO_THREAD = /ERR_WORKER_INIT_FAILED|EAGAIN|EMFILE/;

/** What ran out and what helps, if the error or one of its causes is such a failure. */
export function shortageIn(error: unknown): string | undefined {
  const causes: string[] = [];
  for (let at = error; at instanceof Error; at = at.cause) causes.push(`${Object(at).code} ${at.message}`);
  // Other errors quote the user's input, which may say anything.
  const isOfInput = /^(usage|bad-)/.test(causes[0] ?? "usage");
  const text = isOfInput ? "" : causes.join("\n");
  if (NO_ADDRESS_SPACE.test(text)) {
    return "ran out of memory for WebAssembly. It reserves far more address space than it uses, so lift any `ulimit -v`, or set NODE_OPTIONS=--disable-wasm-trap-handler";
  }
  if (NO_MEMORY.test(text)) return "ran out of memory; close other programs, or try --workers 1 or a smaller input";
  if (!text.includes("worker-died")) return undefined;
  return NO_THREAD.test(text)
    ? "the system would not start a worker thread; raise its limits (`ulimit -a`), or try --workers 0"
    : `a worker thread ended unexpectedly (${(error as Error).message}). The input may be fine: try again, or with --workers 0`;
}

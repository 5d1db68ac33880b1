let compiled: Promise<WebAssembly.Module> | undefined;

/** HiGHS's `WebAssembly.Module`, compiled once and ready to post to a worker. Its 1.2 MB load on first use. */
export function compileHighs(): Promise<object> {
  compiled ??= import("../../generated/highs-wasm.js")
    .then(({ unpack }) => unpack())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch((error) => {
      // A page may fail to fetch the chunk once, and succeed later.
      compiled = undefined;
      throw error;
    });
  return compiled;
}

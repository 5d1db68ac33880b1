const isShared = (item: object): boolean => Object.prototype.toString.call(item) === "[object SharedArrayBuffer]";

/** Small Buffers lie in a slab that they all share. Node 20 copies it unasked, and later versions refuse to move it. */
function isPinned(item: object): boolean {
  // Reflect hides the name from bundlers, which would replace or polyfill it.
  const threads = Reflect.get(globalThis, "process")?.getBuiltinModule?.("node:worker_threads");
  return Object(threads).isMarkedAsUntransferable?.(item) === true;
}

/** The list that `postMessage` wants: buffers in place of their views, each once, and only those that can move. */
export function transferList(items: readonly object[]): Transferable[] {
  const buffers = new Set(items.map((item) => (ArrayBuffer.isView(item) ? item.buffer : item)));
  return [...buffers].filter((item) => !isShared(item) && !isPinned(item)) as Transferable[];
}

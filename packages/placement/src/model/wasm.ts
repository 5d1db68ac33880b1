/** What every use of the kernel needs. Numbers are addresses unless named otherwise. */
export interface Instance {
  memory: WebAssembly.Memory;
  /** Views of the memory die when this makes it grow. */
  allocate(bytes: number): number;
}

/** Makes fresh instances of a kernel, which is compiled on first use. An instance's memory goes when it does. */
export function kernelOf<Exports>(bytes: () => Uint8Array<ArrayBuffer>): () => Exports & Instance {
  let compiled: WebAssembly.Module | undefined;
  return () => {
    compiled ??= new WebAssembly.Module(bytes());
    return new WebAssembly.Instance(compiled).exports as never;
  };
}

/** Copies whole numbers into the kernel's memory, by default to a new place, and returns their address. */
export function putInts(wasm: Instance, values: ArrayLike<number>, address = wasm.allocate(4 * values.length)): number {
  new Int32Array(wasm.memory.buffer, address).set(values);
  return address;
}

/** Like `putInts`, for 32-bit floats. */
export function putFloats(
  wasm: Instance,
  values: ArrayLike<number>,
  address = wasm.allocate(4 * values.length),
): number {
  new Float32Array(wasm.memory.buffer, address).set(values);
  return address;
}

/** What every use of the kernel needs. Numbers are addresses unless named otherwise. */
export interface Instance {
  /** A `WebAssembly.Memory`. Exported types avoid that name, which Node's types lack. */
  memory: { readonly buffer: ArrayBuffer; grow(pages: number): number };
  /** Views of the memory die when this makes it grow. */
  allocate(bytes: number): number;
}

/** Chromium allows a process about 124 memories, and frees them only when it collects garbage. So they are reused. */
const spares: Instance["memory"][] = [];
const MOST_SPARES = 4;
/** A memory never shrinks, so a large one is left to the collector, which its size brings on. */
const MOST_SPARE_BYTES = 16 << 20;
/** Room for a kernel's constants. */
const FIRST_PAGES = 4;

/** Makes fresh instances of a kernel, which is compiled on first use. `recycle` each when it has done its work. */
export function kernelOf<Exports>(bytes: () => Uint8Array<ArrayBuffer>): () => Exports & Instance {
  let compiled: WebAssembly.Module | undefined;
  return () => {
    compiled ??= new WebAssembly.Module(bytes());
    const spare = spares.pop();
    if (spare) new Uint8Array(spare.buffer).fill(0);
    const memory = spare ?? new WebAssembly.Memory({ initial: FIRST_PAGES });
    return new WebAssembly.Instance(compiled, { env: { memory: memory as WebAssembly.Memory } }).exports as never;
  };
}

/** Hands an instance's memory on to a later one. Neither the instance nor a view of its memory may be used again. */
export function recycle({ memory }: Instance): void {
  const isWorthKeeping = spares.length < MOST_SPARES && memory.buffer.byteLength <= MOST_SPARE_BYTES;
  if (isWorthKeeping && !spares.includes(memory)) spares.push(memory);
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

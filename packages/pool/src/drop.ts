const cleanUps = new WeakMap<object, (() => void)[]>();

/**
 * In a task: runs `cleanUp` when this thread drops a kept value. It frees what was derived from the value and is too
 * scarce to wait for the garbage collector.
 */
export function whenDropped(keptValue: object, cleanUp: () => void): void {
  cleanUps.set(keptValue, [...(cleanUps.get(keptValue) ?? []), cleanUp]);
}

export function drop(keptValue: unknown): void {
  const key = Object(keptValue);
  for (const cleanUp of cleanUps.get(key) ?? []) cleanUp();
  cleanUps.delete(key);
}

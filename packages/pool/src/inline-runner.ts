import { platform } from "#platform";
import { drop } from "./drop.js";
import { PoolError } from "./errors.js";
import { executeTask, restoreInput } from "./execute.js";
import type { Runner } from "./runner.js";

export function startInlineRunner(tasks: object): Runner {
  const values = new Map<number, unknown>();
  let stopped = false;
  function throwIfStopped(): void {
    if (stopped) throw new PoolError("closed", "The call was cancelled.");
  }

  return {
    async run({ name, input, slots, kept, onProgress }) {
      // Timers, clicks and Ctrl-C get a turn between calls, or nothing could abort a long queue.
      await platform.nextTurn();
      throwIfStopped();
      for (const { id, value } of kept) values.set(id, value);
      return executeTask(tasks, name, restoreInput(input, slots, values), {
        progress(value) {
          onProgress?.(value);
          // The calling thread cannot be terminated, but its task can be unwound.
          throwIfStopped();
        },
        transfer() {},
      });
    },
    release(id) {
      drop(values.get(id));
      values.delete(id);
    },
    stop() {
      stopped = true;
    },
  };
}

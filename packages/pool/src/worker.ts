import { type Endpoint, expose, transfer } from "#comlink";
import { drop } from "./drop.js";
import { messageOf } from "./errors.js";
import { executeTask, restoreInput } from "./execute.js";
import { packError } from "./packed-error.js";
import { openParentPort } from "./platform/parent-port.js";
import type { Notice, Outcome, Request, Service } from "./protocol.js";
import { transferList } from "./transfer-list.js";
import type { TaskContext, Tasks } from "./types.js";

export type { TaskContext } from "./types.js";

/** Offers tasks to the pool that started this worker. Call it once, before any top-level `await`. */
export function serve<T extends Tasks<T>>(tasks: T): void {
  const port: Endpoint = openParentPort((reason) => notify({ notice: "died", reason: messageOf(reason) }));
  const notify = (notice: Notice): void => port.postMessage(notice);
  const keptValues = new Map<number, unknown>();

  async function run({ name, input, slots, newValues, wantsProgress }: Request): Promise<Outcome> {
    for (const [id, value] of newValues) keptValues.set(id, value);
    const moved: object[] = [];
    let reporting = wantsProgress;
    const context: TaskContext<unknown> = {
      progress(value) {
        if (reporting) notify({ notice: "progress", value });
      },
      transfer(...buffers) {
        moved.push(...buffers);
      },
    };
    try {
      const result = await executeTask(tasks, name, restoreInput(input, slots, keptValues), context);
      return transfer({ result }, transferList(moved));
    } catch (thrown) {
      return { error: packError(thrown) };
    } finally {
      // A late report would be taken for the next call's.
      reporting = false;
    }
  }

  function release(id: number): void {
    drop(keptValues.get(id));
    keptValues.delete(id);
  }

  expose({ run, release } satisfies Service, port);
}

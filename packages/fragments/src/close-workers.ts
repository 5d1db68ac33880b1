// Apart from workers.ts, whose declarations would pull the tasks' types into users' programs.
import { sharedPool } from "./workers.js";

/** Ends the workers and frees their memory, once the calls under way are done. Idle workers also end by themselves. */
export function closeWorkers(): void {
  sharedPool.close();
}

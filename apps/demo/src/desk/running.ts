// The solver at work, whatever its kind.
import { signal } from "@preact/signals";
import { Job } from "../ui/job.js";
import { desk } from "./desk.js";
import { type Headway, type PhaseTimes, Stopwatch } from "./progress.js";

export const solving = new Job();
export const headway = signal<Headway | undefined>(undefined);
export const cancelled = signal(false);

// A solve belongs to the desk that it started from.
desk.subscribe(() => {
  solving.cancel();
  cancelled.value = false;
});

export function run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  cancelled.value = false;
  return solving.run(work);
}

export function cancel(): void {
  solving.cancel();
  cancelled.value = true;
}

/** Shows and times the phases of a solve, from its progress reports. */
export async function timed<Layout>(
  firstPhase: string,
  signal: AbortSignal,
  solve: (report: (progress: Headway) => void) => Promise<Layout>,
): Promise<{ layout: Layout; times: PhaseTimes }> {
  const stopwatch = new Stopwatch(firstPhase);
  headway.value = undefined;
  const layout = await solve(({ phase, done, total }) => {
    if (signal.aborted) return;
    stopwatch.enter(phase);
    headway.value = { phase, done, total };
  });
  signal.throwIfAborted();
  return { layout, times: stopwatch.stop() };
}

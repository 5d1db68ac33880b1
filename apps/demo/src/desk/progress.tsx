import type { VNode } from "preact";
import { duration } from "../ui/words.js";

/** Milliseconds by phase, in the order in which the phases ran. */
export type PhaseTimes = Record<string, number>;

/** How far a solver has come. */
export interface Headway {
  phase: string;
  done: number;
  total: number;
}

export const totalOf = (times: PhaseTimes): number => Object.values(times).reduce((sum, ms) => sum + ms, 0);

/** Times the phases of a solve from its progress reports. */
export class Stopwatch {
  readonly #times: PhaseTimes = {};
  #since = performance.now();
  #phase: string;

  constructor(firstPhase: string) {
    this.#phase = firstPhase;
  }

  enter(phase: string): void {
    const now = performance.now();
    this.#times[this.#phase] = (this.#times[this.#phase] ?? 0) + now - this.#since;
    [this.#phase, this.#since] = [phase, now];
  }

  stop(): PhaseTimes {
    this.enter(this.#phase);
    return this.#times;
  }
}

interface PhasesProps {
  /** The phases' titles, in order. */
  phases: Record<string, string>;
  headway?: Headway;
  times?: PhaseTimes;
}

/** A bar for each phase: it fills while the solver runs, and tells the time taken afterwards. */
export function Phases({ phases, headway, times }: PhasesProps): VNode {
  const current = Object.keys(phases).indexOf(headway?.phase ?? "");
  const shareOf = (index: number): number => {
    if (times || index < current) return 1;
    return headway && index === current ? headway.done / Math.max(1, headway.total) : 0;
  };
  return (
    <ol class="phases" aria-label="Phases">
      {Object.entries(phases).map(([phase, title], index) => (
        <li key={phase}>
          <progress aria-label={title} value={shareOf(index)} />
          <span>{title}</span>
          <span class="muted">{times && (phase in times ? duration(times[phase]) : "skipped")}</span>
        </li>
      ))}
    </ol>
  );
}

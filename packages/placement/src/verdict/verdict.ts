/** Something that the solver worked out, or doubts. */
export interface Note {
  /** Stable, such as `"tile-detected"` or `"probably-wrong"`. */
  code: string;
  level: "info" | "warning";
  message: string;
}

/** How far a result as a whole can be trusted. */
export interface Verdict {
  level: "sure" | "doubtful" | "failed";
  /** The estimated probability, 0 to 1, that the result is right. */
  chance: number;
}

const SURE = 0.8;
const FAILED = 0.1;

/** Every solver's verdict comes from here, so that a level means the same everywhere. */
export function verdictOf(estimate: number): Verdict {
  const chance = Math.round(1000 * estimate) / 1000;
  return { level: chance >= SURE ? "sure" : chance >= FAILED ? "doubtful" : "failed", chance };
}

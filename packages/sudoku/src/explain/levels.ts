/** The named levels of difficulty, easiest first. */
export const LEVELS = ["easy", "medium", "hard", "expert", "master", "extreme"] as const;

/** A named level of difficulty. */
export type Level = (typeof LEVELS)[number];

/** The highest rating of each level. */
export const LEVEL_CEILINGS: Readonly<Record<Level, number>> = {
  easy: 1.5,
  medium: 2.5,
  hard: 4.0,
  expert: 6.1,
  master: 7.5,
  extreme: Infinity,
};

export const levelOf = (rating: number): Level => LEVELS.find((level) => rating <= LEVEL_CEILINGS[level]) ?? "extreme";

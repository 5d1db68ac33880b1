import type { Size } from "@puzzlewerk/imaging";
import type { Effort, Grid } from "@puzzlewerk/placement";

/** The codes that this release's notes have. */
export const NOTE_CODES = [
  "tile-detected",
  "tile-from-grid",
  "tile-unsure",
  "tile-mismatch",
  "no-seams",
  "noise",
  "margin",
  "gutters",
  "region",
  "scaled",
  "scattered",
  "blank",
  "lines",
  "shifted-rows",
  "turned",
  "mirrored",
  "in-order",
  "tiles-uneven",
  "strips-straightened",
  "strips-turned",
  "not-strips",
  "document",
  "colour-bleed",
  "grid-found",
  "several-puzzles",
  "grid-mismatch",
  "unplaced",
  "probably-wrong",
  "unknown-option",
] as const;

/** One of `NOTE_CODES`. */
export type NoteCode = (typeof NOTE_CODES)[number];

/** Options to try in another solve. `null` means that the option is better left out. */
export interface Advice {
  tile?: Size | null;
  grid?: Grid | "unknown" | null;
  rotate?: boolean;
  mirror?: boolean;
  gap?: number;
  effort?: Effort;
}

/** Something that the solver worked out, or doubts. */
export interface Note {
  /** Stable, and one of `NOTE_CODES`. A later release may add to those. */
  code: string;
  level: "info" | "warning";
  message: string;
  advice?: Advice;
}

export const info = (code: NoteCode, message: string, advice?: Advice): Note => ({
  code,
  level: "info",
  message,
  ...(advice && { advice }),
});

export const warning = (code: NoteCode, message: string, advice?: Advice): Note => ({
  ...info(code, message, advice),
  level: "warning",
});

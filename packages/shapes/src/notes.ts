import type { Grid } from "@puzzlewerk/placement";

/** The codes that this release's notes have. */
export type NoteCode =
  | "touching"
  | "cut-off"
  | "no-corners"
  | "faint"
  | "empty-picture"
  | "sections"
  | "part"
  | "islands"
  | "holes"
  | "unplaced"
  | "doubtful"
  | "reference-unused"
  | "reference-edge"
  | "probably-wrong";

/** Options to try in another solve. `null` means that the option is better left out. */
export interface Advice {
  shapeOnly?: boolean;
  grid?: Grid | "unknown" | null;
  reference?: null;
}

/** Something that the solver worked out, or doubts. */
export interface Note {
  /** Stable. A later release may add codes. */
  code: NoteCode | (string & {});
  level: "info" | "warning";
  message: string;
  advice?: Advice;
}

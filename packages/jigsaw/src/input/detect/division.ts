/** One way to divide an axis of the picture into tiles. */
export interface Division {
  /** Where the first tile starts. */
  readonly start: number;
  readonly size: number;
  readonly gutter: number;
  readonly count: number;
  /** How well it explains the picture. Only its ratio to another's means anything. */
  readonly merit: number;
  /** Whether its seams are too plain to be chance. */
  readonly clear: boolean;
}

/** The smallest tile that is looked for. */
export const SMALLEST_FOUND = 4;

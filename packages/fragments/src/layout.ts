import type { Motion, Point, Size } from "@puzzlewerk/imaging";
import type { Verdict } from "@puzzlewerk/placement";

/** `[a, b, c, d, e, f]` takes the point (x, y) to (ax + by + c, dx + ey + f). */
export type Matrix = [number, number, number, number, number, number];

/** A fragment. `x` and `y` are its centre in its picture. */
export interface Piece extends Point {
  /** An index into the layout's `pictures`. */
  picture: number;
  /** Clockwise, as `[x, y, x, y, ...]` in its picture. */
  outline: number[];
  /** An index into the layout's `groups`, or `null` if the fragment was not placed. */
  group: number | null;
  /** From its picture to its group, or `null` if the fragment was not placed. */
  matrix: Matrix | null;
  /** The estimated chance, 0 to 1, that it lies rightly among its neighbours. */
  confidence: number;
}

/** Two fragments that lie side by side. */
export interface Join {
  /** Indices into the layout's `pieces`. */
  pieces: [number, number];
  /** The estimated chance, 0 to 1, that they belong so. */
  confidence: number;
}

/** What a note is about. Later releases may add codes. */
export type NoteCode =
  | "specks"
  | "empty-pictures"
  | "cut-off"
  | "bare-edges"
  | "no-joins"
  | "incomplete"
  | "weak-joins"
  | "several-pictures"
  | "reference-unused"
  | (string & {});

/** Something that the solver worked out, or doubts. */
export interface Note {
  code: NoteCode;
  level: "info" | "warning";
  message: string;
  /** Options to try instead. */
  advice?: { shapeOnly?: boolean };
}

/** The result of `solve`: plain data that can be stored as JSON. */
export interface Layout {
  version: 1;
  /** The input pictures. The command line adds each one's `file`. */
  pictures: (Size & { file?: string })[];
  pieces: Piece[];
  /** The extent of each set of joined fragments, largest first. Groups have no relation to each other. */
  groups: Size[];
  joins: Join[];
  verdict: Verdict;
  notes: Note[];
}

/** Where a fragment truly belongs. `x` and `y` are its centre in its picture. */
export interface TruePiece extends Point {
  picture: number;
  outline: number[];
  /** Fragments of one original share a group. */
  group: number;
  /** From its picture to the original. */
  matrix: Matrix;
}

/** The key to a puzzle: a list of fragments, as `cut` gives it, or a matrix for each file that holds one fragment. */
export interface Truth {
  version: 1;
  pieces: TruePiece[] | Record<string, Matrix>;
}

const rounded = (value: number, scale: number): number => Math.round(value * scale) / scale + 0;

export function matrixOf({ cos, sin, dx, dy }: Motion): Matrix {
  const [c, s] = [rounded(cos, 1e7), rounded(sin, 1e7)];
  return [c, 0 - s, rounded(dx, 1e3), s, c, rounded(dy, 1e3)];
}

export const motionOf = ([cos, , dx, sin, , dy]: Matrix): Motion => ({ cos, sin, dx, dy });

/** An outline as it is stored. */
export const storedOutline = (outline: ArrayLike<number>): number[] =>
  Array.from(outline, (value) => rounded(value, 10));

import type { Point, Size } from "@puzzlewerk/imaging";
import type { Arrangement, Note, Puzzle } from "@puzzlewerk/placement";

/** A side is straight, sticks out, or is cut in. */
export type SideKind = "flat" | "tab" | "blank";

/** Where a piece goes in its assembled puzzle. `x` and `y` are where its centre lands, in pixels. */
export interface Pose extends Point {
  /** The clockwise turn about its centre, in degrees from -180 to 180. */
  angle: number;
  /** Evens out the scales of different pictures; 1 when there is one picture. */
  scale: number;
}

/** A piece as it lies in the input. `x` and `y` are its centre: the mean of its corners. */
export interface Piece extends Point {
  /** Indexes the input pictures. */
  picture: number;
  /** Clockwise, as `[x, y, x, y, ...]`. */
  outline: number[];
  /** Clockwise, as `[x, y, x, y, ...]`, starting where the first side starts. */
  corners: number[];
  /** Clockwise, starting with the side that faces most nearly up. A cell's `turns` count from there. */
  sides: SideKind[];
  /** Absent when the piece is unplaced. */
  pose?: Pose;
}

/** Pieces touch each other, a piece runs off the picture's edge, or a shape has no four corners. */
export type ProblemCode = "touching" | "cut-off" | "no-corners";

/** A shape of a piece's size or more that was left out of the puzzle. `x` and `y` are its middle. */
export interface Problem extends Point {
  code: ProblemCode;
  /** Indexes the input pictures. */
  picture: number;
  /** Clockwise, as `[x, y, x, y, ...]`. */
  outline: number[];
}

/** A solved puzzle of interlocking pieces. It is plain data: `JSON.stringify` gives the stored format. */
export interface Layout extends Arrangement {
  version: 1;
  /** Largest first, each with its assembled size in pixels. A cell's `piece` indexes `pieces`. */
  puzzles: (Puzzle & Size)[];
  pieces: Piece[];
  problems: Problem[];
  /** The input pictures' sizes, and their file names when the caller adds them. */
  pictures: (Size & { file?: string })[];
  /** Each piece's file name, when the caller read each piece from a file of its own. */
  files?: string[];
  notes?: Note[];
}

import type { Point, Size } from "@puzzlewerk/imaging";
import type { Arrangement, Grid, Puzzle, Verdict as Trust } from "@puzzlewerk/placement";
import type { Note } from "./notes.js";

/** A side is straight, sticks out, or is cut in. */
export type SideKind = "flat" | "tab" | "blank";

/** Where a piece goes in its assembled puzzle. `x` and `y` are where its centre lands, in pixels. */
export interface Pose extends Point {
  /** The clockwise turn about its centre, in degrees from -180 to 180. */
  angle: number;
  /** Evens out the scales of different pictures, and of the near and far parts of one. */
  scale: number;
}

/** A cell of the reference in which a piece may belong. `x` and `y` are its centre, in the reference's pixels. */
export interface Place extends Point {
  /** Counted from 0. */
  col: number;
  row: number;
  /** The piece's clockwise quarter turns, as in a cell. */
  turns: number;
  /** The clockwise turn, in degrees, that sets the piece upright. */
  angle: number;
  /** The estimated probability, 0 to 1, that it belongs here. */
  chance: number;
}

/** One side of one piece. */
export interface SideRef {
  /** Indexes the layout's `pieces`. */
  piece: number;
  /** Indexes that piece's `sides`. */
  side: number;
}

/** A side that may meet another. */
export interface Candidate extends SideRef {
  /** The natural logarithm of the odds that it does, against the other having no partner among the pieces. */
  odds: number;
}

/** How far the joins shown can be trusted, and what they amount to. */
export interface Verdict extends Trust {
  /** Whether the pieces seem to be a whole puzzle, rather than a part of one. */
  whole: boolean;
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
  /** `[a, b, c, d]` takes a step (x, y) from its centre to (ax + by, cx + dy), before the pose. It undoes perspective. */
  flat?: number[];
  /** Pieces that were already joined in the input share a number. Their inner sides are drawn straight. */
  section?: number;
  /** For each side, those that may meet it, best first. `whatFits` reads them. */
  candidates?: Candidate[][];
  /** With a reference: where it belongs, best first. */
  places?: Place[];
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
  /** The reference's size in pixels and in cells, and the puzzle's corners on it, if the pieces were found on one. */
  reference?: Size & Grid & { corners: number[] };
  /** Absent only from layouts of the first release. */
  verdict?: Verdict;
  notes?: Note[];
}

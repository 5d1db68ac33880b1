// What differs between the two solvers of loose pieces.
import type { Picture, Size } from "@puzzlewerk/imaging";
import type { Note, Verdict } from "@puzzlewerk/placement";
import type { Kind } from "../desk/desk.js";
import type { Headway } from "../desk/progress.js";
import type { Pose } from "../stage/scene.js";

/** A piece where it was found: its centre, and its outline as x and y by turns. */
export interface Found {
  picture: number;
  x: number;
  y: number;
  outline: ArrayLike<number>;
  /** `[a, b, c, d]` undoes perspective about the centre. */
  flat?: number[];
}

/** Pieces that are joined, with the pose of each one's centre. */
export interface Group extends Size {
  poses: Map<number, Pose>;
}

/** Options to try in another solve. `null` leaves one out. */
export interface Advice {
  shapeOnly?: boolean;
  reference?: null;
}

export interface PiecesLayout {
  pictures: Size[];
  verdict?: Verdict;
  notes?: (Note & { advice?: Advice })[];
}

export interface SolveOptions {
  shapeOnly: boolean;
  reference?: Picture;
  signal: AbortSignal;
  onProgress: (progress: Headway) => void;
}

export interface Engine<Layout extends PiecesLayout, Truth> {
  kind: Kind;
  title: string;
  lead: string;
  noun: string;
  /** How to read the guide. */
  legend: string;
  /** The phases' titles, in order. */
  phases(hasReference: boolean): Record<string, string>;
  /** How many pieces a photo can be cut into. */
  counts: { min: number; usual: number; max: number };
  cut(photo: Picture, pieces: number, signal: AbortSignal): Promise<{ picture: Picture; truth: Truth; count: number }>;
  solve(pictures: Picture[], options: SolveOptions): Promise<Layout>;
  piecesOf(layout: Layout): Found[];
  groupsOf(layout: Layout): Group[];
  /** After a clockwise quarter turn of the largest group. */
  turned(layout: Layout): Layout;
  /** Turned the way up that the photo was. */
  upright(layout: Layout, truth: Truth): Layout;
  /** Shares of the truth, by what they count. */
  score(layout: Layout, truth: Truth): Record<string, number>;
  render(pictures: Picture[], layout: Layout): Picture;
  renderGuide(pictures: Picture[], layout: Layout): Picture;
  /** Draws the pieces on the box picture that placed them. */
  renderPlaces?(pictures: Picture[], layout: Layout, reference: Picture): Picture;
}

import {
  blankPicture,
  boxOf,
  type Drawing,
  motionBetween,
  type Picture,
  type Point,
  packPanels,
  pasteOutline,
  type Size,
  toRadians,
} from "@puzzlewerk/imaging";
import { checkNumber, checkPixelCount } from "./checks.js";
import type { Layout, Pose } from "./layout.js";
import { picturesOf } from "./stored.js";

/** Settings of `render`. */
export interface RenderOptions {
  /** Draws only this one of the layout's `puzzles`. By default all are drawn, then the unplaced pieces. */
  puzzle?: number;
}

interface Panel extends Size {
  members: { piece: number; pose?: Pose }[];
}

const GAP = 16;

/** Draws the assembled puzzle from the real pieces. Holes and margins are transparent. */
export function render(input: Picture | readonly Picture[], layout: Layout, options: RenderOptions = {}): Drawing {
  const pictures = picturesOf(input, layout);
  checkNumber("puzzle", options.puzzle, 0, layout.puzzles.length - 1);
  const all = panelsOf(layout);
  const panels = options.puzzle === undefined ? all : [all[options.puzzle]];
  const { width, height, origins } = packPanels(panels, GAP);
  checkPixelCount(width * height, "the assembled picture", "scale the input down");
  const drawing = blankPicture({ width, height });
  for (const [index, { members }] of panels.entries()) {
    for (const { piece, pose } of members) {
      if (!pose) continue;
      const source = layout.pieces[piece];
      const to: Point = { x: origins[index].x + pose.x, y: origins[index].y + pose.y };
      pasteOutline(
        drawing,
        pictures[source.picture],
        source.outline,
        motionBetween(source, to, toRadians(pose.angle), pose.scale),
      );
    }
  }
  return drawing;
}

function panelsOf({ puzzles, unplaced, pieces }: Layout): Panel[] {
  const assembled = puzzles.map(({ width, height, cells }) => ({
    width,
    height,
    members: cells.flatMap((cell) => (cell ? { piece: cell.piece, pose: pieces[cell.piece].pose } : [])),
  }));
  const loose = unplaced.map((piece) => {
    const { x, y, outline } = pieces[piece];
    const { left, top, right, bottom } = boxOf(outline);
    const pose = { x: x - left, y: y - top, angle: 0, scale: 1 };
    return { width: Math.ceil(right - left), height: Math.ceil(bottom - top), members: [{ piece, pose }] };
  });
  return [...assembled, ...loose];
}

import {
  blankPicture,
  boxOf,
  type Drawing,
  type Picture,
  packPanels,
  pasteOutline,
  type Size,
} from "@puzzlewerk/imaging";
import { checkNumber, checkPixelCount } from "../checks.js";
import { type Layout, type Matrix, motionOf, type Piece } from "../layout.js";
import { picturesOf } from "../stored.js";

/** Settings of `render`. */
export interface RenderOptions {
  /** Draws only this one of the layout's `groups`. By default all are drawn, then the unplaced fragments. */
  group?: number;
}

interface Panel extends Size {
  members: Piece[];
}

const GAP = 16;

/** Draws the result from the real fragments. Holes and margins are transparent. */
export function render(input: Picture | readonly Picture[], layout: Layout, options: RenderOptions = {}): Drawing {
  const pictures = picturesOf(input, layout);
  checkNumber("group", options.group, 0, layout.groups.length - 1);
  const all = panelsOf(layout);
  const panels = options.group === undefined ? all : [all[options.group]];
  const { width, height, origins } = packPanels(panels, GAP);
  checkPixelCount(width * height, "the assembled picture", "scale the input down");
  const drawing = blankPicture({ width, height });
  for (const [index, { members }] of panels.entries()) {
    for (const { picture, outline, matrix } of members) {
      const { cos, sin, dx, dy } = motionOf(matrix as Matrix);
      const motion = { cos, sin, dx: dx + origins[index].x, dy: dy + origins[index].y };
      pasteOutline(drawing, pictures[picture], outline, motion);
    }
  }
  return drawing;
}

function panelsOf({ groups, pieces }: Layout): Panel[] {
  const joined = groups.map((size, index) => ({ ...size, members: pieces.filter(({ group }) => group === index) }));
  const loose = pieces
    .filter(({ group }) => group === null)
    .map((piece): Panel => {
      const { left, top, right, bottom } = boxOf(piece.outline);
      const members: Piece[] = [{ ...piece, matrix: [1, 0, -left, 0, 1, -top] }];
      return { width: Math.ceil(right - left), height: Math.ceil(bottom - top), members };
    });
  return [...joined, ...loose];
}

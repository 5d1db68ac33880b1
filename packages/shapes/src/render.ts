import {
  blankPicture,
  boxOf,
  type Drawing,
  type Picture,
  packPanels,
  projectCurve,
  type Size,
} from "@puzzlewerk/imaging";
import { checkNumber, checkPixelCount } from "./checks.js";
import { mapOf, pastePieces } from "./draw/paste.js";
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
  const posed = panels.flatMap(({ members }, index) =>
    members.flatMap(({ piece, pose }) => {
      const { x, y } = origins[index];
      const own = layout.pieces[piece];
      return pose ? { piece: own, map: mapOf(own, { ...pose, x: x + pose.x, y: y + pose.y }) } : [];
    }),
  );
  pastePieces(drawing, pictures, posed);
  return drawing;
}

function panelsOf({ puzzles, unplaced, pieces }: Layout): Panel[] {
  const assembled = puzzles.map(({ width, height, cells }) => ({
    width,
    height,
    members: cells.flatMap((cell) => (cell ? { piece: cell.piece, pose: pieces[cell.piece].pose } : [])),
  }));
  const loose = unplaced.map((piece) => {
    const { outline, places } = pieces[piece];
    const turned = { x: 0, y: 0, angle: places?.[0]?.angle ?? 0, scale: 1 };
    const { left, top, right, bottom } = boxOf(projectCurve(mapOf(pieces[piece], turned), outline));
    const pose = { ...turned, x: -left, y: -top };
    return { width: Math.ceil(right - left), height: Math.ceil(bottom - top), members: [{ piece, pose }] };
  });
  return [...assembled, ...loose];
}

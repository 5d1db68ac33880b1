import type { Layout, Piece, Truth } from "@puzzlewerk/shapes";
import { turnedPuzzle, turnsLacking } from "../stage/turning.js";

/** Turns the largest puzzle clockwise by some quarters. */
export function turnedLayout(layout: Layout, turns: number): Layout {
  const [puzzle] = layout.puzzles;
  if (turns === 0 || !puzzle) return layout;
  const members = new Set(puzzle.cells.map((cell) => cell?.piece));
  const pieces = layout.pieces.map((piece, index): Piece => {
    if (!piece.pose || !members.has(index)) return piece;
    const { x, y, angle, scale } = piece.pose;
    return { ...piece, pose: { x: puzzle.height - y, y: x, angle: angle > 90 ? angle - 270 : angle + 90, scale } };
  });
  const turned = { ...turnedPuzzle(puzzle, 1), width: puzzle.height, height: puzzle.width };
  return turnedLayout({ ...layout, pieces, puzzles: layout.puzzles.with(0, turned) }, turns - 1);
}

/** Turns the result the way up that the photo was. */
export function uprightLayout(layout: Layout, { cells }: Truth): Layout {
  if (layout.puzzles.length === 0) return layout;
  const turns = turnsLacking(layout.puzzles[0], ({ piece }) => {
    const { x, y, pose } = layout.pieces[piece];
    const distance = (cell: Truth["cells"][number]): number => Math.hypot(cell.x - x, cell.y - y);
    const home = cells.reduce((nearest, cell) => (distance(cell) < distance(nearest) ? cell : nearest));
    return Math.round((home.angle - (pose?.angle ?? 0)) / 90);
  });
  return turnedLayout(layout, turns);
}

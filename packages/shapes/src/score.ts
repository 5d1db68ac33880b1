import { areaOf, distance, pointAt, toDegrees } from "@puzzlewerk/imaging";
import { quarterTurns, type Score, scoreArrangement } from "@puzzlewerk/placement";
import { ShapesError } from "./errors.js";
import type { Layout, Piece } from "./layout.js";
import { checkLayout, checkTruth } from "./stored.js";
import type { Truth } from "./truth.js";

/** Compares a layout with the cutter's truth, by the measures used for tiles. A piece that was not found counts as wrong. */
export function score(layout: Layout, truth: Truth): Score {
  checkLayout(layout);
  checkTruth(truth);
  const homes = homesOf(layout.pieces, truth);
  if (layout.pictures.length !== 1 || homes.filter((home) => home >= 0).length < homes.length / 2) {
    throw new ShapesError(
      "bad-layout",
      "the layout's pieces do not lie where the truth's do; they belong to different puzzles",
    );
  }
  // Renumbered by home, the pieces can be scored as tiles.
  const puzzles = layout.puzzles.map((puzzle) => ({
    ...puzzle,
    cells: puzzle.cells.map((cell) => (cell && homes[cell.piece] >= 0 ? { ...cell, piece: homes[cell.piece] } : null)),
  }));
  const placed = new Set(puzzles.flatMap(({ cells }) => cells.map((cell) => cell?.piece)));
  const order = [...truth.cells.keys()];
  const turns = order.map(() => 0);
  for (const [piece, home] of homes.entries()) {
    if (home >= 0)
      turns[home] = quarterTurns(Math.round((truth.cells[home].angle + tiltOf(layout.pieces[piece])) / 90));
  }
  const { cols, rows } = truth;
  return scoreArrangement(
    { puzzles, unplaced: order.filter((home) => !placed.has(home)) },
    { cols, rows, order, turns },
  );
}

/** For each piece, the cell of the original whose piece lay at the same spot, or -1. */
function homesOf(pieces: Piece[], { cells }: Truth): number[] {
  const taken = new Set<number>();
  return pieces.map((piece) => {
    const reach = Math.sqrt(areaOf(piece.outline)) / 4;
    const home = cells.findIndex((cell, at) => distance(cell, piece) < reach && !taken.has(at));
    taken.add(home);
    return home;
  });
}

/** How far, clockwise in degrees, a piece's first side is from facing up. */
function tiltOf({ corners }: Piece): number {
  const [from, to] = [pointAt(corners, 0), pointAt(corners, 1)];
  return toDegrees(Math.atan2(to.y - from.y, to.x - from.x));
}

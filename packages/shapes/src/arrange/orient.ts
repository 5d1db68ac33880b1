import { distance, pointAt } from "@puzzlewerk/imaging";
import type { Grid, Puzzle } from "@puzzlewerk/placement";
import { allowedTurns, directionOf, turnedPuzzle } from "@puzzlewerk/placement";
import type { FoundPiece } from "../find/pieces.js";

/** A side whose slope is under this lies level. */
const LEVEL = 0.25;

/**
 * Nothing in the outlines says which way is up. This turns a puzzle to have the `wanted` number of columns, if given;
 * then to leave most pieces as they lie, if they lie straight and alike; and otherwise to be wider than tall.
 */
export function orient(puzzle: Puzzle, pieces: FoundPiece[], wanted: Grid | undefined): Puzzle {
  const ways = allowedTurns(4).map((way) => turnedPuzzle(puzzle, way));
  const merits = ways.map(({ cols, rows, cells }) => {
    const placed = cells.filter((cell) => cell !== null);
    let [width, height, upright] = [0, 0, 0];
    for (const cell of placed) {
      const [a, b, c] = [0, 1, 2].map((k) => pointAt(pieces[cell.piece].sides[directionOf(k, -cell.turns)].points, 0));
      width += cols * distance(a, b);
      height += rows * distance(b, c);
      upright += Number(Math.abs(b.y - a.y) < LEVEL * (b.x - a.x)) / placed.length;
    }
    return 8 * Number(cols === wanted?.cols) + 4 * Number(upright > 0.6) + 2 * Number(width > 0.95 * height) + upright;
  });
  return ways[merits.indexOf(Math.max(...merits))];
}

import { allowedTurns, quarterTurns } from "./pose.js";

/** The size of a puzzle, in pieces. */
export interface Grid {
  readonly cols: number;
  readonly rows: number;
}

/** One piece in its place. */
export interface Cell {
  /** Counts the input picture's tiles by rows from 0, or indexes the list of pictures. */
  piece: number;
  /** Clockwise quarter turns to apply to the input piece, 0 to 3. */
  turns: number;
  /** The piece is flipped left to right before it is turned. */
  mirrored?: boolean;
  /** The estimated share, 0 to 1, of the piece's neighbours that are its true ones. */
  confidence: number;
}

/** One assembled picture. */
export interface Puzzle extends Grid {
  /** By rows, with `null` for a hole. */
  cells: (Cell | null)[];
}

/** Where each piece belongs. Every piece appears exactly once, in a puzzle's `cells` or in `unplaced`. */
export interface Arrangement {
  /** Largest first. */
  puzzles: Puzzle[];
  unplaced: number[];
}

/** The puzzle after clockwise quarter turns of the whole. */
export function turnedPuzzle(puzzle: Puzzle, turns: number): Puzzle {
  if (quarterTurns(turns) === 0) return puzzle;
  const { cols, rows } = puzzle;
  const cells = puzzle.cells.map((_, at) => {
    const cell = puzzle.cells[(rows - 1 - (at % rows)) * cols + Math.floor(at / rows)];
    return cell && { ...cell, turns: quarterTurns(cell.turns + 1) };
  });
  return turnedPuzzle({ cols: rows, rows: cols, cells }, turns - 1);
}

/** The cell with its piece flipped left to right as it lies. */
export function mirroredCell({ mirrored, ...cell }: Cell): Cell {
  return { ...cell, turns: quarterTurns(-cell.turns), ...(!mirrored && { mirrored: true }) };
}

/** The puzzle flipped left to right. */
export function mirroredPuzzle({ cols, rows, cells }: Puzzle): Puzzle {
  const flipped = cells.map((_, at) => cells[at + cols - 1 - 2 * (at % cols)]);
  return { cols, rows, cells: flipped.map((cell) => cell && mirroredCell(cell)) };
}

/** The puzzle with its cells moved right and down. What leaves the frame comes in on the other side. */
export function rolledPuzzle({ cols, rows, cells }: Puzzle, right: number, down: number): Puzzle {
  const wrapped = (value: number, length: number): number => ((value % length) + length) % length;
  const from = (at: number): number => wrapped(Math.floor(at / cols) - down, rows) * cols + wrapped(at - right, cols);
  return { cols, rows, cells: cells.map((_, at) => cells[from(at)]) };
}

/**
 * Nothing in the seams tells which way is up, so this takes the turn of the whole, among those that keep its shape,
 * that leaves most pieces as they lay. A picture that was already solved then stays as it is.
 */
export function leastTurned(puzzle: Puzzle): Puzzle {
  const unturned = [0, 0, 0, 0];
  for (const cell of puzzle.cells) if (cell) unturned[quarterTurns(-cell.turns)]++;
  const ways = allowedTurns(puzzle.cols === puzzle.rows ? 4 : 2);
  return turnedPuzzle(
    puzzle,
    ways.reduce((best, way) => (unturned[way] > unturned[best] ? way : best)),
  );
}

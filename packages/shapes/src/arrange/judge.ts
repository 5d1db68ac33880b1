import type { Arrangement, Matches, Puzzle } from "@puzzlewerk/placement";
import { opposite, poseOf, STEP_X, STEP_Y, sideCount, sideFacing } from "@puzzlewerk/placement";
import { IMPOSSIBLE } from "../match/matches.js";

/** What a side can meet besides another side. */
const FRAME = -1;
const HOLE = -2;

/** Each side's best partner if the choice is mutual, and -1 otherwise. */
export function bestBuddies({ pieces, candidates, depth }: Matches): Int32Array {
  return Int32Array.from({ length: sideCount(pieces) }, (_, side) => {
    const other = candidates[side * depth];
    return other >= 0 && candidates[other * depth] === side ? other : -1;
  });
}

/** Each side of the piece in a cell, and what it meets. */
function seamsAt({ cols, rows, cells }: Puzzle, at: number): [side: number, other: number][] {
  const cell = cells[at];
  if (!cell) return [];
  return [0, 1, 2, 3].map((direction) => {
    const side = sideFacing(poseOf(cell.piece, cell.turns), direction);
    const col = (at % cols) + STEP_X[direction];
    const row = Math.floor(at / cols) + STEP_Y[direction];
    if (col < 0 || col >= cols || row < 0 || row >= rows) return [side, FRAME];
    const next = cells[row * cols + col];
    return [side, next ? sideFacing(poseOf(next.piece, next.turns), opposite(direction)) : HOLE];
  });
}

/** Counts the sides that meet their best buddy or lie flat on the frame, less those that cannot be where they are. */
export function meritOf({ puzzles }: Arrangement, matches: Matches, buddies: Int32Array): number {
  let merit = 0;
  for (const [side, other] of puzzles.flatMap((puzzle) => puzzle.cells.flatMap((_, at) => seamsAt(puzzle, at)))) {
    if (other === FRAME) merit += Number(matches.frameCosts?.[side] === 0);
    else if (other !== HOLE) merit += buddies[side] === other ? 1 : -Number(matches.cost(side, other) >= IMPOSSIBLE);
  }
  return merit;
}

/** Where pieces are lost, one whose neighbours are all gone gets put anywhere. This sets aside those that fit no neighbour. */
export function withoutMisfits(arrangement: Arrangement, matches: Matches, buddies: Int32Array): Arrangement {
  const { frameCosts = [] } = matches;
  const isWrong = ([side, other]: [number, number]): boolean =>
    buddies[side] !== other && matches.cost(side, other) > frameCosts[side] + frameCosts[other];
  const unplaced = [...arrangement.unplaced];
  const puzzles = arrangement.puzzles.map((puzzle) => {
    if (puzzle.cells.every(Boolean)) return puzzle;
    const cells = puzzle.cells.map((cell, at) => {
      const seams = seamsAt(puzzle, at).filter(([, other]) => other >= 0);
      const wrong = seams.filter(isWrong);
      if (!cell || wrong.length === 0 || wrong.length < seams.length) return cell;
      unplaced.push(cell.piece);
      return null;
    });
    return { ...puzzle, cells };
  });
  return { puzzles: puzzles.filter(({ cells }) => cells.some(Boolean)), unplaced: unplaced.sort((a, b) => a - b) };
}

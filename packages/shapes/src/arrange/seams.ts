import {
  type Arrangement,
  DOWN,
  NONE,
  opposite,
  type Puzzle,
  poseOf,
  RIGHT,
  sideCount,
  sideFacing,
  sideOf,
} from "@puzzlewerk/placement";

/** By side: the side that it is joined to, or `NONE`. */
export type Partners = Int32Array;

export function partnersIn({ puzzles }: Pick<Arrangement, "puzzles">, pieces: number): Partners {
  const partners = new Int32Array(sideCount(pieces)).fill(NONE);
  for (const [side, other] of puzzles.flatMap(seamsOf)) [partners[side], partners[other]] = [other, side];
  return partners;
}

/** Each pair of sides that meet, once. */
export function seamsOf({ cols, cells }: Puzzle): [side: number, other: number][] {
  return cells.flatMap((cell, at) =>
    [RIGHT, DOWN].flatMap((direction): [number, number][] => {
      const next = direction === DOWN ? cells[at + cols] : (at + 1) % cols > 0 && cells[at + 1];
      if (!cell || !next) return [];
      return [
        [
          sideFacing(poseOf(cell.piece, cell.turns), direction),
          sideFacing(poseOf(next.piece, next.turns), opposite(direction)),
        ],
      ];
    }),
  );
}

export const sidesOf = (piece: number): number[] => [0, 1, 2, 3].map((direction) => sideOf(piece, direction));

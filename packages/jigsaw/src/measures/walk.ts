import type { Size } from "@puzzlewerk/imaging";

/** How to read one side of a tile, in bytes of its RGBA pixels. */
export interface Walk {
  /** The first pixel, and the steps to the next along the side and to the next line inward. */
  readonly corner: number;
  readonly along: number;
  readonly inward: number;
  /** The pixels along the side, and the lines from it to the opposite side. */
  readonly length: number;
  readonly depth: number;
}

/** The walks of the top, right, bottom and left side, each going clockwise. `stride` is the pixels from row to row. */
export function clockwiseWalks({ width, height }: Size, stride = width): Walk[] {
  const row = stride * 4;
  const last = width * 4 - 4;
  return [
    { corner: 0, along: 4, inward: row, length: width, depth: height },
    { corner: last, along: row, inward: -4, length: height, depth: width },
    { corner: (height - 1) * row + last, along: -4, inward: -row, length: width, depth: height },
    { corner: (height - 1) * row, along: -row, inward: 4, length: height, depth: width },
  ];
}

/** The same side from its other end. */
export function backwards(walk: Walk): Walk {
  return { ...walk, corner: walk.corner + (walk.length - 1) * walk.along, along: -walk.along };
}

/** The side as it would be with its outer lines cut off. */
export function inset(walk: Walk, lines: number): Walk {
  return { ...walk, corner: walk.corner + lines * walk.inward, depth: walk.depth - lines };
}

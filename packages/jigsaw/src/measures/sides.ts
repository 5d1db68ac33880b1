import type { Picture } from "@puzzlewerk/imaging";
import { directionOf, pieceOf } from "@puzzlewerk/placement";
import type { Region } from "../model/layout.js";
import type { Tiles } from "../model/tiles.js";
import { clockwiseWalks, type Walk } from "./walk.js";

/** The sides of some tiles, wherever their pixels lie. */
export interface Sides {
  readonly data: Picture["data"];
  /** The number of tiles. */
  readonly count: number;
  /** Its corner counts from the start of `data`. */
  walkOf(side: number): Walk;
}

export function sidesOfTiles(tiles: Tiles): Sides {
  const walks = clockwiseWalks(tiles);
  const bytes = 4 * tiles.width * tiles.height;
  return {
    data: tiles.data,
    count: tiles.count,
    walkOf(side) {
      const { corner, along, inward, length, depth } = walks[directionOf(side)];
      return { corner: corner + bytes * pieceOf(side), along, inward, length, depth };
    },
  };
}

/** The sides of upright rectangles in a picture, less a rim. Nothing is copied, so many cuts can be looked at. */
export function sidesInPicture(
  { data, width: stride }: Picture,
  count: number,
  regionOf: (piece: number) => Region,
  rim: number,
): Sides {
  return {
    data,
    count,
    walkOf(side) {
      const { left, top, width, height } = regionOf(pieceOf(side));
      const walk = clockwiseWalks({ width: width - 2 * rim, height: height - 2 * rim }, stride)[directionOf(side)];
      return { ...walk, corner: walk.corner + 4 * ((top + rim) * stride + left + rim) };
    },
  };
}

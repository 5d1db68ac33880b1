import type { Edges } from "@puzzlewerk/mgc";
import { directionOf, pieceOf } from "@puzzlewerk/placement";
import type { Tiles } from "../model/tiles.js";
import { sidesIn } from "./share.js";
import { clockwiseWalks, type Walk } from "./walk.js";

type Lines = Float32Array | Uint8Array;

/** The outer two lines of the sides in some directions, all of one length, by piece and then by direction. */
export const readEdges = (tiles: Tiles, directions: readonly number[], bleed: number): Edges =>
  readSides(tiles, sidesIn(tiles.count, directions), bleed);

/** The outer two lines of some sides, all of one length. */
export function readSides(tiles: Tiles, sides: Int32Array, bleed: number): Edges {
  const walks = clockwiseWalks(tiles);
  const { length } = walks[directionOf(sides[0])];
  // Plain pixels fit in bytes, and a large puzzle's lines would take tens of megabytes as floats.
  const [outer, inner] = [0, 1].map(() => new (bleed > 0 ? Float32Array : Uint8Array)(sides.length * length * 3));
  const groups = sides.map(pieceOf);
  const read = bleed > 0 ? readUnbledLine : readLine;
  for (let edge = 0; edge < sides.length; edge++) {
    const walk = walks[directionOf(sides[edge])];
    const corner = groups[edge] * tiles.width * tiles.height * 4 + walk.corner;
    read(tiles.data, corner, walk, outer, edge * length * 3, bleed);
    read(tiles.data, corner + walk.inward, walk, inner, edge * length * 3, bleed);
  }
  // An `EdgeSet` copies from any typed array.
  return { length, outer, inner, groups } as Edges;
}

function readLine(data: Uint8Array, corner: number, { along, length }: Walk, line: Lines, start: number): void {
  for (let from = corner, to = start, end = start + length * 3; to < end; from += along, to += 3) {
    line[to] = data[from];
    line[to + 1] = data[from + 1];
    line[to + 2] = data[from + 2];
  }
}

/** Takes brightness from the line itself and colour from `bleed` lines further in, where no neighbour has tinted it. */
function readUnbledLine(data: Uint8Array, corner: number, walk: Walk, line: Lines, start: number, bleed: number): void {
  const { along, inward, length } = walk;
  for (let position = 0, to = start; position < length; position++, to += 3) {
    const from = corner + position * along;
    const inside = corner + Math.min(Math.max(position, bleed), length - 1 - bleed) * along + bleed * inward;
    const brightness = brightnessAt(data, inside);
    line[to] = brightnessAt(data, from);
    line[to + 1] = 0.2 * (data[inside] - brightness);
    line[to + 2] = 0.2 * (data[inside + 2] - brightness);
  }
}

export const brightnessAt = (data: ArrayLike<number>, at: number): number =>
  0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];

// Strips have two sides each: strip k has the sides 2k and 2k + 1. Any side may meet any other, since a strip may lie
// upside down, so a solution is a set of undirected paths.
import { NONE } from "../model/pose.js";

/** A seam that may be made, and the nats by which it beats leaving both its sides open. */
export interface Link {
  readonly side: number;
  readonly other: number;
  readonly gain: number;
}

export const stripOf = (side: number): number => side >> 1;

/** The other side of the same strip. */
export const farSide = (side: number): number => side ^ 1;

/** By side: the side that it meets, or `NONE`. */
export function partnersOf(strips: number, links: readonly Link[]): Int32Array {
  const partners = new Int32Array(2 * strips).fill(NONE);
  for (const { side, other } of links) [partners[side], partners[other]] = [other, side];
  return partners;
}

/** Follows the seams. Each path and each cycle lists, in order, the side by which each of its strips is entered. */
export function followSeams(partners: Int32Array): { paths: number[][]; cycles: number[][] } {
  const isSeen = new Uint8Array(partners.length / 2);
  const walksFrom = (starts: number[]): number[][] =>
    starts.flatMap((start) => {
      const walk: number[] = [];
      for (let side = start; side !== NONE && !isSeen[stripOf(side)]; side = partners[farSide(side)]) {
        isSeen[stripOf(side)] = 1;
        walk.push(side);
      }
      return walk.length > 0 ? [walk] : [];
    });
  const sides = [...partners.keys()];
  return { paths: walksFrom(sides.filter((side) => partners[side] === NONE)), cycles: walksFrom(sides) };
}

/** The links chosen, and the most gain that any other choice could add. That is 0 unless the work ran out. */
export interface Paths {
  readonly links: Link[];
  readonly gap: number;
}

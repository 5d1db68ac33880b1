import type { Grid } from "../model/puzzle.js";
import type { Segment } from "../model/segment.js";
import { trimmedToFrame } from "./frame.js";
import { denseCore } from "./separate.js";

/** A picture is taken to be at most this many times as long as it is wide, unless no grid gives such a one. */
const LONGEST_SHAPE = 8;
const MOST_GRIDS = 4;
/** A frame that cuts off more of the largest segment than this is wrong. */
const MOST_CUT_OFF = 0.3;

/** The grids worth trying for pieces of an aspect (width over height), or none if the segment fits no full grid. */
export function likelyGrids(pieces: number, aspect: number, orientations: number, largest: Segment): Grid[] {
  const full = fullGrids(pieces, aspect, orientations, largest);
  // With a tile missing, the rest may by chance fill another grid, as 24 of 5x5 fill 6x4.
  const { cols, rows } = denseCore(largest);
  const holes = cols * rows - pieces;
  return full.length > 0 && holes > 0 && holes < Math.min(cols, rows) ? [...full, { cols, rows }] : full;
}

function fullGrids(pieces: number, aspect: number, orientations: number, largest: Segment): Grid[] {
  const all: Grid[] = [];
  for (let cols = 1; cols <= pieces; cols++) {
    if (pieces % cols === 0 && (orientations < 4 || cols * cols >= pieces)) all.push({ cols, rows: pieces / cols });
  }
  const stretchOf = ({ cols, rows }: Grid): number => Math.abs(Math.log((cols * aspect) / rows));
  const keptIn = (grid: Grid): number =>
    Math.max(...trimmedToFrame(largest, grid, orientations).map(({ poses }) => poses.length));
  const size = largest.poses.length;
  const ranked = all
    .map((grid) => ({ grid, kept: keptIn(grid), stretch: stretchOf(grid) }))
    .filter(({ kept, stretch }) => kept >= (stretch <= Math.log(LONGEST_SHAPE) ? 1 - MOST_CUT_OFF : 0.95) * size)
    .sort((a, b) => b.kept - a.kept || a.stretch - b.stretch);
  return ranked
    .filter(({ kept }) => kept >= ranked[0].kept - 0.1 * pieces)
    .slice(0, MOST_GRIDS)
    .map(({ grid }) => grid);
}

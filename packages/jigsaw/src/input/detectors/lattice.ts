import type { Size } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";
import { sizeText } from "../../model/checks.js";
import type { Hypothesis } from "../../model/hypothesis.js";
import { info, type Note } from "../../model/notes.js";
import { leftoverNotes } from "../sheet.js";

/** The pixels from `start` up to `end` that one column or row of tiles takes. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The spans between neighbouring lines. */
export const spansBetween = (lines: readonly number[]): Span[] =>
  lines.slice(1).map((end, at) => ({ start: lines[at], end }));

/** Tiles where columns and rows cross. An even lattice is a sheet, which older releases can read. */
export function latticeHypothesis(picture: Size, columns: readonly Span[], rows: readonly Span[]): Hypothesis {
  const [x, y] = [columns, rows].map(measured);
  const [tile, grid] = [
    { width: x.size, height: y.size },
    { cols: columns.length, rows: rows.length },
  ];
  const [left, top] = [columns[0].start, rows[0].start];
  const sheet = { ...grid, left, top, gutterX: x.gutter, gutterY: y.gutter };
  const found = foundNote(grid, tile);
  if (x.isEven && y.isEven)
    return { cut: { tile, sheet }, grid, notes: [found, ...leftoverNotes(picture, sheet, tile)] };

  const sources = rows.flatMap((row) =>
    columns.map((column) => ({
      left: column.start,
      top: row.start,
      width: column.end - column.start,
      height: row.end - row.start,
    })),
  );
  const notes: Note[] = [found];
  if (x.gutter + y.gutter > 0) notes.push(info("gutters", "Left out the gutters between the tiles."));
  else notes.push(info("scaled", "The tiles are no whole number of pixels in size, as when a scramble is scaled."));
  const board = { width: x.length, height: y.length };
  if (sizeText(board) !== sizeText(picture))
    notes.push(info("region", `The board is the ${sizeText(board)} pixels at ${left},${top}.`));
  return { cut: { tile, sources }, grid, notes };
}

export function foundNote({ cols, rows }: Grid, tile: Size): Note {
  const pieces =
    Math.min(cols, rows) === 1 && tile.width !== tile.height ? `${cols * rows} strips` : `${cols}x${rows} tiles`;
  return info("tile-detected", `Found ${pieces} of ${sizeText(tile)} pixels.`);
}

function measured(spans: readonly Span[]): { size: number; gutter: number; length: number; isEven: boolean } {
  const sizes = spans.map(({ start, end }) => end - start);
  const gutters = spans.slice(1).map(({ start }, at) => start - spans[at].end);
  const size = Math.round(sizes.reduce((sum, each) => sum + each) / sizes.length);
  const gutter = gutters[0] ?? 0;
  const isEven = sizes.every((each) => each === size) && gutters.every((each) => each === gutter);
  return { size, gutter, isEven, length: spans[spans.length - 1].end - spans[0].start };
}

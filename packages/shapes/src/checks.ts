import { inputChecks } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";
import { ShapesError } from "./errors.js";

/** The largest input that is accepted: its pieces, and its pixels in all. */
export const LIMITS: { readonly pieces: number; readonly pixels: number } = { pieces: 5000, pixels: 200_000_000 };

const grouped = (count: number): string => count.toLocaleString("en");

export const { checkNumber, checkPixelCount, checkWorkOptions, pictureList, soundPicture } =
  /* @__PURE__ */ inputChecks(ShapesError, LIMITS.pixels);

export function checkPieceCount(pieces: number): void {
  if (pieces <= LIMITS.pieces) return;
  const message = `the puzzle has ${grouped(pieces)} pieces and the limit is ${grouped(LIMITS.pieces)}; use fewer`;
  throw new ShapesError("too-large", message);
}

export function checkGrid(grid: Grid, least: number): void {
  if (typeof grid !== "object" || grid?.cols === undefined || grid.rows === undefined) {
    throw new ShapesError("bad-option", `the grid must be { cols, rows }, not ${JSON.stringify(grid)}`);
  }
  checkNumber("the grid's columns", grid.cols, least, Infinity);
  checkNumber("the grid's rows", grid.rows, least, Infinity);
  checkPieceCount(grid.cols * grid.rows);
}

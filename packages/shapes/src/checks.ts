import { lengthFaultText, type Picture, pictureFault } from "@puzzlewerk/imaging";
import type { Grid } from "@puzzlewerk/placement";
import { ShapesError } from "./errors.js";

/** The largest input that is accepted: its pieces, and its pixels in all. */
export const LIMITS: { readonly pieces: number; readonly pixels: number } = { pieces: 5000, pixels: 200_000_000 };

const grouped = (count: number): string => count.toLocaleString("en");

export function checkPixelCount(pixels: number, subject: string, cure: string): void {
  if (pixels <= LIMITS.pixels) return;
  const message = `${subject} has ${grouped(pixels)} pixels and the limit is ${grouped(LIMITS.pixels)}; ${cure}`;
  throw new ShapesError("too-large", message);
}

export function checkPieceCount(pieces: number): void {
  if (pieces <= LIMITS.pieces) return;
  const message = `the puzzle has ${grouped(pieces)} pieces and the limit is ${grouped(LIMITS.pieces)}; use fewer`;
  throw new ShapesError("too-large", message);
}

/** One picture or several, as a list of plain objects, once they are known to be sound. */
export function pictureList(input: Picture | readonly Picture[]): Picture[] {
  const list: readonly Picture[] = Array.isArray(input) ? input : [input];
  if (list.length === 0) throw new ShapesError("bad-picture", "the list of pictures is empty; give at least one");
  let pixels = 0;
  return list.map((picture, index) => {
    const sound = soundPicture(picture, Array.isArray(input) ? `picture ${index}` : "the picture", pixels);
    pixels += sound.width * sound.height;
    return sound;
  });
}

/** A picture as a plain object, once it is known to be sound. `before` counts the pixels of the input before it. */
export function soundPicture(picture: Picture, subject: string, before = 0): Picture {
  const fault = pictureFault(picture);
  if (fault === "malformed") {
    throw new ShapesError(
      "bad-picture",
      `${subject} must be { width, height, data } with RGBA bytes, like an ImageData`,
    );
  }
  const { width, height, data } = picture;
  checkPixelCount(before + width * height, "the input", "scale it down");
  if (fault) throw new ShapesError("bad-picture", `${subject} ${lengthFaultText(picture)}`);
  return { width, height, data };
}

/** Refuses a numeric option that is given and out of its range. */
export function checkNumber(name: string, value: number | undefined, least: number, most: number, whole = true): void {
  if (value === undefined) return;
  if ((whole ? Number.isInteger(value) : Number.isFinite(value)) && value >= least && value <= most) return;
  const range = most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? ` of at least ${least}` : "";
  throw new ShapesError("bad-option", `${name} must be a ${whole ? "whole " : ""}number${range}, not ${value}`);
}

export function checkGrid(grid: Grid, least: number): void {
  if (typeof grid !== "object" || grid?.cols === undefined || grid.rows === undefined) {
    throw new ShapesError("bad-option", `the grid must be { cols, rows }, not ${JSON.stringify(grid)}`);
  }
  checkNumber("the grid's columns", grid.cols, least, Infinity);
  checkNumber("the grid's rows", grid.rows, least, Infinity);
  checkPieceCount(grid.cols * grid.rows);
}

import { lengthFaultText, type Picture, pictureFault } from "@puzzlewerk/imaging";
import { FragmentsError } from "./errors.js";

/** The largest input that is accepted: its fragments, and its pixels in all. */
export const LIMITS: { readonly pieces: number; readonly pixels: number } = { pieces: 3000, pixels: 200_000_000 };

const grouped = (count: number): string => count.toLocaleString("en");

export function checkPixelCount(pixels: number, subject: string, cure: string): void {
  if (pixels <= LIMITS.pixels) return;
  const message = `${subject} has ${grouped(pixels)} pixels and the limit is ${grouped(LIMITS.pixels)}; ${cure}`;
  throw new FragmentsError("too-large", message);
}

export function checkPieceCount(pieces: number): void {
  if (pieces <= LIMITS.pieces) return;
  const message = `there are ${grouped(pieces)} fragments and the limit is ${grouped(LIMITS.pieces)}; use fewer`;
  throw new FragmentsError("too-large", message);
}

function checkPicture(picture: Picture, subject: string): Picture {
  const fault = pictureFault(picture);
  if (fault === "malformed") {
    throw new FragmentsError(
      "bad-picture",
      `${subject} must be { width, height, data } with RGBA bytes, like an ImageData`,
    );
  }
  const { width, height, data } = picture;
  checkPixelCount(width * height, subject, "scale it down");
  if (fault) throw new FragmentsError("bad-picture", `${subject} ${lengthFaultText(picture)}`);
  return { width, height, data };
}

/** One picture or several, as a list of plain objects, once they are known to be sound. */
export function pictureList(input: Picture | readonly Picture[]): Picture[] {
  if (!Array.isArray(input)) return [checkPicture(input as Picture, "the picture")];
  if (input.length === 0) throw new FragmentsError("bad-picture", "the list of pictures is empty; give at least one");
  const pictures = input.map((picture, index) => checkPicture(picture, `picture ${index}`));
  checkPixelCount(
    pictures.reduce((sum, { width, height }) => sum + width * height, 0),
    "the input",
    "scale it down",
  );
  return pictures;
}

export function checkReference(reference: Picture, shapeOnly = false): Picture {
  if (shapeOnly)
    throw new FragmentsError(
      "bad-option",
      "a reference is matched by colour; it cannot be used when judging by shape alone",
    );
  return checkPicture(reference, "the reference");
}

/** Refuses a numeric option that is given and out of its range. */
export function checkNumber(name: string, value: number | undefined, least: number, most: number, whole = true): void {
  if (value === undefined) return;
  if ((whole ? Number.isInteger(value) : Number.isFinite(value)) && value >= least && value <= most) return;
  const range = most < Infinity ? ` from ${least} to ${most}` : least > -Infinity ? ` of at least ${least}` : "";
  throw new FragmentsError("bad-option", `${name} must be a ${whole ? "whole " : ""}number${range}, not ${value}`);
}

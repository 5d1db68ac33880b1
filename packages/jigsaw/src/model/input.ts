import { type Picture, pictureFault, widen } from "@puzzlewerk/imaging";
import { checkPicture } from "./checks.js";
import { checkPixelCount, checkTileCount } from "./limits.js";

/** What sharp's `raw().toBuffer({ resolveWithObject: true })` gives. */
export interface RawPicture {
  readonly data: Uint8Array;
  readonly info: { readonly width: number; readonly height: number };
}

/** Pixels by rows, each of four bytes (RGBA), three (RGB), two (grey and alpha) or one (grey). */
type AnyPicture = Picture | RawPicture;

/** One scrambled picture, or a picture for each tile. */
export type Input = Picture | readonly Picture[];

/** A checked RGBA picture with no other fields, which a worker could not be sent. */
export function pictureOf(given: AnyPicture, subject = "the picture"): Picture {
  const { width, height } = (given as RawPicture)?.info ?? (given as Picture) ?? {};
  const picture = { width, height, data: given?.data };
  const channels = pictureFault(picture) === "length" ? picture.data.length / (width * height) : 4;
  if (![1, 2, 3].includes(channels)) {
    checkPicture(picture, subject);
    return picture;
  }
  checkPixelCount(width * height, subject);
  return widen(picture.data, picture);
}

/** A list is not held to the limit on all its pixels, which shredded pages may pass. */
export function picturesOf(given: AnyPicture | readonly AnyPicture[]): Input {
  if (!Array.isArray(given)) return pictureOf(given as AnyPicture);
  checkTileCount(given.length);
  return given.map((picture, index) => pictureOf(picture, `picture ${index}`));
}

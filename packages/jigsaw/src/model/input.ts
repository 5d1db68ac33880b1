import { type Picture, pictureFault } from "@puzzlewerk/imaging";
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
  const data = new Uint8Array(4 * width * height);
  widen(picture.data, channels, data);
  return { width, height, data };
}

/** A list is not held to the limit on all its pixels, which shredded pages may pass. */
export function picturesOf(given: AnyPicture | readonly AnyPicture[]): Input {
  if (!Array.isArray(given)) return pictureOf(given as AnyPicture);
  checkTileCount(given.length);
  return given.map((picture, index) => pictureOf(picture, `picture ${index}`));
}

/** Writes pixels of one to three channels as RGBA. */
function widen(samples: Picture["data"], channels: number, rgba: Uint8Array): void {
  const colourStep = channels < 3 ? 0 : 1;
  for (let from = 0, to = 0; from < samples.length; from += channels, to += 4) {
    for (let colour = 0; colour < 3; colour++) rgba[to + colour] = samples[from + colour * colourStep];
    rgba[to + 3] = channels === 2 ? samples[from + 1] : 255;
  }
}

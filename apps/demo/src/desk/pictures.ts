// Pictures on their way into and out of a canvas.
import type { Picture } from "@puzzlewerk/jigsaw";
import { Refusal } from "../ui/job.js";

/** A picture in both forms: pixels to solve, and a bitmap to draw. */
export interface Photo {
  name: string;
  pixels: ImageData;
  bitmap: ImageBitmap;
}

/** A photo that is to be cut up is scaled down to this many pixels on its longer side. */
const LONGEST_SIDE = 2048;
const HIDDEN_PIXELS =
  "This browser hides the pixels of pictures from web pages, to prevent fingerprinting (in Firefox: privacy.resistFingerprinting). Allow this site to read canvas data and reload, or use another browser.";

const shrunken = new WeakMap<Photo, Photo>();
let readsTrue = false;

export async function shrunk(photo: Photo): Promise<Photo> {
  const { width, height } = photo.pixels;
  const scale = LONGEST_SIDE / Math.max(width, height);
  if (scale >= 1) return photo;
  const size = { resizeWidth: Math.ceil(width * scale), resizeHeight: Math.ceil(height * scale) };
  const small =
    shrunken.get(photo) ??
    photoOf(photo.name, await createImageBitmap(photo.bitmap, { ...size, resizeQuality: "high" }));
  shrunken.set(photo, small);
  return small;
}

export const toImageData = ({ data, width }: Picture): ImageData =>
  new ImageData(new Uint8ClampedArray(data.buffer as ArrayBuffer, data.byteOffset, data.length), width);

export async function photoFrom(name: string, picture: Picture): Promise<Photo> {
  const pixels = toImageData(picture);
  return { name, pixels, bitmap: await createImageBitmap(pixels) };
}

export function photoOf(name: string, bitmap: ImageBitmap): Photo {
  requireTruePixels();
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Refusal(`“${name}” is too large for this browser. Scale it down.`);
  context.drawImage(bitmap, 0, 0);
  return { name, bitmap, pixels: context.getImageData(0, 0, bitmap.width, bitmap.height) };
}

export function canvasOf(picture: Picture): OffscreenCanvas {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d")?.putImageData(toImageData(picture), 0, 0);
  return canvas;
}

export function toPng(picture: Picture): Promise<Blob> {
  requireTruePixels();
  return canvasOf(picture).convertToBlob();
}

/** A file's name without its ending. */
export const stemOf = (name: string): string => name.replace(/\.\w+$/, "");

/** Reads back a ramp of greys. The faint noise that some browsers add does no harm. */
function requireTruePixels(): void {
  if (readsTrue) return;
  const data = new Uint8ClampedArray(4 * 256).map((_, at) => (at % 4 === 3 ? 255 : at >> 2));
  const read = canvasOf({ width: 16, height: 16, data }).getContext("2d")?.getImageData(0, 0, 16, 16).data;
  readsTrue = data.every((value, at) => Math.abs(value - (read?.[at] ?? value)) < 8);
  if (!readsTrue) throw new Refusal(HIDDEN_PIXELS);
}

import { lengthFaultText, type Picture, pictureFault, type Size } from "@puzzlewerk/imaging";
import { JigsawError } from "@puzzlewerk/placement";
import { checkPixelCount, checkTileCount } from "./limits.js";

/** A gradient at an edge needs two pixels. */
export const SMALLEST_TILE = 2;

export const isList = (input: Picture | readonly Picture[]): input is readonly Picture[] => Array.isArray(input);

export const sizeText = ({ width, height }: Size): string => `${width}x${height}`;

const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) > 0;

export function checkPicture(picture: Picture, subject = "the picture"): void {
  const fault = pictureFault(picture);
  if (fault === "malformed") {
    throw new JigsawError(
      "bad-picture",
      `${subject} must be { width, height, data }, with whole sizes above 0 and RGBA bytes, like an ImageData`,
    );
  }
  checkPixelCount(picture.width * picture.height, subject);
  if (fault) throw new JigsawError("bad-picture", `${subject} ${lengthFaultText(picture)}`);
}

export function checkPictures(pictures: readonly Picture[]): void {
  if (pictures.length === 0) throw new JigsawError("bad-picture", "the list of pictures is empty; give at least one");
  checkTileCount(pictures.length);
  let pixels = 0;
  for (const [index, picture] of pictures.entries()) {
    checkPicture(picture, `picture ${index}`);
    pixels += picture.width * picture.height;
  }
  checkPixelCount(pixels, "the list of pictures");
}

/** The `tile` option as a size, once it is known to be sound. */
export function tileSizeOf(tile: number | Size): Size {
  const { width, height } = typeof tile === "object" && tile !== null ? tile : { width: tile, height: tile };
  if (!isCount(width) || !isCount(height) || Math.max(width, height) < SMALLEST_TILE) {
    const given = typeof width === "number" ? `${width}x${height}` : JSON.stringify(tile);
    throw new JigsawError(
      "bad-option",
      `a tile's width and height must be whole numbers of at least ${SMALLEST_TILE} pixels, not ${given}`,
    );
  }
  return { width, height };
}

export function checkLargeEnough(picture: Size): void {
  if (Math.min(picture.width, picture.height) >= SMALLEST_TILE) return;
  throw new JigsawError(
    "bad-picture",
    `a picture of ${sizeText(picture)} is too small; each side needs ${SMALLEST_TILE} pixels`,
  );
}

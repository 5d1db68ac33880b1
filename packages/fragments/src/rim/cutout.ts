import { blankPicture, boxOf, type Curve, type Picture, type Point } from "@puzzlewerk/imaging";

/** A fragment in its picture. */
export interface Cutout {
  picture: Picture;
  outline: Curve;
}

/** A fragment in a picture of its own, whose top left corner lay at `origin`. */
export interface Crop extends Cutout {
  origin: Point;
}

const MARGIN = 2;

/** Only what a worker needs of a picture, which may be a large scan. */
export function cropped({ picture, outline }: Cutout): Crop {
  const box = boxOf(outline);
  const [x, y] = [box.left, box.top].map((edge) => Math.max(Math.floor(edge) - MARGIN, 0));
  const width = Math.min(Math.ceil(box.right) + MARGIN, picture.width) - x;
  const height = Math.min(Math.ceil(box.bottom) + MARGIN, picture.height) - y;
  const crop = blankPicture({ width, height });
  for (let row = 0; row < height; row++) {
    const from = 4 * ((y + row) * picture.width + x);
    crop.data.set(picture.data.subarray(from, from + 4 * width), 4 * row * width);
  }
  return { picture: crop, outline: outline.map((value, at) => value - (at & 1 ? y : x)), origin: { x, y } };
}

import {
  affine,
  areaOf,
  type Curve,
  chainLinear,
  type Drawing,
  type Homography,
  invertHomography,
  inwardNormals,
  type Linear,
  lengthOf,
  type Picture,
  projectCurve,
  resampleOutline,
  sample,
  scanOutline,
  toRadians,
  turning,
} from "@puzzlewerk/imaging";
import type { Piece, Pose } from "../layout.js";

/** A piece, and the affine map from its picture to a drawing. */
export interface Posed {
  piece: Piece;
  map: Homography;
}

/** As shares of a piece's width: the rim that is mixed with the ground, and half of the widest seam that is closed. */
const RIM = 0.015;
const SEAM = 0.04;

export const mapOf = (piece: Piece, { x, y, angle, scale }: Pose): Homography =>
  affine(chainLinear((piece.flat ?? [1, 0, 0, 1]) as unknown as Linear, turning(toRadians(angle), scale)), piece, {
    x,
    y,
  });

/** Draws pieces without their rims, and lets their print run on over the rims and the seams between them. */
export function pastePieces(drawing: Drawing, pictures: Picture[], posed: Posed[]): void {
  const { width, data } = drawing;
  // For each pixel: how much of it the outlines cover, and how many of them come near it.
  const [cover, near] = [new Uint8ClampedArray(data.length / 4), new Uint8ClampedArray(data.length / 4)];
  const colour = new Float64Array(4);
  for (const { piece, map } of posed) {
    const size = Math.sqrt(Math.abs(areaOf(piece.outline)));
    const inset = insetter(piece.outline, size);
    const [a, b, c, d, e, f] = invertHomography(map);
    scanOutline(drawing, projectCurve(map, piece.outline), (x, y, share) => {
      cover[y * width + x] += 255 * share;
    });
    scanOutline(drawing, projectCurve(map, inset(-SEAM * size)), (x, y, share) => {
      if (share > 0.5) near[y * width + x]++;
    });
    scanOutline(drawing, projectCurve(map, inset(1 + RIM * size)), (x, y, share) => {
      if (share < 0.5) return;
      sample(pictures[piece.picture], a * (x + 0.5) + b * (y + 0.5) + c, d * (x + 0.5) + e * (y + 0.5) + f, colour);
      data.set(colour, 4 * (y * width + x));
      data[4 * (y * width + x) + 3] = 255;
    });
  }
  for (let pixel = 0; pixel < cover.length; pixel++) if (near[pixel] > 1) cover[pixel] = 255;
  spread(drawing, cover);
}

/** Gives an outline moved inwards by any depth. */
function insetter(outline: number[], size: number): (depth: number) => Curve {
  const closed = Float64Array.from([...outline, outline[0], outline[1]]);
  const even = resampleOutline(
    Float64Array.from(outline),
    Math.min(4000, Math.max(8, Math.ceil((80 * lengthOf(closed)) / (size || 1)))),
  );
  const normals = inwardNormals(even, 2, true);
  return (depth) => even.map((value, at) => value + depth * normals[at]);
}

/** Gives each empty pixel that should be covered the colour of the nearest one that is drawn. */
function spread({ width, data }: Drawing, cover: Uint8ClampedArray): void {
  const isWanted = (pixel: number): boolean => cover[pixel] > 0 && data[4 * pixel + 3] === 0;
  let front: number[] = [];
  for (let pixel = 0; pixel < cover.length; pixel++) {
    if (data[4 * pixel + 3] === 0) continue;
    if (isWanted(pixel - 1) || isWanted(pixel + 1) || isWanted(pixel - width) || isWanted(pixel + width))
      front.push(pixel);
  }
  while (front.length > 0) {
    const next: number[] = [];
    for (const pixel of front) {
      const col = pixel % width;
      for (const other of [col > 0 ? pixel - 1 : -1, col + 1 < width ? pixel + 1 : -1, pixel - width, pixel + width]) {
        if (!isWanted(other)) continue;
        data.copyWithin(4 * other, 4 * pixel, 4 * pixel + 3);
        data[4 * other + 3] = cover[other];
        next.push(other);
      }
    }
    front = next;
  }
}

// Puzzles with known answers, cut from photos and then damaged.
import { type DamageKind, findDamage } from "../../packages/jigsaw/src/measures/damage.js";
import type { TileFacts } from "../../packages/jigsaw/src/measures/measure.js";
import { DOWN, LEFT, RIGHT, sideOf, UP } from "../../packages/placement/src/model/pose.js";
import { permutation, type Random } from "../../packages/placement/src/model/random.js";
import { hazeOf } from "./haze.js";
import { type Photo, scaledPhoto, throughJpeg } from "./photos.js";

/** How a puzzle is made. The damage is done in this order, after shuffling. */
export interface Recipe {
  /** The tiles' size in the photo, and the most tiles along either axis. */
  readonly tile: number;
  readonly span: number;
  /** Whether a haze, like the sky of a large photo, takes the photo's place. */
  readonly isHaze?: boolean;
  /** The standard deviation of Gaussian noise. */
  readonly noise?: number;
  /** The tiles' size once the scrambled picture is scaled. */
  readonly scaledTo?: number;
  /** A JPEG quality. */
  readonly jpeg?: number;
  /** The pixels worn off each side. */
  readonly wear?: number;
}

export interface Puzzle {
  readonly facts: TileFacts;
  readonly cols: number;
  readonly rows: number;
  /** By cell of the photo: its piece. */
  readonly pieces: Int32Array;
  /** The true seams, as pairs of sides. */
  readonly seams: readonly (readonly [number, number])[];
}

export const between = (least: number, most: number, random: Random): number => least + (most - least) * random();
export const anyOf = <Item>(items: readonly Item[], random: Random): Item => items[Math.floor(random() * items.length)];

/** Typical puzzles of each kind of damage. */
export const RECIPES: Record<DamageKind, (random: Random) => Omit<Recipe, "span">> = {
  clean: (random) => ({ tile: 28, isHaze: random() < 0.25 }),
  noisy: (random) => ({ tile: 28, noise: between(6, 12, random) }),
  bleeding: (random) => ({ tile: 28, jpeg: between(55, 92, random) }),
  worn: (random) => (random() < 0.6 ? { tile: 28, wear: 1 } : { tile: 48, wear: anyOf([2, 4], random) }),
};

/** The photo, or a third of the time a smaller copy, which is sharper and free of any JPEG's blocks. */
export const anyScale = async (photo: Photo, random: Random): Promise<Photo> =>
  random() < 2 / 3 ? photo : scaledPhoto(photo, Math.round(0.7 * photo.width), Math.round(0.7 * photo.height));

/** A puzzle from a random part of a photo, which is mirrored and turned at random. Its tiles are upright. */
export async function makePuzzle(photo: Photo, recipe: Recipe, random: Random): Promise<Puzzle> {
  const { tile, noise = 0, scaledTo = tile, jpeg, wear = 0 } = recipe;
  const source = recipe.isHaze ? await hazeOf(photo, tile * recipe.span, random) : photo;
  const { cols, rows, pieces, sheet: clean } = scramble(source, recipe, random);
  let sheet = clean;
  if (noise > 0) addNoise(sheet, noise, random);
  if (scaledTo !== tile) sheet = await scaledPhoto(sheet, cols * scaledTo, rows * scaledTo);
  if (jpeg) sheet = await throughJpeg(sheet, Math.round(jpeg));

  const size = scaledTo - 2 * wear;
  const tiles = {
    width: size,
    height: size,
    count: pieces.length,
    data: new Uint8Array(4 * size * size * pieces.length),
  };
  const [from, to] = [wordsOf(sheet.data), wordsOf(tiles.data)];
  for (let piece = 0, at = 0; piece < pieces.length; piece++) {
    const corner = (Math.floor(piece / cols) * scaledTo + wear) * sheet.width + (piece % cols) * scaledTo + wear;
    for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) to[at++] = from[corner + y * sheet.width + x];
  }
  const seams: [number, number][] = [];
  for (const [cell, piece] of pieces.entries()) {
    if ((cell + 1) % cols > 0) seams.push([sideOf(piece, RIGHT), sideOf(pieces[cell + 1], LEFT)]);
    if (cell + cols < pieces.length) seams.push([sideOf(piece, DOWN), sideOf(pieces[cell + cols], UP)]);
  }
  const sheetCols = wear === 0 ? cols : undefined;
  return {
    facts: { tiles, orientations: 1, gap: 2 * wear, sheetCols, ...findDamage(tiles) },
    cols,
    rows,
    pieces,
    seams,
  };
}

const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  new Int32Array(buffer, byteOffset, length / 4);

function scramble(
  photo: Photo,
  { tile, span }: Recipe,
  random: Random,
): Omit<Puzzle, "facts" | "seams"> & { sheet: Photo } {
  // Many pictures were JPEGs before they were cut, and tiles often start on their blocks.
  const grain = random() < 0.5 ? 4 : 1;
  const axes = [
    { size: photo.width, step: 1 },
    { size: photo.height, step: photo.width },
  ].map(({ size, step }) => {
    const count = Math.min(span, Math.floor(size / tile));
    const start = grain * Math.floor((random() * (size - count * tile + 1)) / grain);
    return random() < 0.5
      ? { count, first: start * step, step }
      : { count, first: (start + count * tile - 1) * step, step: -step };
  });
  const [across, down] = random() < 0.5 ? axes : axes.reverse();
  const [cols, rows] = [across.count, down.count];
  const pieces = permutation(cols * rows, random);
  const sheet = { width: cols * tile, height: rows * tile, data: new Uint8Array(4 * pieces.length * tile * tile) };
  const [from, to] = [wordsOf(photo.data), wordsOf(sheet.data)];
  for (const [cell, piece] of pieces.entries()) {
    const source =
      across.first + down.first + tile * ((cell % cols) * across.step + Math.floor(cell / cols) * down.step);
    const target = tile * (Math.floor(piece / cols) * sheet.width + (piece % cols));
    for (let y = 0; y < tile; y++) {
      for (let x = 0; x < tile; x++) to[target + y * sheet.width + x] = from[source + y * down.step + x * across.step];
    }
  }
  return { cols, rows, pieces, sheet };
}

function addNoise({ data }: Photo, deviation: number, random: Random): void {
  const clamped = new Uint8ClampedArray(data.buffer, data.byteOffset, data.length);
  for (let at = 0; at < data.length; at++) {
    if (at % 4 === 3) continue;
    // The sum of four random bytes is nearly Gaussian, and far quicker to draw.
    const bits = (random() * 2 ** 32) | 0;
    const sum = (bits & 255) + ((bits >> 8) & 255) + ((bits >> 16) & 255) + (bits >>> 24);
    clamped[at] += ((sum - 510) / 147.8) * deviation;
  }
}

import { blankPicture, blockOf, type Picture, partOf, pasteBlock, type Size } from "@puzzlewerk/imaging";
import { allowedTurns, JigsawError, permutation, type Random, seededRandom, turnsToUndo } from "@puzzlewerk/placement";
import { flipped, piecesOf } from "./input/pieces.js";
import { plainSheet } from "./input/sheet.js";
import { SMALLEST_TILE, sizeText, tileSizeOf } from "./model/checks.js";
import { pictureOf, type RawPicture } from "./model/input.js";
import type { Truth } from "./model/truth.js";

/** Settings of `shuffle`. */
export interface ShuffleOptions {
  /** The tiles' size in pixels. What is left over at the right and the bottom is dropped. */
  tile: number | Size;
  /** Turns the tiles too: squares by quarter turns, other rectangles by half turns. */
  rotate?: boolean;
  /** Flips about half of the tiles left to right. */
  mirror?: boolean;
  /** The standard deviation of Gaussian noise added to each colour, on a scale of 0 to 255. Default 0. */
  noise?: number;
  /** The pixels cut from every side of each tile. Solve the result with a `gap` of twice this. Default 0. */
  erode?: number;
  /** The same picture, options and seed give the same puzzle. Default 1. */
  seed?: number;
}

/** A puzzle and its key. */
export interface Shuffled {
  picture: Picture & { data: Uint8ClampedArray<ArrayBuffer> };
  truth: Truth;
}

const STREAMS = { order: 101, turns: 102, noise: 103, flips: 104 };

/** Cuts a picture into tiles and scrambles them. */
export function shuffle(original: Picture | RawPicture, options: ShuffleOptions): Shuffled {
  const picture = pictureOf(original);
  const { rotate = false, mirror = false, noise = 0, erode = 0, seed = 1 } = options ?? {};
  const pitch = tileSizeOf(options?.tile);
  const sheet = plainSheet(picture, pitch);
  const tile = erodedSize(pitch, erode);
  if (!(Number.isFinite(noise) && noise >= 0)) {
    throw new JigsawError("bad-option", `the noise must be a number of at least 0, not ${noise}`);
  }
  if (!Number.isInteger(seed)) throw new JigsawError("bad-option", `the seed must be a whole number, not ${seed}`);

  const { cols, rows } = sheet;
  const order = Array.from(permutation(cols * rows, seededRandom(seed, STREAMS.order)));
  const spin = seededRandom(seed, STREAMS.turns);
  const orientations = !rotate ? 1 : tile.width === tile.height ? 4 : 2;
  const ways = allowedTurns(orientations);
  const turns = order.map(() => ways[Math.floor(spin() * ways.length)]);
  const toss = seededRandom(seed, STREAMS.flips);
  const mirrored = order.map(() => mirror && toss() < 0.5);

  const puzzle = blankPicture({ width: cols * tile.width, height: rows * tile.height });
  const [pieces, target] = [piecesOf(picture, { tile: pitch, sheet }), blockOf(puzzle)];
  order.forEach((piece, cell) => {
    const core = partOf(pieces[cell], erode, erode, tile);
    pasteBlock(
      mirrored[cell] ? flipped(core) : core,
      turnsToUndo(mirrored[cell], turns[cell]),
      target,
      (piece % cols) * tile.width,
      Math.floor(piece / cols) * tile.height,
    );
  });
  if (noise > 0) addNoise(puzzle.data, noise, seededRandom(seed, STREAMS.noise));
  return {
    picture: puzzle,
    truth: { version: mirror ? 2 : 1, tile, cols, rows, order, turns, ...(mirror && { mirrored }) },
  };
}

function erodedSize(pitch: Size, erode: number): Size {
  const most = Math.max(0, Math.min(pitch.width, pitch.height) - SMALLEST_TILE) >> 1;
  if (!Number.isInteger(erode) || erode < 0 || erode > most) {
    throw new JigsawError(
      "bad-option",
      `a ${sizeText(pitch)} tile can be eroded by a whole number of pixels from 0 to ${most}, not ${erode}`,
    );
  }
  return { width: pitch.width - 2 * erode, height: pitch.height - 2 * erode };
}

function addNoise(data: Uint8ClampedArray, sigma: number, random: Random): void {
  for (let at = 0; at < data.length; at++) {
    // The Box-Muller transform; the array rounds and clamps.
    if (at % 4 !== 3) data[at] += sigma * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  }
}

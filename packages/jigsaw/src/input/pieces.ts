// From a cut to its pieces' pixels, for matching and for drawing alike.
import {
  type Block,
  blankPicture,
  blockOf,
  type Picture,
  partOf,
  pasteBlock,
  type Size,
  sample,
  toRadians,
  turnedSize,
} from "@puzzlewerk/imaging";
import { isList } from "../model/checks.js";
import { pieceCount } from "../model/hypothesis.js";
import type { Input } from "../model/input.js";
import type { Cut, Region, Scanlines, Source } from "../model/layout.js";

/** Where a piece of a cut picture lies. */
export function sourceOf({ sources, sheet, tile }: Cut, piece: number): Source {
  if (!sheet) return (sources as Source[])[piece];
  return {
    left: sheet.left + (piece % sheet.cols) * (tile.width + sheet.gutterX),
    top: sheet.top + Math.floor(piece / sheet.cols) * (tile.height + sheet.gutterY),
    width: tile.width,
    height: tile.height,
  };
}

export const sourcesOf = (cut: Cut): Source[] =>
  Array.from({ length: pieceCount(cut) }, (_, piece) => sourceOf(cut, piece));

/** The pieces as they lie in the input. Those of a picture all have the cut's size, one way round or the other. */
export function piecesOf(input: Input, cut: Cut): Block[] {
  if (isList(input)) return input.map(blockOf);
  const picture = cut.scanlines ? withScanlines(input, cut.scanlines) : input;
  const whole = blockOf(picture);
  return sourcesOf(cut).map((source) => {
    const piece = isOnPixels(source, picture)
      ? partOf(whole, source.left, source.top, source)
      : sampled(picture, source);
    return stretched(piece, turnedSize(cut.tile, Number(liesAcross(source, cut.tile))));
  });
}

/** Whether an oblong is nearer to the tile's size after a quarter turn than as it lies. */
export const liesAcross = (size: Size, tile: Size): boolean =>
  Math.abs(size.width - tile.height) + Math.abs(size.height - tile.width) + 2 <
  Math.abs(size.width - tile.width) + Math.abs(size.height - tile.height);

const isOnPixels = ({ left, top, width, height, angle }: Source, picture: Size): boolean =>
  !angle &&
  Number.isInteger(left) &&
  Number.isInteger(top) &&
  Math.min(left, top, picture.width - left - width, picture.height - top - height) >= 0;

function sampled(picture: Picture, { left, top, width, height, angle = 0 }: Source): Block {
  const piece = blankPicture({ width, height });
  const [cos, sin] = [Math.cos(toRadians(angle)), Math.sin(toRadians(angle))];
  const colour = new Float64Array(4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const u = x + 0.5 - width / 2;
      const v = y + 0.5 - height / 2;
      sample(picture, left + width / 2 + u * cos - v * sin, top + height / 2 + u * sin + v * cos, colour);
      for (let channel = 0; channel < 4; channel++) piece.data[4 * (y * width + x) + channel] = colour[channel];
    }
  }
  return blockOf(piece);
}

export function withScanlines(picture: Picture, { order, shifts }: Scanlines): Picture {
  const { width, height } = picture;
  const result = blankPicture(picture);
  const [from, to] = [blockOf(picture).words, blockOf(result).words];
  for (let y = 0; y < height; y++) {
    const row = from.subarray((order?.[y] ?? y) * width).subarray(0, width);
    const shift = (shifts?.[y] ?? 0) % width;
    to.set(row.subarray(shift), y * width);
    to.set(row.subarray(0, shift), (y + 1) * width - shift);
  }
  return result;
}

/** A copy whose pixel (x, y) is the block's (`columnAt(x)`, `rowAt(y)`). */
export function remapped(
  block: Block,
  { width, height }: Size,
  columnAt: (x: number) => number,
  rowAt: (y: number) => number,
): Block {
  const words = new Int32Array(width * height);
  const columns = Int32Array.from({ length: width }, (_, x) => columnAt(x));
  for (let y = 0; y < height; y++) {
    const row = block.start + rowAt(y) * block.stride;
    for (let x = 0; x < width; x++) words[y * width + x] = block.words[row + columns[x]];
  }
  return { words, start: 0, stride: width, width, height };
}

/** Drops or repeats inner rows and columns, so that the edges keep their own pixels. */
export function stretched(block: Block, size: Size): Block {
  if (block.width === size.width && block.height === size.height) return block;
  const spread = (from: number, to: number) => (at: number) => Math.round((at * (from - 1)) / Math.max(to - 1, 1));
  return remapped(block, size, spread(block.width, size.width), spread(block.height, size.height));
}

export const flipped = (block: Block): Block =>
  remapped(
    block,
    block,
    (x) => block.width - 1 - x,
    (y) => y,
  );

/** A copy of part of a picture. */
export function cropped(picture: Picture, region: Region): Picture {
  if (region.width === picture.width && region.height === picture.height) return picture;
  const result = blankPicture(region);
  pasteBlock(partOf(blockOf(picture), region.left, region.top, region), 0, blockOf(result), 0, 0);
  return result;
}

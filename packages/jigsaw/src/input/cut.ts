import { type Block, blockOf, type Picture, pasteBlock, type Size } from "@puzzlewerk/imaging";
import { type Grid, JigsawError, type Note } from "@puzzlewerk/placement";
import { sharedBuffer } from "@puzzlewerk/pool";
import { checkLargeEnough, checkPicture, checkPictures, isList, sizeText, tileSizeOf } from "../model/checks.js";
import type { Sheet } from "../model/layout.js";
import type { SolveOptions } from "../model/options.js";
import type { Tiles } from "../model/tiles.js";
import { findSheet } from "./find-sheet.js";
import { isMask, maskInGrey } from "./mask.js";
import { leftoverNotes, tileOnSheet } from "./sheet.js";
import { findMisfits, usualSize } from "./sizes.js";
import { straightenStrips } from "./straighten.js";

/** The tiles to match, and what was learnt in cutting them. */
export interface Cut {
  tiles: Tiles;
  /** Present when the tiles were cut from one picture. */
  sheet?: Sheet;
  notes: Note[];
}

/** Cuts one picture into tiles, or brings a list of pictures to one size. The tiles' memory is new. */
export function cutTiles(input: Picture | readonly Picture[], options: Pick<SolveOptions, "tile" | "grid"> = {}): Cut {
  const tile = options.tile === undefined ? undefined : tileSizeOf(options.tile);
  const grid = options.grid === "unknown" ? undefined : options.grid;
  const cut = isList(input) ? gatherList(input, tile) : cutPicture(input, tile, grid);
  return isMask(cut.tiles.data) ? { ...cut, tiles: { ...cut.tiles, data: maskInGrey(cut.tiles.data) } } : cut;
}

function cutPicture(picture: Picture, givenTile: Size | undefined, grid: Grid | undefined): Cut {
  checkPicture(picture);
  const { tile, sheet, notes } = findSheet(picture, givenTile, grid);
  checkLargeEnough(tile);
  const whole = blockOf(picture);
  const tiles = stack(tile, sheet.cols * sheet.rows, (piece) => tileOnSheet(whole, sheet, tile, piece));
  return { tiles, sheet, notes: [...notes, ...leftoverNotes(picture, sheet, tile)] };
}

function gatherList(pictures: readonly Picture[], wanted: Size | undefined): Cut {
  checkPictures(pictures);
  const usual = usualSize(pictures);
  const [misfit] = findMisfits(pictures);
  if (misfit !== undefined) {
    throw new JigsawError(
      "bad-picture",
      `picture ${misfit} is ${sizeText(pictures[misfit])} but most are ${sizeText(usual)}; give tiles of one size`,
    );
  }
  if (wanted && findMisfits([usual, usual, wanted]).length > 0) {
    throw new JigsawError(
      "bad-option",
      `each picture of a list is one tile, and these are ${sizeText(usual)}, not ${sizeText(wanted)}; leave out the tile size`,
    );
  }
  const strips = straightenStrips(pictures);
  if (!strips) return stackAlike(pictures, wanted ?? usual);
  const message = "The strips lie on a dark ground, and were matched by the edges of their paper.";
  return {
    tiles: stackAlike(strips, usualSize(strips)).tiles,
    notes: [{ code: "strips-straightened", level: "info", message }],
  };
}

function stackAlike(pictures: readonly Picture[], tile: Size): Cut {
  checkLargeEnough(tile);
  const tiles = stack(tile, pictures.length, (piece) => stretched(blockOf(pictures[piece]), tile));
  const uneven = pictures.filter(({ width, height }) => width !== tile.width || height !== tile.height).length;
  const message = `${uneven} of ${pictures.length} tiles differ in size, and were matched as ${sizeText(tile)}.`;
  return { tiles, notes: uneven > 0 ? [{ code: "tiles-uneven", level: "info", message }] : [] };
}

function stack({ width, height }: Size, count: number, tileAt: (piece: number) => Block): Tiles {
  const data = new Uint8Array(sharedBuffer(count * width * height * 4));
  const column = blockOf({ width, height: height * count, data });
  for (let piece = 0; piece < count; piece++) pasteBlock(tileAt(piece), 0, column, 0, piece * height);
  return { width, height, count, data };
}

/** Drops or repeats inner rows and columns, so that the edges keep their own pixels. */
function stretched(block: Block, { width, height }: Size): Block {
  if (block.width === width && block.height === height) return block;
  const words = new Int32Array(width * height);
  const columns = Int32Array.from({ length: width }, (_, x) => Math.round((x * (block.width - 1)) / (width - 1)));
  for (let y = 0; y < height; y++) {
    const row = block.start + Math.round((y * (block.height - 1)) / (height - 1)) * block.stride;
    for (let x = 0; x < width; x++) words[y * width + x] = block.words[row + columns[x]];
  }
  return { words, start: 0, stride: width, width, height };
}

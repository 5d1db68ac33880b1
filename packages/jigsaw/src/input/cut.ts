import { type Block, blockOf, partOf, pasteBlock, type Size, turnedSize } from "@puzzlewerk/imaging";
import { sharedBuffer } from "@puzzlewerk/pool";
import { isList } from "../model/checks.js";
import type { Input } from "../model/input.js";
import type { Cut } from "../model/layout.js";
import { info, type Note } from "../model/notes.js";
import type { Tiles } from "../model/tiles.js";
import { isMask, maskInGrey } from "./mask.js";
import { flipped, liesAcross, piecesOf, stretched } from "./pieces.js";
import { usualSize } from "./sizes.js";
import { straightenStrips } from "./straighten.js";

/** The tiles to match, and what was learnt in cutting them. */
export interface CutTiles {
  tiles: Tiles;
  /** The pieces that were given a clockwise quarter turn, to lie as the others do. */
  across: Set<number>;
  notes: Note[];
}

/** Brings a cut's pieces to one size, without their smeared rims. The tiles' memory is new. */
export function cutTiles(input: Input, cut: Cut): CutTiles {
  const strips = isList(input) ? straightenStrips(input) : undefined;
  const pieces = piecesOf(strips ?? input, cut);
  const tile = strips ? usualSize(strips) : cut.tile;
  const { smear = 0 } = cut;
  const inner = { width: tile.width - 2 * smear, height: tile.height - 2 * smear };
  const across = new Set(pieces.flatMap((piece, index) => (liesAcross(piece, tile) ? [index] : [])));
  const tiles = stack(inner, pieces.length, (piece, column, top) => {
    const turns = Number(across.has(piece));
    const whole = stretched(pieces[piece], turnedSize(tile, turns));
    pasteBlock(partOf(whole, smear, smear, turnedSize(inner, turns)), turns, column, 0, top);
  });
  const message = "The strips lie on a dark ground, and were matched by the edges of their paper.";
  return {
    tiles: isMask(tiles.data) ? { ...tiles, data: maskInGrey(tiles.data) } : tiles,
    across,
    notes: strips ? [info("strips-straightened", message)] : [],
  };
}

/** Some of the tiles, each flipped left to right where `isFlipped` says so. */
export function restacked(tiles: Tiles, kept: readonly number[], isFlipped: (piece: number) => boolean): Tiles {
  const all = blockOf({ ...tiles, height: tiles.height * tiles.count });
  return stack(tiles, kept.length, (at, column, top) => {
    const tile = partOf(all, 0, kept[at] * tiles.height, tiles);
    pasteBlock(isFlipped(kept[at]) ? flipped(tile) : tile, 0, column, 0, top);
  });
}

function stack(
  { width, height }: Size,
  count: number,
  draw: (piece: number, column: Block, top: number) => void,
): Tiles {
  const data = new Uint8Array(sharedBuffer(count * width * height * 4));
  const column = blockOf({ width, height: height * count, data });
  for (let piece = 0; piece < count; piece++) draw(piece, column, piece * height);
  return { width, height, count, data };
}

import { type Block, blockOf, clamp, type Picture, type Size } from "@puzzlewerk/imaging";
import { piecesOf, remapped } from "../input/pieces.js";
import { marginsOf, plainSheet } from "../input/sheet.js";
import { findMisfits, isStrip, usualSize } from "../input/sizes.js";
import { checkPictures, isList, sizeText } from "../model/checks.js";
import { pieceCount } from "../model/hypothesis.js";
import type { Input } from "../model/input.js";
import type { Cut, Layout } from "../model/layout.js";
import { checkLayout, failLayout } from "../model/stored.js";
import { drawStrips } from "../shreds/draw.js";

/** A layout's pieces, once the input is known to be the one that was solved. */
export function piecesToDraw(input: Input, layout: Layout): Block[] {
  const count = checkLayout(layout);
  if (layout.strips) return drawStrips(isList(input) ? input : [input], layout.strips, layout.tile.height).map(blockOf);
  const refuse = (found: string): never =>
    failLayout(
      `the layout has ${count} pieces of ${sizeText(layout.tile)}, which do not match ${found}; give the input that was solved`,
    );
  if (isList(input)) {
    checkPictures(input);
    if (input.length !== count) refuse(`a list of ${input.length} pictures`);
    if (
      findMisfits([layout.tile, layout.tile, usualSize(input)]).length > 0 &&
      !isStripOn(layout.tile, usualSize(input))
    )
      refuse(`pictures of ${sizeText(usualSize(input))}`);
    return piecesOf(input, layout);
  }
  if (layout.picture && sizeText(layout.picture) !== sizeText(input))
    failLayout(
      `the layout is of a ${sizeText(layout.picture)} picture, not ${sizeText(input)}; give the input that was solved`,
    );
  const cut = layout.sources ? layout : { ...layout, sheet: layout.sheet ?? plainSheet(input, layout.tile) };
  if (pieceCount(cut) !== count || !liesWithin(cut, input)) refuse(`a picture of ${sizeText(input)}`);
  return piecesOf(input, cut).map((piece) => withoutSmear(piece, layout));
}

/** Strips that were scanned on a ground are matched narrower than their pictures. */
const isStripOn = (tile: Size, picture: Size): boolean =>
  isStrip(Math.max(tile.width, tile.height), Math.min(tile.width, tile.height)) &&
  (tile.height === picture.height || tile.width === picture.width);

function liesWithin({ sources, sheet, tile, scanlines }: Cut, picture: Picture): boolean {
  if (scanlines?.order?.some((row) => row >= picture.height)) return false;
  if (sources)
    return (
      sources.every(({ width, height }) => width * height <= picture.width * picture.height) &&
      sources.length * tile.width * tile.height <= 4 * picture.width * picture.height
    );
  return sheet !== undefined && Object.values(marginsOf(picture, sheet, tile)).every((margin) => margin >= 0);
}

/** A smeared rim has the colour of a wrong neighbour, so the nearest clean pixel stands in for it. An even sheet is never retouched. */
function withoutSmear(piece: Block, { smear = 0, sources }: Layout): Block {
  if (!sources || smear === 0 || 2 * smear >= Math.min(piece.width, piece.height)) return piece;
  const within = (length: number) => (at: number) => clamp(at, smear, length - 1 - smear);
  return remapped(piece, piece, within(piece.width), within(piece.height));
}

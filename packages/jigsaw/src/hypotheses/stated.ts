// The hypotheses that the input's form or the caller's options leave no doubt about.
import { type Picture, type Size, turnedSize } from "@puzzlewerk/imaging";
import { type Grid, JigsawError } from "@puzzlewerk/placement";
import { evenTilesIn } from "../input/detectors/even-tiles.js";
import { linesHypothesis } from "../input/detectors/lines.js";
import { liesAcross } from "../input/pieces.js";
import { leftoverNotes, plainSheet } from "../input/sheet.js";
import { findMisfits, usualSize } from "../input/sizes.js";
import { checkLargeEnough, SMALLEST_TILE, sizeText } from "../model/checks.js";
import type { Facts, Hypothesis } from "../model/hypothesis.js";
import type { Region } from "../model/layout.js";
import { checkTileCount } from "../model/limits.js";
import { info, warning } from "../model/notes.js";

/** Each picture of a list is one tile. */
export function listHypothesis(pictures: readonly Picture[], facts: Facts): Hypothesis {
  const usual = usualSize(pictures);
  const [misfit] = findMisfits(pictures);
  if (misfit !== undefined) {
    const message = `picture ${misfit} is ${sizeText(pictures[misfit])} but most are ${sizeText(usual)}; give tiles of one size`;
    throw new JigsawError("bad-picture", message);
  }
  if (facts.tile && findMisfits([usual, usual, facts.tile]).length > 0) {
    const message = `each picture of a list is one tile, and these are ${sizeText(usual)}, not ${sizeText(facts.tile)}; leave out the tile size`;
    throw new JigsawError("bad-option", message);
  }
  if (facts.region) throw new JigsawError("bad-option", "a list of tiles has no board to find; leave out `region`");
  const tile = facts.tile ?? usual;
  checkLargeEnough(tile);
  const isAcross = pictures.some((picture) => liesAcross(picture, tile));
  if (isAcross && facts.rotate === false) {
    throw new JigsawError(
      "bad-picture",
      `the tiles of ${sizeText(tile)} lie both ways, so some are turned; set \`rotate\``,
    );
  }
  const uneven = pictures.filter(
    (picture) => sizeText(turnedSize(picture, Number(liesAcross(picture, tile)))) !== sizeText(tile),
  );
  const message = `${uneven.length} of ${pictures.length} tiles differ in size, and were matched as ${sizeText(tile)}.`;
  return {
    cut: { tile },
    ...(isAcross && { poses: { rotate: true, mirror: false } }),
    notes: uneven.length > 0 ? [info("tiles-uneven", message)] : [],
  };
}

/** Tiles of a given size. */
export function sizedHypothesis(picture: Picture, region: Region, tile: Size): Hypothesis {
  if (tile.width === 1 && tile.height === region.height) return linesHypothesis(region, "columns");
  if (tile.height === 1 && tile.width === region.width) return linesHypothesis(region, "rows");
  checkLargeEnough(tile);
  let sheet = { ...plainSheet(region, tile), left: region.left, top: region.top };
  // Only pixels left over hint at margins or gutters, so only then is the picture examined.
  if (region.width % tile.width !== 0 || region.height % tile.height !== 0) {
    const { hypothesis, detection } = evenTilesIn(picture, region);
    if (detection.sure && sizeText(detection.tile) === sizeText(tile)) sheet = hypothesis.cut.sheet ?? sheet;
  }
  return {
    cut: { tile, sheet },
    grid: { cols: sheet.cols, rows: sheet.rows },
    notes: leftoverNotes(picture, sheet, tile),
  };
}

/** The tiles of the given grid, side by side from the corner. */
export function gridHypothesis(picture: Picture, region: Region, grid: Grid): Hypothesis | undefined {
  const tile = { width: Math.floor(region.width / grid.cols), height: Math.floor(region.height / grid.rows) };
  if (Math.min(tile.width, tile.height) < SMALLEST_TILE) return undefined;
  checkTileCount(grid.cols * grid.rows);
  const sheet = { cols: grid.cols, rows: grid.rows, left: region.left, top: region.top, gutterX: 0, gutterY: 0 };
  const note = info("tile-from-grid", `Took the tile size, ${sizeText(tile)} pixels, from the grid.`);
  return { cut: { tile, sheet }, grid, notes: [note, ...leftoverNotes(picture, sheet, tile)] };
}

/** The picture was never scrambled. */
export function wholeHypothesis({ left, top, width, height }: Region): Hypothesis {
  const grid = { cols: 1, rows: 1 };
  const message = "Found no seams, so the picture looks whole and is left as it is.";
  return {
    cut: { tile: { width, height }, sheet: { ...grid, left, top, gutterX: 0, gutterY: 0 } },
    grid,
    notes: [warning("no-seams", message)],
  };
}

export function regionOf(picture: Size, region: Region | undefined): Region {
  const { left = 0, top = 0, width, height } = region ?? (picture as Partial<Region> & Size);
  if (left + width <= picture.width && top + height <= picture.height) return { left, top, width, height };
  const message = `\`region\` reaches to ${left + width},${top + height}, beyond the ${sizeText(picture)} picture; give a part of it`;
  throw new JigsawError("bad-option", message);
}

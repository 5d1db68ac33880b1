import type { Picture, Size } from "@puzzlewerk/imaging";
import type { Grid, Note } from "@puzzlewerk/placement";
import { SMALLEST_TILE, sizeText } from "../model/checks.js";
import type { Sheet } from "../model/layout.js";
import { checkTileCount } from "../model/limits.js";
import { detectTiles, type TileDetection } from "./detect/detect.js";
import { plainSheet } from "./sheet.js";

interface Found {
  tile: Size;
  sheet: Sheet;
  notes: Note[];
}

const tileCount = ({ cols, rows }: Grid): number => cols * rows;

/** Settles where a picture's tiles lie, from what the caller said and what the picture shows. */
export function findSheet(picture: Picture, tile: Size | undefined, grid: Grid | undefined): Found {
  if (tile) return withGivenTile(picture, tile);
  const detection = detectTiles(picture);
  const implied =
    grid && tileCount(grid) !== tileCount(detection.sheet) ? withGivenGrid(picture, grid, detection) : undefined;
  if (implied) return implied;
  checkTileCount(tileCount(detection.sheet));
  return { tile: detection.tile, sheet: detection.sheet, notes: [noteOn(detection)] };
}

function withGivenTile(picture: Picture, tile: Size): Found {
  const sheet = plainSheet(picture, tile);
  // Only pixels left over hint at margins, gutters or a wrong size, so only then is the picture examined.
  const detection = fills(picture, tile) ? undefined : detectTiles(picture);
  if (!detection?.sure) return { tile, sheet, notes: [] };
  if (sizeText(detection.tile) === sizeText(tile)) return { tile, sheet: detection.sheet, notes: [] };
  const message = `The seams show tiles of ${sizeText(detection.tile)}, not ${sizeText(tile)}; try leaving out \`tile\`.`;
  return { tile, sheet, notes: [{ code: "tile-mismatch", level: "warning", message }] };
}

function withGivenGrid(picture: Picture, { cols, rows }: Grid, detection: TileDetection): Found | undefined {
  const tile = { width: Math.floor(picture.width / cols), height: Math.floor(picture.height / rows) };
  if (!(Math.min(tile.width, tile.height) >= SMALLEST_TILE) || detection.sure) return undefined;
  const message = `Took the tile size, ${sizeText(tile)} pixels, from the grid.`;
  return {
    tile,
    sheet: { ...plainSheet(picture, tile), cols, rows },
    notes: [{ code: "tile-from-grid", level: "info", message }],
  };
}

const fills = (picture: Size, tile: Size): boolean =>
  picture.width % tile.width === 0 && picture.height % tile.height === 0;

function noteOn({ tile, sheet, sure, candidates }: TileDetection): Note {
  if (tileCount(sheet) === 1) {
    const message = "Found no seams, so the picture looks whole and is left as it is. If it is scrambled, set `tile`.";
    return { code: "no-seams", level: "warning", message };
  }
  const pieces =
    Math.min(sheet.cols, sheet.rows) === 1 && tile.width !== tile.height
      ? `${tileCount(sheet)} strips`
      : `${sheet.cols}x${sheet.rows} tiles`;
  const found = `${pieces} of ${sizeText(tile)} pixels`;
  if (sure) return { code: "tile-detected", level: "info", message: `Found ${found}.` };
  const others = candidates.length > 1 ? ` Other candidates: ${candidates.slice(1).map(sizeText).join(", ")}.` : "";
  return {
    code: "tile-unsure",
    level: "warning",
    message: `Unsure of the tile size; took ${found}.${others} Set \`tile\` to choose.`,
  };
}

import type { Size } from "@puzzlewerk/imaging";
import { JigsawError } from "@puzzlewerk/placement";
import { sizeText } from "../model/checks.js";
import type { Sheet } from "../model/layout.js";
import { checkTileCount } from "../model/limits.js";
import { info, type Note } from "../model/notes.js";

/** As many tiles as fit, side by side from the top left corner. */
export function plainSheet(picture: Size, tile: Size): Sheet {
  const cols = Math.floor(picture.width / tile.width);
  const rows = Math.floor(picture.height / tile.height);
  if (cols === 0 || rows === 0) {
    throw new JigsawError(
      "bad-option",
      `a ${sizeText(tile)} tile does not fit in the ${sizeText(picture)} picture; choose a smaller tile`,
    );
  }
  checkTileCount(cols * rows);
  return { cols, rows, left: 0, top: 0, gutterX: 0, gutterY: 0 };
}

/** The pixels on each side of the picture that lie outside the tiles; negative where the tiles overflow it. */
export function marginsOf(
  picture: Size,
  sheet: Sheet,
  tile: Size,
): Record<"left" | "top" | "right" | "bottom", number> {
  return {
    left: sheet.left,
    top: sheet.top,
    right: picture.width - sheet.left - sheet.cols * (tile.width + sheet.gutterX) + sheet.gutterX,
    bottom: picture.height - sheet.top - sheet.rows * (tile.height + sheet.gutterY) + sheet.gutterY,
  };
}

/** Tells which pixels of the picture belong to no tile. */
export function leftoverNotes(picture: Size, sheet: Sheet, tile: Size): Note[] {
  const gutters = [
    ...(sheet.gutterX > 0 ? [`${sheet.gutterX} px between columns`] : []),
    ...(sheet.gutterY > 0 ? [`${sheet.gutterY} px between rows`] : []),
  ];
  const margins = Object.entries(marginsOf(picture, sheet, tile))
    .filter(([, pixels]) => pixels > 0)
    .map(([side, pixels]) => `${pixels} px at the ${side}`);
  return [
    ...(gutters.length > 0 ? [info("gutters", `Left out grid lines of ${gutters.join(" and ")}.`)] : []),
    ...(margins.length > 0 ? [info("margin", `Left out a margin of ${margins.join(", ")}.`)] : []),
  ];
}

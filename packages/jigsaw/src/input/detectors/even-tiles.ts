import type { Picture } from "@puzzlewerk/imaging";
import type { Hypothesis } from "../../model/hypothesis.js";
import type { Region } from "../../model/layout.js";
import { detectTiles, type TileDetection } from "../detect/detect.js";
import { cropped } from "../pieces.js";
import { leftoverNotes } from "../sheet.js";
import { foundNote } from "./lattice.js";

/** What `detectTiles` finds in a region of a picture. */
export function evenTilesIn(picture: Picture, region: Region): { hypothesis: Hypothesis; detection: TileDetection } {
  const detection = detectTiles(cropped(picture, region));
  const { tile } = detection;
  const sheet = { ...detection.sheet, left: region.left + detection.sheet.left, top: region.top + detection.sheet.top };
  const grid = { cols: sheet.cols, rows: sheet.rows };
  const notes = [foundNote(grid, tile), ...leftoverNotes(picture, sheet, tile)];
  return { hypothesis: { cut: { tile, sheet }, grid, notes }, detection };
}

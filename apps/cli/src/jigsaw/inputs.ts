import { basename } from "node:path";
import { findMisfits, LIMITS, type Size } from "@puzzlewerk/jigsaw";
import { UsageError } from "../shared/exit.js";
import { nameOf, type Opened } from "../shared/pictures/open.js";
import { listed } from "../shared/pictures/read.js";

/** Refuses, before it is decoded, a picture that the tile size cuts into too many tiles. */
export function withinTileLimit(files: Opened[], tile: Size | undefined): Opened[] {
  if (tile === undefined) return files;
  for (const { path, width, height } of files) {
    const count = Math.floor(width / tile.width) * Math.floor(height / tile.height);
    if (count <= LIMITS.tiles) continue;
    throw new UsageError(
      `${nameOf(path)} has ${count} tiles of that size and the limit is ${LIMITS.tiles}; give a larger --tile`,
    );
  }
  return files;
}

/** Leaves out pictures of another size, such as a preview or an earlier result. */
export function tilesAmong(files: Opened[], onNote: (message: string) => void): Opened[] {
  const misfits = new Set(findMisfits(files).map((index) => files[index]));
  if (misfits.size === 0) return files;
  const tiles = files.filter((file) => !misfits.has(file));
  const described = ({ path, width, height }: Opened): string => `${basename(path)} (${width}x${height})`;
  if (tiles.length <= misfits.size) {
    const [first, second] = new Set([...tiles.slice(0, 1), ...misfits]);
    const cure = "give one scrambled picture, or tiles of one size";
    throw new UsageError(`${described(first)} and ${described(second)} differ in size; ${cure}`);
  }
  onNote(`Passed over what is not of the tiles' size: ${listed([...misfits].map(described))}.`);
  return tiles;
}

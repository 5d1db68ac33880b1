import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { LIMITS } from "@puzzlewerk/jigsaw";
import { UsageError } from "../exit.js";
import { causeOf, isSystemError } from "../file-errors.js";
import { NotAPicture, nameOf, type Opened, openPicture } from "./open.js";
import type { Raster } from "./raster.js";

/** A decoded picture, and the path that it was read by. */
export interface PictureFile extends Raster {
  readonly path: string;
}

export interface ReadOptions {
  /** Hears of files and frames that were passed over. */
  onNote?: (message: string) => void;
  onProgress?: (progress: { phase: string; done: number; total: number }) => void;
  /** Picks the files to decode once all sizes are known, or throws to refuse them. */
  select?: (files: Opened[]) => Opened[];
}

/** Enough to keep sharp's threads busy. */
const FILES_AT_ONCE = 8;

export function isFolder(path: string): boolean {
  try {
    return path !== "-" && statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Reads one picture of any known format. The path `-` is standard input. */
export async function readPicture(path: string, options: ReadOptions = {}): Promise<PictureFile> {
  if (isFolder(path)) throw new UsageError(`cannot read ${path}: it is a folder; name a picture`);
  return (await readPictures([path], options))[0];
}

/** Reads files and folders, each folder in the natural order of its names. Among several files, strays are passed over. */
export async function readPictures(paths: readonly string[], options: ReadOptions = {}): Promise<PictureFile[]> {
  const { onNote, onProgress, select = (files) => files } = options;
  const alone = paths.length === 1 && !isFolder(paths[0]);
  const strays: string[] = [];
  const candidates = paths.flatMap((path) => (isFolder(path) ? filesIn(path, strays) : [path]));
  if (candidates.length > LIMITS.tiles) {
    throw new UsageError(`${candidates.length} files are past the limit of ${LIMITS.tiles}; give fewer`);
  }

  const open = (path: string): Promise<Opened | undefined> =>
    openPicture(path).catch((error) => {
      if (alone || !(error instanceof NotAPicture)) throw error;
      strays.push(path);
      return undefined;
    });
  const total = 2 * candidates.length;
  const opened = await inParallel(candidates, open, (done) => onProgress?.({ phase: "read", done, total }));
  const pictures = opened.filter((file) => file !== undefined);
  if (pictures.length === 0) {
    const hint = strays.some(isFolder) ? "; folders within a folder are not searched" : "";
    throw new UsageError(`found no pictures in ${listed(paths)}${hint}`);
  }
  if (strays.length > 0)
    onNote?.(`Passed over what is not a picture: ${listed(strays.map((path) => basename(path)).sort())}.`);

  const chosen = select(pictures);
  const pixels = chosen.reduce((sum, { width, height }) => sum + width * height, 0);
  if (pixels > LIMITS.pixels) {
    throw new UsageError(
      `${listed(paths)} is too large: ${Math.ceil(pixels / 1e6)} million pixels are past the limit of ${LIMITS.pixels / 1e6} million; scale the pictures down`,
    );
  }
  const animated = chosen.filter(({ frames = 1 }) => frames > 1).map(({ path }) => nameOf(path));
  if (animated.length > 0) onNote?.(`Read only the first frame or page of ${listed(animated)}.`);
  return inParallel(
    chosen,
    async (file) => ({ ...(await file.decode()), path: file.path }),
    (done) => onProgress?.({ phase: "read", done: total - chosen.length + done, total }),
  );
}

/** The first few names, and how many more there are. */
export function listed(names: readonly string[]): string {
  return names.length > 5 ? `${names.slice(0, 4).join(", ")} and ${names.length - 4} more` : names.join(", ");
}

/** The folder's own files. What else it holds goes to `strays`. */
function filesIn(folder: string, strays: string[]): string[] {
  try {
    const files: string[] = [];
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = join(folder, entry.name);
      const isFile = entry.isFile() || (entry.isSymbolicLink() && statSync(path, { throwIfNoEntry: false })?.isFile());
      (isFile ? files : strays).push(path);
    }
    return files.sort().sort(new Intl.Collator("en", { numeric: true }).compare);
  } catch (error) {
    throw isSystemError(error) ? new UsageError(`cannot read ${folder}: ${causeOf(error)}`) : error;
  }
}

async function inParallel<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
  onDone: (count: number) => void,
): Promise<Result[]> {
  const results = new Array<Result>(items.length);
  let [next, done] = [0, 0];
  const lane = async (): Promise<void> => {
    try {
      while (next < items.length) {
        const index = next++;
        results[index] = await work(items[index]);
        onDone(++done);
        // Small files never wait for anything, and Ctrl-C must still be heard.
        if (index % 32 === 31) await nextTurn();
      }
    } catch (error) {
      next = items.length;
      throw error;
    }
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, lane));
  return results;
}

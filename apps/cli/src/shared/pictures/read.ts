import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { formatOf, inNaturalOrder } from "@puzzlewerk/codecs";
import { LIMITS } from "@puzzlewerk/jigsaw";
import { UsageError } from "../exit.js";
import { cannotRead, nameOf } from "../file-errors.js";
import { CURES } from "./formats.js";
import { NotAPicture, type Opened, openFile, openPicture } from "./open.js";
import type { Raster } from "./raster.js";
import { type Source, sourcesInZip } from "./source.js";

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
  const select = (files: Opened[]): Opened[] => {
    if (files.length > 1)
      throw new UsageError(`cannot read ${nameOf(path)}: it holds ${files.length} pictures; name one`);
    return options.select?.(files) ?? files;
  };
  return (await readPictures([path], { ...options, select }))[0];
}

/** Reads files, folders and zips, each in the natural order of its names. Among several files, strays are passed over. */
export async function readPictures(paths: readonly string[], options: ReadOptions = {}): Promise<PictureFile[]> {
  return decodePictures(await openPictures(paths, options), paths, options);
}

/** The first half of `readPictures`: it finds the pictures and reads their headers. */
export async function openPictures(paths: readonly string[], { onNote, onProgress }: ReadOptions): Promise<Opened[]> {
  const strays: string[] = [];
  const unread: NotAPicture[] = [];
  const { candidates, alone } = await candidatesIn(paths, strays);
  if (candidates.length > LIMITS.tiles) {
    throw new UsageError(`${candidates.length} files are past the limit of ${LIMITS.tiles}; give fewer`);
  }

  const open = (candidate: Candidate): Promise<Opened | undefined> =>
    candidate()
      .then(openPicture)
      .catch((error) => {
        if (alone || !(error instanceof NotAPicture)) throw error;
        if (error.format) unread.push(error);
        else strays.push(error.path);
        return undefined;
      });
  const total = 2 * candidates.length;
  const opened = await inParallel(candidates, open, (done) => onProgress?.({ phase: "read", done, total }));
  const pictures = opened.filter((file) => file !== undefined);
  if (pictures.length === 0) {
    if (unread.length > 0) throw unread[0];
    const hint = strays.some(isFolder) ? "; folders within a folder are not searched" : "";
    throw new UsageError(`found no pictures in ${listed(paths)}${hint}`);
  }
  if (strays.length > 0)
    onNote?.(`Passed over what is not a picture: ${listed(strays.map((path) => basename(path)).sort())}.`);
  for (const format of new Set(unread.map(({ format }) => format))) {
    const names = unread.filter((error) => error.format === format).map(({ path }) => basename(path));
    onNote?.(`Passed over ${listed(names.sort())}, as ${format} is not read here; ${format && CURES[format]}.`);
  }
  return pictures;
}

/** The second half of `readPictures`. */
export async function decodePictures(
  pictures: Opened[],
  paths: readonly string[],
  options: ReadOptions,
): Promise<PictureFile[]> {
  const { onNote, onProgress, select = (files) => files } = options;
  const total = 2 * pictures.length;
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

type Candidate = () => Promise<Source>;

/** The files to try. Zips are opened only when nothing else is named: beside tiles, a zip is where those came from. */
async function candidatesIn(
  paths: readonly string[],
  strays: string[],
): Promise<{ candidates: Candidate[]; alone: boolean }> {
  // A pipe can be opened only once.
  const opened = new Map<string, Source>();
  for (const path of paths) {
    const source = isFolder(path) ? undefined : await openFile(path);
    if (source) opened.set(path, source);
    if (source && formatOf(source.head) === "ZIP") continue;
    const files = paths.flatMap((path) => (isFolder(path) ? filesIn(path, strays) : [path]));
    const candidates = files.map((file) => async () => opened.get(file) ?? openFile(file));
    return { candidates, alone: paths.length === 1 && source !== undefined };
  }
  return { candidates: (await Promise.all([...opened.values()].map(sourcesInZip))).flat(), alone: false };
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
    return inNaturalOrder(files, (path) => path);
  } catch (error) {
    throw cannotRead(folder, error);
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
      }
    } catch (error) {
      next = items.length;
      throw error;
    }
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, lane));
  return results;
}

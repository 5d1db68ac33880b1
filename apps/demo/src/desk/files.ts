// Opens picture files: with the browser's decoders, or else with those of the worker.
import { formatOf, inNaturalOrder } from "@puzzlewerk/codecs";
import { LIMITS } from "@puzzlewerk/jigsaw";
import { Refusal } from "../ui/job.js";
import { poolFor } from "../ui/pool.js";
import type { Source } from "./desk.js";
import { type Photo, photoFrom, photoOf } from "./pictures.js";
import type { DeskTasks } from "./worker.js";

export const pool = poolFor<DeskTasks>("desk");

export const ACCEPTED = "image/*,.tif,.tiff,.ppm,.pgm,.pbm,.pnm,.zip";

const OPENED = "The page opens PNG, JPEG, WebP, GIF, AVIF, BMP, TIFF and PPM, and zips of them.";
const TOO_LARGE = `That is more than ${LIMITS.pixels / 1e6} million pixels. Scale it down.`;

/** A file that cannot be opened. Among others, it is passed over. */
class Unreadable extends Refusal {
  constructor(
    file: File,
    readonly fault: string,
    cure: string,
  ) {
    super(`“${file.name}” is ${fault}. ${cure}`);
  }
}

export async function fetchSample(file: string, signal: AbortSignal): Promise<File> {
  const response = await fetch(`photos/${file}`, { signal }).catch(() => undefined);
  if (!response?.ok) throw new Refusal("The sample did not load. Choose it again, or open a photo of your own.");
  return new File([await response.blob()], file);
}

/** Opens files and zips, with every pixel as it is. Those that are no pictures are passed over, unless all are. */
export async function openPictures(chosen: File[], signal: AbortSignal, earlier: Photo[] = []): Promise<Source> {
  const photos = [...earlier];
  const faults = new Map<string, string[]>();
  let firstFault: Unreadable | undefined;
  let room = photos.reduce((rest, { pixels }) => rest - pixels.width * pixels.height, LIMITS.pixels);
  for await (const file of unpacked(chosen)) {
    try {
      const photo = await decode(file, room, signal);
      room -= photo.pixels.width * photo.pixels.height;
      photos.push(photo);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      firstFault ??= error;
      faults.set(error.fault, [...(faults.get(error.fault) ?? []), file.name]);
    }
    signal.throwIfAborted();
  }
  if (photos.length === earlier.length) throw firstFault ?? new Refusal("There are no pictures in there.");
  return { photos, notes: [...faults].flatMap(([fault, names]) => leftOut(names, fault)) };
}

/** Says which files were left out, and why. */
export function leftOut(names: string[], why: string): string[] {
  const more = names.length > 3 ? ` and ${names.length - 3} more` : "";
  return names.length === 0 ? [] : [`Left out ${names.slice(0, 3).join(", ")}${more}: ${why}.`];
}

const formatOfFile = async (file: File): Promise<string | undefined> =>
  formatOf(new Uint8Array(await file.slice(0, 64).arrayBuffer()));

/** The files in a file manager's order, with a zip's files in its place. */
async function* unpacked(files: File[]): AsyncGenerator<File> {
  const shown = files.filter(({ name }) => files.length === 1 || !name.startsWith("."));
  for (const file of inNaturalOrder(shown, ({ name }) => name)) {
    if (file.type.startsWith("image/") || (await formatOfFile(file)) !== "ZIP") {
      yield file;
      continue;
    }
    const { filesInZip, ZipError } = await import("@puzzlewerk/codecs/zip");
    try {
      for (const { name, read } of await filesInZip(file)) yield new File([await read()], name);
    } catch (error) {
      throw error instanceof ZipError ? new Refusal(`Cannot open “${file.name}”: ${error.message}.`) : error;
    }
  }
}

async function decode(file: File, room: number, signal: AbortSignal): Promise<Photo> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (bitmap && bitmap.width * bitmap.height > room) throw new Refusal(TOO_LARGE);
  if (bitmap) return photoOf(file.name, bitmap);

  const format = await formatOfFile(file);
  if (!format) throw new Unreadable(file, "not a picture", OPENED);
  if (format === "HEIC") {
    const cure = "Export it as JPEG, or on an iPhone choose Settings, Camera, Formats, Most Compatible.";
    throw new Unreadable(file, "a HEIC photo, which this browser cannot open", cure);
  }
  const outcome =
    format === "TIFF" || format === "Netpbm"
      ? await pool.run("decode", { file, format, room }, { signal })
      : "unreadable";
  if (outcome === "too-large") throw new Refusal(TOO_LARGE);
  if (outcome !== "unreadable") return photoFrom(file.name, outcome);
  throw new Unreadable(
    file,
    `a ${format} file that is damaged, or of a kind that the page cannot open`,
    "Save it again as PNG.",
  );
}

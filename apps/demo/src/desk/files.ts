// Opens picture files: with the browser's decoders, or else with those of the worker.
import { LIMITS } from "@puzzlewerk/jigsaw";
import { Refusal } from "../ui/job.js";
import { poolFor } from "../ui/pool.js";
import type { Source } from "./desk.js";
import { type Photo, photoFrom, photoOf } from "./pictures.js";
import type { DeskTasks } from "./worker.js";

export const pool = poolFor<DeskTasks>("desk");

export const ACCEPTED = "image/*,.tif,.tiff,.ppm,.pgm,.pbm,.pnm,.zip";

/** The formats that browsers do not open, by how their files start. */
const SIGNATURES = {
  tiff: /^(II[*+]\0|MM\0[*+])/,
  netpbm: /^P[1-6][#\s]/,
  heic: /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s,
  zip: /^PK/,
};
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
  const open = async (file: File, mayBeZip: boolean): Promise<void> => {
    try {
      const opened = await decode(file, room, mayBeZip, signal);
      if (Array.isArray(opened)) for (const inner of opened) await open(inner, false);
      else room -= photos[photos.push(opened) - 1].pixels.data.length / 4;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      firstFault ??= error;
      faults.set(error.fault, [...(faults.get(error.fault) ?? []), file.name]);
    }
    signal.throwIfAborted();
  };
  for (const file of chosen.filter(({ name }) => chosen.length === 1 || !name.startsWith("."))) await open(file, true);
  if (photos.length === earlier.length) throw firstFault ?? new Refusal("There are no pictures in there.");
  return { photos, notes: [...faults].flatMap(([fault, names]) => leftOut(names, fault)) };
}

/** Says which files were left out, and why. */
export function leftOut(names: string[], why: string): string[] {
  const more = names.length > 3 ? ` and ${names.length - 3} more` : "";
  return names.length === 0 ? [] : [`Left out ${names.slice(0, 3).join(", ")}${more}: ${why}.`];
}

async function decode(file: File, room: number, mayBeZip: boolean, signal: AbortSignal): Promise<Photo | File[]> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (bitmap && bitmap.width * bitmap.height > room) throw new Refusal(TOO_LARGE);
  if (bitmap) return photoOf(file.name, bitmap);

  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 32).arrayBuffer()));
  const format = (Object.keys(SIGNATURES) as (keyof typeof SIGNATURES)[]).find((name) => SIGNATURES[name].test(head));
  if (format === "heic") {
    const cure = "Export it as JPEG, or on an iPhone choose Settings, Camera, Formats, Most Compatible.";
    throw new Unreadable(file, "a HEIC photo, which this browser cannot open", cure);
  }
  if (!format || (format === "zip" && !mayBeZip)) {
    throw new Unreadable(
      file,
      "not a picture, or damaged",
      "The page opens PNG, JPEG, WebP, GIF, AVIF, BMP, TIFF, PPM and zips of them.",
    );
  }
  const outcome = await pool.run("decode", { file, format, room }, { signal });
  if (outcome === "too-large") throw new Refusal(TOO_LARGE);
  if (outcome === "unreadable") {
    throw new Unreadable(
      file,
      `damaged, or a kind of ${format === "netpbm" ? "PPM" : format.toUpperCase()} that the page cannot open`,
      "Save it again, pictures as PNG.",
    );
  }
  return Array.isArray(outcome) ? outcome : photoFrom(file.name, outcome);
}

import { type FormatName, formatOf } from "@puzzlewerk/codecs";
import { LIMITS, type Size } from "@puzzlewerk/jigsaw";
import { UsageError } from "../exit.js";
import { cannotRead, nameOf } from "../file-errors.js";
import { shortageIn } from "../shortage.js";
import { CURES, READERS, type Reader } from "./formats.js";
import type { Encoded, Raster } from "./raster.js";
import { openSource, type Source } from "./source.js";

export { nameOf };

/** A picture file within the limits, not yet decoded. */
export interface Opened extends Encoded {
  readonly path: string;
  decode(): Promise<Raster>;
}

/** A file that is in none of the formats that are read, as against a damaged one. */
export class NotAPicture extends UsageError {
  constructor(
    readonly path: string,
    why: string,
    /** The format that it is in instead, if that is known. */
    readonly format?: FormatName,
  ) {
    super(`cannot read ${nameOf(path)}: ${why}`);
  }
}

/** Opens a file, or for `-` standard input, that should be a picture or a zip. */
export const openFile = (path: string): Promise<Source> =>
  openSource(path, (head) => formatOf(head) === "ZIP" || identify(path, head));

/** Reads a picture's header. */
export async function openPicture(file: string | Source): Promise<Opened> {
  const source = typeof file === "string" ? await openFile(file) : file;
  const { path } = source;
  const { format, reader } = identify(path, source.head);
  const encoded = await explaining(path, format, () => reader.open(source));
  checkSize(path, encoded);
  return { ...encoded, path, decode: () => explaining(path, format, encoded.decode) };
}

/** Stray and oversized files are known by their first bytes, and not read further. */
function identify(path: string, head: Buffer): { format: FormatName; reader: Reader } {
  if (head.length === 0) throw new NotAPicture(path, "it is empty");
  const format = formatOf(head);
  if (!format)
    throw new NotAPicture(path, `it is not a picture in a known format (${Object.keys(READERS).join(", ")})`);
  const reader = READERS[format];
  if (!reader) throw new NotAPicture(path, `it is a ${format} file; ${CURES[format]}`, format);
  let size: Size | undefined;
  try {
    size = reader.size?.(head);
  } catch (error) {
    throw explained(path, format, error);
  }
  if (size) checkSize(path, size);
  return { format, reader };
}

function checkSize(path: string, { width, height }: Size): void {
  if (width * height === 0) throw new UsageError(`cannot read ${nameOf(path)}: it has no pixels (${width}x${height})`);
  if (width * height > LIMITS.pixels) {
    throw new UsageError(
      `${nameOf(path)} is too large: ${width}x${height} is past the limit of ${LIMITS.pixels / 1e6} million pixels; scale it down`,
    );
  }
}

async function explaining<Result>(
  path: string,
  format: FormatName,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw explained(path, format, error);
  }
}

function explained(path: string, format: FormatName, error: unknown): unknown {
  if (Object(error).code === "usage" || shortageIn(error)) return error;
  const unread = cannotRead(path, error);
  if (unread !== error) return unread;
  const message = String((error as Error).message);
  const detail = message
    .split("\n")[0]
    .replace(/^Input buffer has corrupt header:? ?/, "")
    .replace(/^\w+(load\w*|Jpeg|png): /, "")
    .trim();
  if (/"sharp"|'sharp'/.test(message))
    return new UsageError(`cannot read ${nameOf(path)}: ${detail}; install Puzzlewerk again`);
  const unsupported =
    /.*(not (supported|configured|implemented|been built in)|unsupported(?! image format)|samples out of range).*/i.exec(
      message,
    )?.[0];
  if (unsupported) {
    const what = unsupported.replace(/^(Input buffer has corrupt header: )?(\w+: )*/, "");
    return new UsageError(
      `cannot read ${nameOf(path)}: this kind of ${format} cannot be read (${what}); save it as PNG`,
    );
  }
  const cutShort =
    error instanceof RangeError ||
    /truncated|premature end|end of (stream|file)|too short|not enough data/i.test(message);
  const fault = cutShort ? "is truncated" : `is damaged or truncated${detail && ` (${detail})`}`;
  return new UsageError(`cannot read ${nameOf(path)}: the ${format} file ${fault}; copy or save it again`);
}

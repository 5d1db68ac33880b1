import { closeSync, createReadStream, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { LIMITS, type Size } from "@puzzlewerk/jigsaw";
import { UsageError } from "../exit.js";
import { causeOf, isSystemError } from "../file-errors.js";
import { FORMAT_NAMES, type Format, formatOf } from "./formats.js";
import type { Encoded, Raster } from "./raster.js";

/** A picture file within the limits, not yet decoded. */
export interface Opened extends Encoded {
  readonly path: string;
  decode(): Promise<Raster>;
}

/** A file that is no picture at all, as against a damaged one. */
export class NotAPicture extends UsageError {}

const HEAD_BYTES = 1 << 16;

export const nameOf = (path: string): string => (path === "-" ? "standard input" : path);

/** Reads a file's header. The path `-` is standard input. */
export async function openPicture(path: string): Promise<Opened> {
  const { format, bytes } = await readIfPicture(path);
  const encoded = await explaining(path, format, () => format.open(bytes));
  checkSize(path, encoded);
  return { ...encoded, path, decode: () => explaining(path, format, encoded.decode) };
}

/** Stray and oversized files are known by their first bytes, and not read further. */
async function readIfPicture(path: string): Promise<{ format: Format; bytes: Buffer }> {
  let descriptor: number | undefined;
  try {
    descriptor = path === "-" ? undefined : openSync(path, "r");
    const stats = descriptor === undefined ? undefined : fstatSync(descriptor);
    if (descriptor === undefined || !stats?.isFile()) {
      const bytes = await readStream(path, descriptor);
      return { format: identify(path, bytes), bytes };
    }
    const head = Buffer.allocUnsafe(Math.min(stats.size, HEAD_BYTES));
    const format = identify(path, head.subarray(0, readSync(descriptor, head, 0, head.length, 0)));
    return { format, bytes: stats.size > head.length ? readFileSync(descriptor) : head };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(
      `cannot read ${nameOf(path)}: ${isSystemError(error) ? causeOf(error) : (error as Error).message}`,
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

async function readStream(path: string, descriptor: number | undefined): Promise<Buffer> {
  if (descriptor === undefined && process.stdin.isTTY)
    throw new UsageError("standard input is a terminal; pipe a picture in");
  const stream = descriptor === undefined ? process.stdin : createReadStream("", { fd: descriptor, autoClose: false });
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    if (length < HEAD_BYTES && length + chunk.length >= HEAD_BYTES) identify(path, Buffer.concat(chunks));
    length += chunk.length;
  }
  return Buffer.concat(chunks);
}

function identify(path: string, head: Buffer): Format {
  if (head.length === 0) throw new NotAPicture(`cannot read ${nameOf(path)}: it is empty`);
  const format = formatOf(head);
  if (!format)
    throw new NotAPicture(`cannot read ${nameOf(path)}: it is not a picture in a known format (${FORMAT_NAMES})`);
  let size: Size | undefined;
  try {
    size = format.size?.(head);
  } catch (error) {
    throw damaged(path, format, error);
  }
  if (size) checkSize(path, size);
  return format;
}

function checkSize(path: string, { width, height }: Size): void {
  if (width * height === 0) throw new UsageError(`cannot read ${nameOf(path)}: it has no pixels (${width}x${height})`);
  if (width * height > LIMITS.pixels) {
    throw new UsageError(
      `${nameOf(path)} is too large: ${width}x${height} is past the limit of ${LIMITS.pixels / 1e6} million pixels; scale it down`,
    );
  }
}

async function explaining<Result>(path: string, format: Format, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw damaged(path, format, error);
  }
}

function damaged(path: string, format: Format, error: unknown): UsageError {
  const message = String((error as Error).message);
  const detail = message
    .split("\n")[0]
    .replace(/^Input buffer has corrupt header:? ?/, "")
    .replace(/^\w+(load\w*|Jpeg|png): /, "")
    .trim();
  if (/"sharp"|'sharp'/.test(message))
    return new UsageError(`cannot read ${nameOf(path)}: ${detail}; install Puzzlewerk again`);
  const cutShort =
    error instanceof RangeError ||
    /truncated|premature end|end of (stream|file)|too short|not enough data/i.test(message);
  const fault = cutShort ? "is truncated" : `is damaged or truncated${detail && ` (${detail})`}`;
  return new UsageError(`cannot read ${nameOf(path)}: the ${format.name} file ${fault}; copy or save it again`);
}

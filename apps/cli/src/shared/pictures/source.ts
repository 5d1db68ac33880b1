// Where a picture's bytes come from: a file, a pipe or a zip.
import { closeSync, createReadStream, openAsBlob, openSync, readFileSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../exit.js";
import { cannotRead, nameOf } from "../file-errors.js";

/** A file of which only the start is held, so that strays and oversized files cost nothing. */
export interface Source {
  readonly path: string;
  /** The first 64 KB, which for most tiles is all. */
  readonly head: Buffer;
  bytes(): Promise<Buffer>;
  /** Where the file can be read in parts. */
  blob?(): Promise<Blob>;
}

const HEAD_BYTES = 1 << 16;
/** The most pixels, uncompressed, with four channels of 16 bits. */
const MOST_PIPED_BYTES = 1_600_000_000;

/** The path `-` is standard input. A pipe can be read only once, so `checkHead` gets the chance to refuse it early. */
export async function openSource(path: string, checkHead: (head: Buffer) => void): Promise<Source> {
  try {
    const stats = path === "-" ? undefined : statSync(path);
    if (!stats?.isFile()) {
      const bytes = await readPipe(path, checkHead);
      return { path, head: bytes.subarray(0, HEAD_BYTES), bytes: async () => bytes };
    }
    const head = readHead(path, Math.min(stats.size, HEAD_BYTES));
    const bytes = async (): Promise<Buffer> => (stats.size > head.length ? readFileSync(path) : head);
    return { path, head, bytes, blob: () => openAsBlob(path) };
  } catch (error) {
    throw cannotRead(path, error);
  }
}

function readHead(path: string, length: number): Buffer {
  const descriptor = openSync(path, "r");
  try {
    const head = Buffer.allocUnsafe(length);
    return head.subarray(0, readSync(descriptor, head, 0, length, 0));
  } finally {
    closeSync(descriptor);
  }
}

async function readPipe(path: string, checkHead: (head: Buffer) => void): Promise<Buffer> {
  if (path === "-" && process.stdin.isTTY) throw new UsageError("standard input is a terminal; pipe a picture in");
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    chunks.push(chunk);
    if (length < HEAD_BYTES && length + chunk.length >= HEAD_BYTES) checkHead(Buffer.concat(chunks));
    length += chunk.length;
    if (length > MOST_PIPED_BYTES)
      throw new UsageError(`${nameOf(path)} is past the limit of ${MOST_PIPED_BYTES / 1e6} MB`);
  }
  return Buffer.concat(chunks);
}

/** A way to open each file of a zip. Their paths treat the zip as a folder. */
export async function sourcesInZip(zip: Source): Promise<(() => Promise<Source>)[]> {
  const { filesInZip, ZipError } = await import("@puzzlewerk/codecs/zip");
  const refuse = (error: unknown): never => {
    throw error instanceof ZipError ? new UsageError(`cannot read ${nameOf(zip.path)}: ${error.message}`) : error;
  };
  const blob = (await zip.blob?.()) ?? new Blob([(await zip.bytes()) as Buffer<ArrayBuffer>]);
  const files = await filesInZip(blob).catch(refuse);
  return files.map(({ name, size, read }) => async () => {
    const unpack = (length?: number): Promise<Buffer> => read(length).then(({ buffer }) => Buffer.from(buffer), refuse);
    const head = await unpack(HEAD_BYTES);
    return { path: `${zip.path}${join("/", name)}`, head, bytes: async () => (size > head.length ? unpack() : head) };
  });
}

import { BlobReader, type FileEntry, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import crc32 from "crc-32";
import { inflateSync } from "fflate";
import { inNaturalOrder } from "./names.js";

/** A file in a zip, not yet unpacked. */
export interface ZippedFile {
  /** With its folders, such as "tiles/7.png". */
  readonly name: string;
  /** Unpacked, in bytes. */
  readonly size: number;
  /** Unpacks the file, or only its first `length` bytes. */
  read(length?: number): Promise<Uint8Array<ArrayBuffer>>;
}

/** A zip that cannot be used. The message, which starts with "it", names the cause and the cure. */
export class ZipError extends Error {
  override readonly name = "ZipError";
  readonly code = "bad-zip";
}

/** The most tiles, and 200 million uncompressed pixels of four 16-bit channels. */
export const ZIP_LIMITS: { readonly files: number; readonly bytes: number } = { files: 100_000, bytes: 1_600_000_000 };

/** What archivers and file managers add unasked. */
const LITTER = /(^|\/)(__MACOSX\/|\.[^/]*$|Thumbs\.db$|desktop\.ini$)/i;
/** Each read of a Blob takes about as long as unpacking a tile, so a zip up to this size is read once. */
const MOST_BYTES_HELD = 100_000_000;
/** zip.js spends 2 ms on the streams for each file, however small, so files up to this size go without them. */
const MOST_TILE_BYTES = 1 << 16;
const LOCAL_HEADER_BYTES = 30;

/** By the zip format's number for the method: stored, and deflated. */
const UNPACKERS: Record<number, (packed: Uint8Array, size: number) => Uint8Array> = {
  0: (packed) => packed,
  8: (packed, size) => inflateSync(packed, { out: new Uint8Array(size) }),
};

/** The files of a zip, from all its folders, in natural order. Only its directory is unpacked. */
export async function filesInZip(zip: Blob): Promise<ZippedFile[]> {
  const held = zip.size > MOST_BYTES_HELD ? undefined : new Uint8Array(await zip.arrayBuffer());
  const source = held ? new Uint8ArrayReader(held) : new BlobReader(zip);
  const reader = new ZipReader(source, { useWebWorkers: false, checkSignature: true });
  const files: ZippedFile[] = [];
  let bytes = 0;
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      // Old versions of PowerShell write backslashes.
      const name = entry.filename.replaceAll("\\", "/");
      if (entry.directory || name.endsWith("/") || LITTER.test(name)) continue;
      if (entry.encrypted) throw new ZipError("it needs a password; unpack it, and give the folder");
      bytes += entry.uncompressedSize;
      if (bytes > ZIP_LIMITS.bytes)
        throw new ZipError(`it unpacks to more than ${ZIP_LIMITS.bytes / 1e6} MB; scale the pictures down`);
      if (files.length === ZIP_LIMITS.files)
        throw new ZipError(`it holds more than ${ZIP_LIMITS.files} files; give fewer`);
      const isTile =
        held &&
        entry.compressionMethod in UNPACKERS &&
        Math.max(entry.compressedSize, entry.uncompressedSize) <= MOST_TILE_BYTES;
      const read: ZippedFile["read"] = async (length) =>
        isTile ? unpackAtOnce(held, entry).slice(0, length) : unpack(entry, length);
      files.push({ name, size: entry.uncompressedSize, read });
    }
  } catch (error) {
    throw explained(error);
  }
  return inNaturalOrder(files, ({ name }) => name);
}

function unpackAtOnce(zip: Uint8Array, entry: FileEntry): Uint8Array {
  try {
    // The header ends with the lengths of the name and the extra field, which come before the data.
    const header = new DataView(zip.buffer, entry.offset, LOCAL_HEADER_BYTES);
    const start = entry.offset + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
    const bytes = UNPACKERS[entry.compressionMethod](
      zip.subarray(start, start + entry.compressedSize),
      entry.uncompressedSize,
    );
    if (bytes.length !== entry.uncompressedSize || crc32.buf(bytes) >>> 0 !== entry.signature)
      throw new Error("bad checksum");
    return bytes;
  } catch (error) {
    throw explained(error);
  }
}

async function unpack(entry: FileEntry, length = Infinity): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(Math.min(length, entry.uncompressedSize));
  const isPartial = bytes.length < entry.uncompressedSize;
  let end = 0;
  // Throwing stops the unpacking: at the length asked for, or where the data outgrows its stated size.
  const write = (chunk: Uint8Array): void => {
    bytes.set(chunk.subarray(0, bytes.length - end), end);
    end += chunk.length;
    if (end > bytes.length) throw new Error("a file is longer than stated");
  };
  try {
    await entry.getData(new WritableStream({ write }));
  } catch (error) {
    if (!(isPartial && end > bytes.length)) throw explained(error);
  }
  return bytes;
}

function explained(error: unknown): ZipError {
  if (error instanceof ZipError) return error;
  const { message } = error as Error;
  return /not supported|split zip/i.test(message)
    ? new ZipError("it is packed in a way that is not supported; unpack it, and give the folder")
    : new ZipError("it is a damaged or truncated zip; copy it again");
}

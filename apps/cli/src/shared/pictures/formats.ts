import type { FormatName } from "@puzzlewerk/codecs";
import { netpbmSize } from "@puzzlewerk/imaging";
import type { Size } from "@puzzlewerk/jigsaw";
import { bmpSize, openBmp } from "./codecs/bmp.js";
import { openNetpbm } from "./codecs/netpbm.js";
import { openWithSharp } from "./codecs/sharp.js";
import type { Encoded } from "./raster.js";
import type { Source } from "./source.js";

/** How to read one kind of file. */
export interface Reader {
  /** The size, where the start of the file tells it. */
  size?(head: Buffer): Size;
  open(source: Source): Encoded | Promise<Encoded>;
}

const pngSize = (head: Buffer): Size => ({ width: head.readUInt32BE(16), height: head.readUInt32BE(20) });

export const READERS: Partial<Record<FormatName, Reader>> = {
  PNG: { size: pngSize, open: openWithSharp },
  JPEG: { open: openWithSharp },
  WebP: { open: openWithSharp },
  GIF: { open: openWithSharp },
  // Scanners write a whole page as one strip, which sharp's own guard refuses. The limit on pixels still holds.
  TIFF: { open: (source) => openWithSharp(source, { unlimited: true }) },
  AVIF: { open: openWithSharp },
  BMP: { size: bmpSize, open: openBmp },
  Netpbm: { size: netpbmSize, open: openNetpbm },
};

/** What to do about a format that is known, but not read. */
export const CURES: Partial<Record<FormatName, string>> = {
  HEIC: 'convert it to JPEG or PNG, as with "heif-convert in.heic out.png", or on a Mac "sips -s format png in.heic --out out.png"',
  "JPEG XL": 'convert it to PNG, as with "djxl in.jxl out.png"',
  "JPEG 2000": 'convert it to PNG, as with "opj_decompress -i in.jp2 -o out.png"',
  PDF: 'take its pictures out, as with "pdfimages -png in.pdf out"',
  ZIP: "give it by itself, or unpack it",
};

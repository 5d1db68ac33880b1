import { isNetpbm, netpbmSize } from "@puzzlewerk/imaging";
import type { Size } from "@puzzlewerk/jigsaw";
import { bmpSize, isBmp, openBmp } from "./codecs/bmp.js";
import { openNetpbm } from "./codecs/netpbm.js";
import { openWithSharp } from "./codecs/sharp.js";
import type { Encoded } from "./raster.js";

/** A kind of file that can be read. `head` is the start of the file. */
export interface Format {
  name: string;
  matches(head: Buffer): boolean;
  /** The size, where it can be had without reading the whole file. */
  size?(head: Buffer): Size;
  open(bytes: Buffer): Encoded | Promise<Encoded>;
}

const startsWith =
  (signature: RegExp) =>
  (head: Buffer): boolean =>
    signature.test(head.toString("latin1", 0, 32));

const FORMATS: Format[] = [
  { name: "PNG", matches: startsWith(/^\x89PNG/), open: openWithSharp },
  { name: "JPEG", matches: startsWith(/^\xff\xd8\xff/), open: openWithSharp },
  { name: "WebP", matches: startsWith(/^RIFF.{4}WEBP/s), open: openWithSharp },
  { name: "GIF", matches: startsWith(/^GIF8[79]a/), open: openWithSharp },
  { name: "TIFF", matches: startsWith(/^(II[*+]\0|MM\0[*+])/), open: openWithSharp },
  { name: "AVIF", matches: startsWith(/^.{4}ftypavi[fs]/s), open: openWithSharp },
  { name: "BMP", matches: isBmp, size: bmpSize, open: openBmp },
  { name: "PPM/PGM", matches: isNetpbm, size: netpbmSize, open: openNetpbm },
];

export const FORMAT_NAMES: string = FORMATS.map(({ name }) => name).join(", ");

/** Tells a file's format by its content. */
export const formatOf = (head: Buffer): Format | undefined => FORMATS.find(({ matches }) => matches(head));

import { LIMITS, type Picture, type Size } from "@puzzlewerk/jigsaw";
import { decode, encode } from "bmp-ts";
import type { Encoded } from "../raster.js";
import type { Source } from "../source.js";

const FILE_HEADER = 14;
const OS2_HEADER = 12;
const PLAIN_HEADER = 40;
/** The Windows headers that go on, after the plain one, with the masks of the channels. */
const MASKED_HEADERS = [52, 56, 108, 124];

export function bmpSize(head: Buffer): Size {
  if (head[FILE_HEADER] === OS2_HEADER) return { width: head.readUInt16LE(18), height: head.readUInt16LE(20) };
  return { width: head.readUInt32LE(18), height: Math.abs(head.readInt32LE(22)) };
}

export function openBmp({ head, bytes }: Source): Encoded {
  return {
    ...bmpSize(head),
    async decode() {
      const file = withKnownHeader(await bytes());
      const [bits, compression] = [file.readUInt16LE(28), file.readUInt32LE(30)];
      // Beyond run lengths and masks come embedded JPEG and PNG. OS/2 uses 3 and 4 for codings of its own.
      if (![0, 1, 2, 3, 6].includes(compression) || (compression === 3 && bits < 16)) {
        throw new Error(`compression ${compression} is not supported`);
      }
      const bitmap = decode(file, { toRGBA: true, maxResolutionInMP: LIMITS.pixels / 1e6 });
      const { width, height, data } = bitmap;
      const { maskRed, maskGreen, maskBlue, maskAlpha } = Object(bitmap);
      for (const [channel, mask] of [maskRed, maskGreen, maskBlue, maskAlpha].entries()) stretch(data, channel, mask);
      // An alpha of 0 throughout means that the file has none.
      let alpha = 0;
      for (let at = 3; at < data.length; at += 4) alpha |= data[at];
      if (alpha === 0) for (let at = 3; at < data.length; at += 4) data[at] = 255;
      return { picture: { width, height, data } };
    },
  };
}

/** The library knows no OS/2 header, and takes the empty masks of a later Windows one at their word. */
function withKnownHeader(file: Buffer): Buffer {
  const length = file[FILE_HEADER];
  if (length === PLAIN_HEADER || (MASKED_HEADERS.includes(length) && file.readUInt32LE(54) !== 0)) return file;
  const header = Buffer.alloc(FILE_HEADER + PLAIN_HEADER);
  file.copy(header, 0, 0, FILE_HEADER + Math.min(length, PLAIN_HEADER));
  const pixelsAt = file.readUInt32LE(10);
  let palette = file.subarray(FILE_HEADER + length, pixelsAt);
  if (length === OS2_HEADER) {
    // Its sizes have 16 bits, and its colours three bytes.
    const { width, height } = bmpSize(file);
    header.writeUInt32LE(width, 18);
    header.writeUInt32LE(height, 22);
    file.copy(header, 26, 22, 26);
    const colours = Math.min(256, Math.floor(palette.length / 3));
    palette = Buffer.from(Array.from({ length: 4 * colours }, (_, at) => palette[at - (at >> 2)]));
    header.writeUInt32LE(colours, 46);
  }
  header.writeUInt32LE(header.length + palette.length, 10);
  header.writeUInt32LE(PLAIN_HEADER, FILE_HEADER);
  return Buffer.concat([header, palette, file.subarray(pixelsAt)]);
}

/** The library widens a channel of under 8 bits with zeros, which leaves five bits of white at 248. */
function stretch(rgba: Uint8Array, channel: number, mask = 0): void {
  const bits = mask.toString(2).replaceAll("0", "").length;
  if (bits === 0 || bits >= 8) return;
  const white = 256 - (256 >> bits);
  for (let at = channel; at < rgba.length; at += 4) rgba[at] = Math.round((rgba[at] * 255) / white);
}

/** Encodes 24 bits a pixel, without alpha. */
export function encodeBmp({ width, height, data }: Picture): Uint8Array {
  // The library takes ABGR.
  return encode({ width, height, data: Buffer.from(data).swap32() }).data;
}

import { LIMITS, type Picture, type Size } from "@puzzlewerk/jigsaw";
import { decode, encode } from "bmp-ts";
import type { Encoded } from "../raster.js";

const OS2_HEADER = 12;
const HEADER_SIZES = [OS2_HEADER, 40, 52, 56, 64, 108, 124];

export const isBmp = (head: Buffer): boolean =>
  head.toString("latin1", 0, 2) === "BM" && head.length >= 18 && HEADER_SIZES.includes(head.readUInt32LE(14));

export function bmpSize(head: Buffer): Size {
  if (head[14] === OS2_HEADER) return { width: head.readUInt16LE(18), height: head.readUInt16LE(20) };
  return { width: head.readUInt32LE(18), height: Math.abs(head.readInt32LE(22)) };
}

export function openBmp(bytes: Buffer): Encoded {
  return {
    ...bmpSize(bytes),
    decode() {
      const { width, height, data } = decode(bytes, { toRGBA: true, maxResolutionInMP: LIMITS.pixels / 1e6 });
      // An alpha of 0 throughout means that the file has none.
      let alpha = 0;
      for (let at = 3; at < data.length; at += 4) alpha |= data[at];
      if (alpha === 0) for (let at = 3; at < data.length; at += 4) data[at] = 255;
      return { picture: { width, height, data } };
    },
  };
}

/** Encodes 24 bits a pixel, without alpha. */
export function encodeBmp({ width, height, data }: Picture): Uint8Array {
  // The library takes ABGR.
  return encode({ width, height, data: Buffer.from(data).swap32() }).data;
}

import { deflateSync } from "node:zlib";
import crc32 from "crc-32";
import { asRgbProfile, isGreyProfile } from "../profile.js";
import { isGrey, isOpaque, joinDepth, type Raster } from "../raster.js";
import { loadSharp } from "./sharp.js";

/** The signature and the IHDR chunk, which every PNG starts with. */
const HEADER_BYTES = 33;

/** Whether one channel loses nothing, and suits the profile. */
export const isStoredGrey = (raster: Raster): boolean =>
  (!raster.profile || isGreyProfile(raster.profile)) && isGrey(raster);

export const colourspaceOf = ({ lowBytes }: Raster, grey: boolean): string =>
  lowBytes ? (grey ? "grey16" : "rgb16") : grey ? "b-w" : "srgb";

/** Encodes with the fewest channels that lose nothing, unless `grey` is false. */
export async function encodePng(raster: Raster, grey: boolean = isStoredGrey(raster)): Promise<Uint8Array> {
  const { picture, lowBytes } = raster;
  const profile =
    raster.profile && !grey && isGreyProfile(raster.profile) ? asRgbProfile(raster.profile) : raster.profile;
  const raw = { width: picture.width, height: picture.height, channels: 4 } as const;
  const image = loadSharp()(lowBytes ? joinDepth(picture, lowBytes) : picture.data, { raw, limitInputPixels: false });
  if (isOpaque(raster)) image.removeAlpha();
  image.toColourspace(colourspaceOf(raster, grey));
  const png = await image.png({ compressionLevel: 1, adaptiveFiltering: true }).toBuffer();
  return profile ? withProfile(png, profile) : png;
}

/** sharp attaches a profile only by converting the pixels to it, and these are in it already. */
function withProfile(png: Buffer, profile: Uint8Array): Buffer {
  const chunk = Buffer.concat([Buffer.from("....iCCPicc\0\0"), deflateSync(profile), Buffer.alloc(4)]);
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeInt32BE(crc32.buf(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)]);
}

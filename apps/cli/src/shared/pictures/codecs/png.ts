import { deflateSync } from "node:zlib";
import crc32 from "crc-32";
import { asRgbProfile, isGreyProfile } from "../profile.js";
import { isGrey, isOpaque, joinDepth, type Raster } from "../raster.js";
import { loadSharp } from "./sharp.js";

/** The signature and the IHDR chunk, which every PNG starts with. */
const HEADER_BYTES = 33;
const LARGE_PIXELS = 2e6;
const SAMPLES = 1000;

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
  const png = await image
    .png(isLargePhoto(picture) ? { compressionLevel: 0 } : { compressionLevel: 1, adaptiveFiltering: true })
    .toBuffer();
  return profile ? withProfile(png, profile) : png;
}

/** Deflating a photo saves half its size at best, and takes a quarter of the whole command's time. */
function isLargePhoto({ width, height, data }: Raster["picture"]): boolean {
  if (width * height < LARGE_PIXELS) return false;
  let repeats = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const at = 4 * Math.floor(((sample * 0.618034) % 1) * (width * height - 1));
    repeats += Number(data[at] === data[at + 4] && data[at + 1] === data[at + 5] && data[at + 2] === data[at + 6]);
  }
  return repeats < SAMPLES / 2;
}

/** sharp attaches a profile only by converting the pixels to it, and these are in it already. */
function withProfile(png: Buffer, profile: Uint8Array): Buffer {
  const chunk = Buffer.concat([Buffer.from("....iCCPicc\0\0"), deflateSync(profile), Buffer.alloc(4)]);
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeInt32BE(crc32.buf(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, HEADER_BYTES), chunk, png.subarray(HEADER_BYTES)]);
}

import type { Picture, Size } from "@puzzlewerk/jigsaw";

/** A picture with all that its file held, so that it can be written again without loss. */
export interface Raster {
  /** Eight bits a channel: of a 16-bit file, the high bytes. */
  readonly picture: Picture;
  /** The low bytes of a 16-bit file. Whatever moves the pixels of `picture` must move these alike. */
  readonly lowBytes?: Picture;
  /** The ICC profile that the pixels are in. */
  readonly profile?: Uint8Array;
}

/** A file whose header has been read, and whose pixels have not. */
export interface Encoded extends Size {
  /** How many frames or pages it holds, if it can hold several. The first is decoded. */
  readonly frames?: number;
  decode(): Raster | Promise<Raster>;
}

/** Splits 16-bit RGBA samples into their high and low bytes. */
export function splitDepth(samples: Uint16Array, { width, height }: Size): Raster {
  const high = new Uint8Array(samples.length);
  for (let at = 0; at < samples.length; at++) high[at] = samples[at] >> 8;
  return { picture: { width, height, data: high }, lowBytes: { width, height, data: new Uint8Array(samples) } };
}

export function joinDepth(high: Picture, low: Picture): Uint16Array {
  const samples = new Uint16Array(high.data.length);
  for (let at = 0; at < samples.length; at++) samples[at] = (high.data[at] << 8) | low.data[at];
  return samples;
}

/** Applies one rearrangement of pixels to the whole depth of some rasters. */
export function rearrange(rasters: readonly Raster[], move: (pictures: Picture[]) => Picture): Raster {
  const { profile } = rasters[0];
  const shared = profile && rasters.every((other) => other.profile && Buffer.compare(other.profile, profile) === 0);
  const deep = rasters.some(({ lowBytes }) => lowBytes);
  return {
    picture: move(rasters.map(({ picture }) => picture)),
    // An 8-bit sample widens to 16 bits by repeating its byte.
    lowBytes: deep ? move(rasters.map(({ picture, lowBytes }) => lowBytes ?? picture)) : undefined,
    profile: shared ? profile : undefined,
  };
}

export function isOpaque({ picture, lowBytes }: Raster): boolean {
  const { data } = picture;
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false;
  return !lowBytes || isOpaque({ picture: lowBytes });
}

export function isGrey({ picture, lowBytes }: Raster): boolean {
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) if (data[at] !== data[at + 1] || data[at] !== data[at + 2]) return false;
  return !lowBytes || isGrey({ picture: lowBytes });
}

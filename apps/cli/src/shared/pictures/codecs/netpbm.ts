import { decodeNetpbm, netpbmSize } from "@puzzlewerk/imaging";
import { type Encoded, isGrey, type Raster, splitDepth } from "../raster.js";
import type { Source } from "../source.js";

export function openNetpbm({ head, bytes }: Source): Encoded {
  return {
    ...netpbmSize(head),
    async decode() {
      const { data, ...size } = decodeNetpbm(await bytes());
      return data instanceof Uint16Array ? splitDepth(data, size) : { picture: { ...size, data } };
    },
  };
}

/** Encodes a PPM, or a PGM where that is wanted and loses nothing. Neither has alpha. */
export function encodeNetpbm(raster: Raster, wantGrey: boolean): Uint8Array[] {
  const { picture, lowBytes } = raster;
  const channels = wantGrey && isGrey(raster) ? 1 : 3;
  const body = new Uint8Array(picture.width * picture.height * channels * (lowBytes ? 2 : 1));
  for (let from = 0, to = 0; to < body.length; from += 4) {
    for (let channel = 0; channel < channels; channel++) {
      body[to++] = picture.data[from + channel];
      if (lowBytes) body[to++] = lowBytes.data[from + channel];
    }
  }
  const header = `P${channels === 1 ? 5 : 6}\n${picture.width} ${picture.height}\n${lowBytes ? 0xffff : 0xff}\n`;
  return [Buffer.from(header), body];
}

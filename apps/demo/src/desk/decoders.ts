// The formats that browsers do not open. `room` is the most pixels that a file may hold.
import { decodeNetpbm, netpbmSize, type Picture } from "@puzzlewerk/imaging";
import UTIF from "utif2";

export type Decoded = Picture | "too-large" | "unreadable";

const TAGS = { width: 256, height: 257, bits: 258, compression: 259, samples: 277, planes: 284 };
/** UTIF leaves a page of any other compression black, and garbles floats and separate planes. */
const COMPRESSIONS = [1, 2, 3, 4, 5, 6, 7, 8, 32773, 32946];

export const DECODERS = {
  Netpbm(bytes: Uint8Array, room: number): Decoded {
    const { width, height } = netpbmSize(bytes);
    if (width * height > room) return "too-large";
    const { data } = decodeNetpbm(bytes);
    return { width, height, data: data instanceof Uint8Array ? data : Uint8Array.from(data, (sample) => sample >> 8) };
  },

  TIFF(bytes: Uint8Array<ArrayBuffer>, room: number): Decoded {
    const [page] = UTIF.decode(bytes.buffer);
    const tag = (name: keyof typeof TAGS): number => (page[`t${TAGS[name]}`] as number[] | undefined)?.[0] ?? 1;
    const [width, height] = [tag("width"), tag("height")];
    if (width * height > room) return "too-large";
    const isPlanar = tag("planes") > 1 && tag("samples") > 1;
    if (!COMPRESSIONS.includes(tag("compression")) || tag("bits") > 16 || isPlanar) return "unreadable";
    // For CMYK, UTIF looks for a plug-in on `window`, which a worker lacks.
    if (!("window" in globalThis)) Object.assign(globalThis, { window: {} });
    UTIF.decodeImage(bytes.buffer, page);
    const data = UTIF.toRGBA8(page);
    return data.some(Boolean) ? { width, height, data } : "unreadable";
  },
};

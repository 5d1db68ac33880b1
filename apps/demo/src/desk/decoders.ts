// The formats that browsers do not open. `room` is the most pixels that a file may hold.
import { decodeNetpbm, netpbmSize, type Picture } from "@puzzlewerk/imaging";
import UTIF from "utif2";

export type Decoded = Picture | "too-large" | "unreadable";

/** The tags of a TIFF page, and the values that UTIF decodes. It leaves a page with any other black. */
const [WIDTH, HEIGHT, COMPRESSION] = ["t256", "t257", "t259"];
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
    const [width, height, compression = 1] = [WIDTH, HEIGHT, COMPRESSION].map(
      (tag) => (page[tag] as number[] | undefined)?.[0] as number,
    );
    if (width * height > room) return "too-large";
    if (!COMPRESSIONS.includes(compression)) return "unreadable";
    UTIF.decodeImage(bytes.buffer, page);
    const data = UTIF.toRGBA8(page);
    return data.some(Boolean) ? { width, height, data } : "unreadable";
  },
};

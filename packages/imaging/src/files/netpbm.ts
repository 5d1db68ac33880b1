// PBM, PGM and PPM, as text (P1 to P3) and as bytes (P4 to P6). Neither sharp nor a browser reads them.
import type { Size } from "../pixels/picture.js";

const HASH = 0x23;
const ZERO = 0x30;

/** Reads the decimal numbers of a header or a text body, past spaces and comments. */
class Numbers {
  at = 2;

  constructor(private readonly bytes: Uint8Array) {}

  next(mostDigits = Infinity): number {
    const { bytes } = this;
    for (let comment = false; this.at < bytes.length; this.at++) {
      const byte = bytes[this.at];
      comment = byte === HASH || (comment && byte !== 0x0a && byte !== 0x0d);
      if (!comment && byte > 0x20) break;
    }
    if (this.at >= bytes.length) throw new Error("truncated");
    const start = this.at;
    let value = 0;
    while (this.at - start < mostDigits && bytes[this.at] >= ZERO && bytes[this.at] <= ZERO + 9) {
      value = value * 10 + bytes[this.at++] - ZERO;
    }
    if (this.at === start) throw new Error(`byte ${start} should start a number`);
    return value;
  }
}

export const isNetpbm = (head: Uint8Array): boolean =>
  /^P[1-6](#|\s+[#\d])/.test(String.fromCharCode(...head.subarray(0, 64)));

export function netpbmSize(head: Uint8Array): Size {
  const numbers = new Numbers(head);
  return { width: numbers.next(), height: numbers.next() };
}

/** RGBA samples, of 16 bits where the file has more than 8. */
export function decodeNetpbm(bytes: Uint8Array): Size & { data: Uint8Array | Uint16Array } {
  const kind = bytes[1] - ZERO;
  const numbers = new Numbers(bytes);
  const size = { width: numbers.next(), height: numbers.next() };
  const white = kind % 3 === 1 ? 1 : numbers.next();
  if (white < 1 || white > 0xffff) throw new Error(`its largest value is ${white}, not from 1 to 65535`);
  const colour = kind % 3 === 0;
  const nextSample = kind <= 3 ? textSamples(numbers, kind) : byteSamples(bytes, numbers.at, size, kind, white);

  const length = size.width * size.height * 4;
  const [rgba, top] = white > 0xff ? [new Uint16Array(length), 0xffff] : [new Uint8Array(length), 0xff];
  const levels = Uint16Array.from({ length: white + 1 }, (_, sample) => Math.round((sample * top) / white));
  for (let at = 0; at < length; at += 4) {
    rgba[at] = levels[nextSample()] ?? top;
    rgba[at + 1] = colour ? (levels[nextSample()] ?? top) : rgba[at];
    rgba[at + 2] = colour ? (levels[nextSample()] ?? top) : rgba[at];
    rgba[at + 3] = top;
  }
  return { ...size, data: rgba };
}

/** In a bitmap 1 is black, and digits need no spaces between them. */
const textSamples = (numbers: Numbers, kind: number): (() => number) =>
  kind === 1 ? () => 1 - numbers.next(1) : () => numbers.next();

const wordAt = (bytes: Uint8Array, at: number): number => (bytes[at] << 8) | bytes[at + 1];

function byteSamples(
  bytes: Uint8Array,
  headerEnd: number,
  { width, height }: Size,
  kind: number,
  white: number,
): () => number {
  const rowBytes = kind === 4 ? Math.ceil(width / 8) : width * (kind === 6 ? 3 : 1) * (white > 0xff ? 2 : 1);
  const spare = bytes.length - headerEnd - rowBytes * height;
  if (spare < 1) throw new Error("truncated");
  // One space ends the header, but programs on Windows write CR LF.
  const body = bytes.subarray(headerEnd + (spare > 1 && wordAt(bytes, headerEnd) === 0x0d0a ? 2 : 1));
  let index = 0;
  if (kind !== 4) return white > 0xff ? () => wordAt(body, 2 * index++) : () => body[index++];
  return () => {
    const [x, y] = [index % width, Math.floor(index++ / width)];
    return 1 - ((body[y * rowBytes + (x >> 3)] >> (7 - (x & 7))) & 1);
  };
}

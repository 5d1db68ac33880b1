// PBM, PGM and PPM, as text (P1 to P3) and as bytes (P4 to P6). sharp reads none of them.
import type { Size } from "@puzzlewerk/jigsaw";
import { type Encoded, isGrey, type Raster, splitDepth } from "../raster.js";

const HASH = 0x23;
const ZERO = 0x30;

/** Reads the decimal numbers of a header or a text body, past spaces and comments. */
class Numbers {
  at = 2;

  constructor(private readonly bytes: Buffer) {}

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

export const isNetpbm = (head: Buffer): boolean => /^P[1-6](#|\s+[#\d])/.test(head.toString("latin1", 0, 64));

export function netpbmSize(head: Buffer): Size {
  const numbers = new Numbers(head);
  return { width: numbers.next(), height: numbers.next() };
}

export function openNetpbm(bytes: Buffer): Encoded {
  return { ...netpbmSize(bytes), decode: () => decode(bytes) };
}

function decode(bytes: Buffer): Raster {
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
  return rgba instanceof Uint16Array ? splitDepth(rgba, size) : { picture: { ...size, data: rgba } };
}

/** In a bitmap 1 is black, and digits need no spaces between them. */
const textSamples = (numbers: Numbers, kind: number): (() => number) =>
  kind === 1 ? () => 1 - numbers.next(1) : () => numbers.next();

function byteSamples(
  bytes: Buffer,
  headerEnd: number,
  { width, height }: Size,
  kind: number,
  white: number,
): () => number {
  const rowBytes = kind === 4 ? Math.ceil(width / 8) : width * (kind === 6 ? 3 : 1) * (white > 0xff ? 2 : 1);
  const spare = bytes.length - headerEnd - rowBytes * height;
  if (spare < 1) throw new Error("truncated");
  // One space ends the header, but programs on Windows write CR LF.
  const body = bytes.subarray(headerEnd + (spare > 1 && bytes.readUInt16BE(headerEnd) === 0x0d0a ? 2 : 1));
  let index = 0;
  if (kind !== 4) return white > 0xff ? () => body.readUInt16BE(2 * index++) : () => body[index++];
  return () => {
    const [x, y] = [index % width, Math.floor(index++ / width)];
    return 1 - ((body[y * rowBytes + (x >> 3)] >> (7 - (x & 7))) & 1);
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

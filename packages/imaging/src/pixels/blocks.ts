import type { Picture, Size } from "./picture.js";

/** A rectangle within an array of pixels, each pixel one 32-bit word. */
export interface Block extends Size {
  readonly words: Int32Array;
  /** The index of the top left pixel. */
  readonly start: number;
  /** The step from one row to the next. */
  readonly stride: number;
}

/** The whole of a picture as a block. It shares the picture's memory unless that is unaligned. */
export function blockOf({ data, width, height }: Picture): Block {
  const bytes = data.byteOffset % 4 === 0 ? data : new Uint8Array(data);
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, width * height);
  return { words, start: 0, stride: width, width, height };
}

export function partOf(block: Block, left: number, top: number, { width, height }: Size): Block {
  return { words: block.words, start: block.start + top * block.stride + left, stride: block.stride, width, height };
}

export const turnedSize = (size: Size, turns: number): Size =>
  turns & 1 ? { width: size.height, height: size.width } : size;

/** A native copy needs a view of each row, which costs as much as copying this many pixels. */
const LONG_ROW = 64;

/** Copies a block into another at (left, top), turned clockwise by quarter turns. */
export function pasteBlock(source: Block, turns: number, target: Block, left: number, top: number): void {
  const { words: from, stride } = source;
  const { words: to } = target;
  const { width, height } = turnedSize(source, turns);
  const stepX = [1, -stride, -1, stride][turns];
  const stepY = [stride, 1, -stride, -1][turns];
  const corner = source.start - Math.min(stepX, 0) * (width - 1) - Math.min(stepY, 0) * (height - 1);
  for (let y = 0; y < height; y++) {
    let read = corner + y * stepY;
    let write = target.start + (top + y) * target.stride + left;
    if (turns === 0 && width > LONG_ROW) to.set(from.subarray(read, read + width), write);
    else for (const end = write + width; write < end; write++, read += stepX) to[write] = from[read];
  }
}

/** A width and a height, in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Pixels by rows, four bytes each (RGBA). A browser's `ImageData` is one. */
export interface Picture extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

/** A picture that this package made. `new ImageData(data, width, height)` takes its bytes as they are. */
export interface Drawing extends Picture {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

/** A picture of one colour, or a transparent one. */
export function blankPicture({ width, height }: Size, colour?: Colour): Drawing {
  const data = new Uint8ClampedArray(4 * width * height);
  if (colour) new Uint32Array(data.buffer).fill(new Uint32Array(Uint8Array.of(...colour, 255).buffer)[0]);
  return { width, height, data };
}

/** A picture that lacks a size or bytes is `"malformed"`; one with too few or too many bytes has the wrong `"length"`. */
export type PictureFault = "malformed" | "length";

const isCount = (value: number): boolean => Number.isInteger(value) && value > 0;

/** What is wrong with a value that was given as a picture, if anything. Each package words its own error. */
export function pictureFault(picture: Picture): PictureFault | undefined {
  const { width, height, data } = picture ?? {};
  if (!isCount(width) || !isCount(height) || !ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1) {
    return "malformed";
  }
  return data.length === 4 * width * height ? undefined : "length";
}

/** Words the fault `"length"`, as the rest of a sentence that starts with the picture's name. */
export const lengthFaultText = ({ width, height, data }: Picture): string =>
  `is ${width}x${height} and needs ${4 * width * height} bytes, but has ${data.length}; give four bytes a pixel (RGBA)`;

/** Pixels of one to four channels (grey or RGB, with or without alpha) as RGBA. */
export function widen(samples: Picture["data"], { width, height }: Size): Picture {
  const channels = samples.length / (width * height);
  const colourStep = channels < 3 ? 0 : 1;
  const hasAlpha = channels % 2 === 0;
  const data = new Uint8Array(4 * width * height);
  for (let from = 0, to = 0; from < samples.length; from += channels, to += 4) {
    data[to] = samples[from];
    data[to + 1] = samples[from + colourStep];
    data[to + 2] = samples[from + 2 * colourStep];
    data[to + 3] = hasAlpha ? samples[from + channels - 1] : 255;
  }
  return { width, height, data };
}

import { createRequire } from "node:module";
import { widen } from "@puzzlewerk/imaging";
import type { Size } from "@puzzlewerk/jigsaw";
import type sharp from "sharp";
import type { Sharp } from "sharp";
import { type Encoded, type Raster, splitDepth } from "../raster.js";
import type { Source } from "../source.js";

/** Up to this size, having sharp add the alpha channel would double the cost of a file. */
const SMALL_PIXELS = 50_000;

let loaded: typeof sharp | undefined;

/** Loading sharp takes as long as a small solve, so it waits until a file needs it. `require` is quicker than `import`. */
export function loadSharp(): typeof sharp {
  if (!loaded) {
    loaded = createRequire(import.meta.url)("sharp") as typeof sharp;
    loaded.cache(false);
  }
  return loaded;
}

/** Opens a PNG, JPEG, WebP, GIF, TIFF or AVIF file, upright by its EXIF orientation. */
export async function openWithSharp({ bytes }: Source, { unlimited = false } = {}): Promise<Encoded> {
  // Cameras and editors write files that draw warnings, and viewers show them all the same.
  const options = { failOn: "error", limitInputPixels: false, autoOrient: true, unlimited } as const;
  const { autoOrient: size, space, depth, icc, pages, hasAlpha } = await loadSharp()(await bytes(), options).metadata();
  // Grey and RGB samples stay as they are, with their profile beside them. Other colour spaces become sRGB.
  const asStored = ["srgb", "rgb16", "scrgb", "b-w", "grey16"].includes(space);
  return {
    ...size,
    frames: pages,
    async decode() {
      const image = loadSharp()(await bytes(), { ...options, ignoreIcc: asStored });
      // sharp would clip what is below 0.
      if (depth === "short") image.linear(1, 0x8000);
      const raster =
        !asStored || depth === "uchar"
          ? await plainPixels(image.toColourspace("srgb"), size)
          : depth === "ushort" || depth === "short"
            ? await deepPixels(image.toColourspace("rgb16"), size)
            : await scaledPixels(image.toColourspace(space), size, hasAlpha);
      return { ...raster, profile: asStored ? icc : undefined };
    },
  };
}

async function deepPixels(image: Sharp, size: Size): Promise<Raster> {
  const data = await image.ensureAlpha().raw({ depth: "ushort" }).toBuffer();
  return splitDepth(new Uint16Array(data.buffer, data.byteOffset, data.length / 2), size);
}

/** Floats and 32-bit integers, whose white no header states. They become 16 bits. */
async function scaledPixels(image: Sharp, size: Size, hasAlpha: boolean): Promise<Raster> {
  const floatsOf = async (part: Sharp): Promise<Float32Array> => {
    const { buffer, byteOffset, length } = await part.raw({ depth: "float" }).toBuffer();
    return new Float32Array(buffer, byteOffset, length / 4);
  };
  const pixels = size.width * size.height;
  const rgba = new Uint16Array(4 * pixels).fill(0xffff);
  const colour = await floatsOf(image.clone().removeAlpha());
  const [channels, levelOf] = [colour.length / pixels, scaleFor(colour)];
  for (let pixel = 0; pixel < pixels; pixel++) {
    for (let channel = 0; channel < 3; channel++) {
      rgba[4 * pixel + channel] = levelOf(colour[channels * pixel + (channels < 3 ? 0 : channel)]);
    }
  }
  if (hasAlpha) {
    const alpha = await floatsOf(image.extractChannel("alpha"));
    const opacityOf = scaleFor(alpha);
    for (let pixel = 0; pixel < pixels; pixel++) rgba[4 * pixel + 3] = opacityOf(alpha[pixel]);
  }
  return splitDepth(rgba, size);
}

/** White is 1, 255 or 65535, whichever the samples keep to but for a little overshoot. Others are stretched to fit. */
function scaleFor(samples: Float32Array): (sample: number) => number {
  let [least, most] = [0, 0];
  for (const sample of samples) {
    if (Number.isFinite(sample)) [least, most] = [Math.min(least, sample), Math.max(most, sample)];
  }
  const usual = [1, 0xff, 0xffff].find((white) => most <= 1.25 * white);
  const [black, white] = usual && least >= -0.25 * Math.max(most, 1) ? [0, usual] : [least, most];
  return (sample) => Math.round(0xffff * Math.min(Math.max((sample - black) / (white - black), 0), 1));
}

async function plainPixels(image: Sharp, size: Size): Promise<Raster> {
  const pixels = size.width * size.height;
  if (pixels > SMALL_PIXELS) return { picture: { ...size, data: await image.ensureAlpha().raw().toBuffer() } };
  return { picture: widen(await image.raw().toBuffer(), size) };
}

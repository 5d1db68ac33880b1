import { createRequire } from "node:module";
import type { Size } from "@puzzlewerk/jigsaw";
import type sharp from "sharp";
import type { Sharp } from "sharp";
import { type Encoded, type Raster, splitDepth, widen } from "../raster.js";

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
export async function openWithSharp(bytes: Buffer): Promise<Encoded> {
  // Cameras and editors write files that draw warnings, and viewers show them all the same.
  const options = { failOn: "error", limitInputPixels: false, autoOrient: true } as const;
  const { autoOrient: size, space, depth, icc, pages } = await loadSharp()(bytes, options).metadata();
  // Grey and RGB samples stay as they are, with their profile beside them. Other colour spaces become sRGB.
  const asStored = ["srgb", "rgb16", "b-w", "grey16"].includes(space);
  const deep = asStored && depth === "ushort";
  return {
    ...size,
    frames: pages,
    async decode() {
      const image = loadSharp()(bytes, { ...options, ignoreIcc: asStored }).toColourspace(deep ? "rgb16" : "srgb");
      const raster = deep ? await deepPixels(image, size) : await plainPixels(image, size);
      return { ...raster, profile: asStored ? icc : undefined };
    },
  };
}

async function deepPixels(image: Sharp, size: Size): Promise<Raster> {
  const data = await image.ensureAlpha().raw({ depth: "ushort" }).toBuffer();
  return splitDepth(new Uint16Array(data.buffer, data.byteOffset, data.length / 2), size);
}

async function plainPixels(image: Sharp, size: Size): Promise<Raster> {
  const pixels = size.width * size.height;
  if (pixels > SMALL_PIXELS) return { picture: { ...size, data: await image.ensureAlpha().raw().toBuffer() } };
  const samples = await image.raw().toBuffer();
  const data = new Uint8Array(pixels * 4);
  widen(samples, samples.length / pixels, data, 0);
  return { picture: { ...size, data } };
}

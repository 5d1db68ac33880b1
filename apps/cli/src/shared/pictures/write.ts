import { extname } from "node:path";
import type { Sharp } from "sharp";
import { UsageError } from "../exit.js";
import { type Content, checkOutput, type WriteOptions, writeOutput } from "../write-file.js";
import { encodeBmp } from "./codecs/bmp.js";
import { encodeNetpbm } from "./codecs/netpbm.js";
import { colourspaceOf, encodePng, isStoredGrey } from "./codecs/png.js";
import { loadSharp } from "./codecs/sharp.js";
import { isOpaque, type Raster } from "./raster.js";

interface OutputFormat {
  name: string;
  lacks: ("exact colours" | "transparency" | "16-bit depth" | "the colour profile")[];
  longestSide?: number;
  encode(raster: Raster): Content | Promise<Content>;
}

/** sharp takes a profile most simply from a file, so it is given a PNG. */
const throughSharp =
  (finish: (image: Sharp, raster: Raster, grey: boolean) => Sharp, { hasGrey = false } = {}) =>
  async (raster: Raster): Promise<Uint8Array> => {
    const grey = hasGrey && isStoredGrey(raster);
    const image = loadSharp()(await encodePng(raster, grey), { limitInputPixels: false, ignoreIcc: true });
    return finish(raster.profile ? image.keepIccProfile() : image, raster, grey).toBuffer();
  };

const PNG: OutputFormat = { name: "PNG", lacks: [], encode: (raster) => encodePng(raster) };
const JPEG: OutputFormat = {
  name: "JPEG",
  lacks: ["exact colours", "transparency", "16-bit depth"],
  longestSide: 65_500,
  encode: throughSharp(
    (image, _, grey) =>
      image
        .flatten({ background: "white" })
        .toColourspace(grey ? "b-w" : "srgb")
        .jpeg({ quality: 92 }),
    { hasGrey: true },
  ),
};
const TIFF: OutputFormat = {
  name: "TIFF",
  lacks: [],
  encode: throughSharp(
    (image, raster, grey) => image.toColourspace(colourspaceOf(raster, grey)).tiff({ compression: "deflate" }),
    { hasGrey: true },
  ),
};

const BY_EXTENSION: Record<string, OutputFormat | undefined> = {
  "": PNG,
  ".png": PNG,
  ".jpg": JPEG,
  ".jpeg": JPEG,
  ".webp": {
    name: "WebP",
    lacks: ["16-bit depth"],
    longestSide: 16_383,
    encode: throughSharp((image) => image.webp({ lossless: true, exact: true, effort: 1 })),
  },
  ".tif": TIFF,
  ".tiff": TIFF,
  ".gif": {
    name: "GIF",
    lacks: ["exact colours", "16-bit depth", "the colour profile"],
    longestSide: 65_535,
    encode: throughSharp((image) => image.gif()),
  },
  ".bmp": {
    name: "BMP",
    lacks: ["transparency", "16-bit depth", "the colour profile"],
    encode: ({ picture }) => encodeBmp(picture),
  },
  ".ppm": {
    name: "PPM",
    lacks: ["transparency", "the colour profile"],
    encode: (raster) => encodeNetpbm(raster, false),
  },
  ".pgm": {
    name: "PGM",
    lacks: ["transparency", "the colour profile"],
    encode: (raster) => encodeNetpbm(raster, true),
  },
};

function formatFor(path: string): OutputFormat {
  const format = BY_EXTENSION[extname(path).toLowerCase()];
  if (format) return format;
  throw new UsageError(
    `cannot write a picture as ${path}: end its name in one of${Object.keys(BY_EXTENSION).join(" ")}`,
  );
}

/** Refuses an output path that `writePicture` would refuse. Call it before long work. */
export function checkPictureOutput(path: string, options: WriteOptions = {}): void {
  if (path === "-" && process.stdout.isTTY)
    throw new UsageError("will not write a picture to a terminal; name a file, or pipe it");
  checkOutput(path, options);
  formatFor(path);
}

/** Writes a picture in the format that the path's extension names, and PNG without one. `onNote` hears what it loses. */
export async function writePicture(
  path: string,
  raster: Raster,
  options: WriteOptions & { onNote?: (message: string) => void } = {},
): Promise<void> {
  const { name, lacks, longestSide = Infinity, encode } = formatFor(path);
  const { width, height } = raster.picture;
  if (Math.max(width, height) > longestSide) {
    throw new UsageError(
      `cannot write ${path}: ${name} holds ${longestSide} pixels a side, not ${width}x${height}; write a .png`,
    );
  }
  await writeOutput(path, await encode(raster), options);
  const holds = {
    "exact colours": () => true,
    transparency: () => !isOpaque(raster),
    "16-bit depth": () => raster.lowBytes,
    "the colour profile": () => raster.profile,
  };
  const lost = lacks.filter((what) => holds[what]());
  if (lost.length > 0) options.onNote?.(`${name} does not keep ${lost.join(" or ")}; a .png keeps every pixel.`);
}

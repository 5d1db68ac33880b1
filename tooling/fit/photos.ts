import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import sharp, { type Sharp } from "sharp";

/** RGBA pixels by rows. */
export interface Photo {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** The pictures in some folders, or named one by one, in a fixed order. */
export function photoPaths(paths: readonly string[]): string[] {
  const inFolder = (folder: string): string[] => readdirSync(folder).map((name) => join(folder, name));
  return paths
    .flatMap((path) => (statSync(path).isDirectory() ? inFolder(path).sort() : [path]))
    .filter((path) => /\.(png|jpe?g|webp|tiff?)$/i.test(path));
}

export async function pixelsOf(image: Sharp): Promise<Photo> {
  const { data, info } = await image.toColourspace("srgb").ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

export const imageOf = ({ width, height, data }: Photo): Sharp => sharp(data, { raw: { width, height, channels: 4 } });

export const readPhoto = (path: string): Promise<Photo> => pixelsOf(sharp(path).removeAlpha());

export const scaledPhoto = (photo: Photo, width: number, height: number): Promise<Photo> =>
  pixelsOf(imageOf(photo).removeAlpha().resize(width, height, { fit: "fill" }));

export async function throughJpeg(photo: Photo, quality: number): Promise<Photo> {
  return pixelsOf(sharp(await imageOf(photo).removeAlpha().jpeg({ quality, optimiseCoding: false }).toBuffer()));
}

// Large photos have skies that small ones lack: hundreds of tiles of one slow gradient, under a sensor's grain.
import type { Random } from "../../packages/placement/src/model/random.js";
import { type Photo, scaledPhoto, throughJpeg } from "./photos.js";

/** The photo is shrunk to this many pixels each way, and a Bézier patch is laid through three by three of those. */
const COARSE = 32;
const KNOTS = 3;

const bernstein = (t: number): number[] => [(1 - t) ** 2, 2 * t * (1 - t), t ** 2];

/** A smooth square in the colours of some part of a photo, with grain, as a camera would save it. */
export async function hazeOf(photo: Photo, size: number, random: Random): Promise<Photo> {
  const coarse = await scaledPhoto(photo, COARSE, COARSE);
  const [left, top] = [0, 1].map(() => Math.floor(random() * (COARSE - KNOTS)));
  const grain = 1 + 3 * random();
  const weights = Array.from({ length: size }, (_, at) => bernstein(at / size));
  const data = new Uint8ClampedArray(4 * size * size).fill(255);
  // Neighbouring pixels share some of their grain, as they do after demosaicing.
  const noise = Float32Array.from({ length: size * (size + 1) + 1 }, () => grain * (random() + random() - 1));
  for (let pixel = 0; pixel < size * size; pixel++) {
    const [across, down] = [weights[pixel % size], weights[Math.floor(pixel / size)]];
    for (let channel = 0; channel < 3; channel++) {
      let value = 2 * noise[pixel] + (noise[pixel + 1] + noise[pixel + size]) / 2 + random() - 0.5;
      for (let y = 0; y < KNOTS; y++) {
        for (let x = 0; x < KNOTS; x++)
          value += across[x] * down[y] * coarse.data[4 * ((top + y) * COARSE + left + x) + channel];
      }
      data[4 * pixel + channel] = value;
    }
  }
  return throughJpeg({ width: size, height: size, data: new Uint8Array(data.buffer) }, Math.round(75 + 20 * random()));
}

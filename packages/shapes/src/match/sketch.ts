import { centre } from "@puzzlewerk/imaging";
import { SIDE_POINTS } from "../find/sides.js";
import type { Profile } from "./fit.js";

const STEP = 8;
const LENGTH = 2 * ((SIDE_POINTS - 1) / STEP + 1);

/** A few points of each side, centred and scaled to unit length. One array keeps a scan of all pairs in the cache. */
export function sketchesOf(profiles: Profile[]): Float32Array {
  const sketches = new Float32Array(profiles.length * LENGTH);
  for (const [side, { points }] of profiles.entries()) {
    const sketch = centre(points.filter((_, at) => (at >> 1) % STEP === 0));
    const length = Math.hypot(...sketch);
    sketches.set(
      sketch.map((value) => value / length),
      side * LENGTH,
    );
  }
  return sketches;
}

/** The squared Procrustes distance of two sides' sketches, from 0 to 1: a quick guess at how well they fit. */
export function sketchDistance(sketches: Float32Array, side: number, other: number): number {
  let dot = 0;
  let cross = 0;
  for (let a = side * LENGTH, b = other * LENGTH, end = a + LENGTH; a < end; a += 2, b += 2) {
    dot += sketches[a] * sketches[b] + sketches[a + 1] * sketches[b + 1];
    cross += sketches[a] * sketches[b + 1] - sketches[a + 1] * sketches[b];
  }
  return Math.max(0, 1 - dot * dot - cross * cross);
}

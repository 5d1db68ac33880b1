import { type Curve, inwardNormals, lengthOf, resampleOutline, smoothOutline } from "../geometry/curve.js";
import { clamp } from "../numbers.js";
import type { Contrast } from "./contrast.js";

/** The most points in the outline of one piece. */
const MOST_POINTS = 1200;
/** A profile crosses the outline in this many steps, of which the first `STEPS_OUTSIDE` lie outside. */
const STEPS = 17;
const STEPS_OUTSIDE = 7;
/** A rise's foot and top lie within this many steps of its steepest point. */
const RISE_REACH = 4;

/** Moves a rough outline onto the piece's edge, to a fraction of a pixel, whatever the piece's colour there. `size` is a piece's width. */
export function sharpenOutline(rough: Curve, contrast: Contrast, size: number): Curve {
  // A soft edge is measured in longer steps, both across and along it.
  const step = Math.max(0.5, size / 400, 0.55 * edgeBlur(rough, size, contrast));
  const count = Math.round(
    clamp(lengthOf(rough) / (2 * step), 64, MOST_POINTS * Math.max(1, lengthOf(rough) / (10 * size))),
  );
  let outline = rough;
  for (let pass = 0; pass < 2; pass++) {
    outline = smoothOutline(resampleOutline(outline, count), pass === 0 ? 2 : 1);
    const normals = inwardNormals(outline, 2, true);
    const profiles = profilesAcross(outline, normals, step, contrast);
    const shifts = new Float64Array(count);
    const profile = new Float64Array(STEPS);
    for (let k = 0; k < count; k++) {
      const [before, own, after] = [((k + count - 1) % count) * STEPS, k * STEPS, ((k + 1) % count) * STEPS];
      for (let i = 0; i < STEPS; i++) profile[i] = (profiles[before + i] + profiles[own + i] + profiles[after + i]) / 3;
      shifts[k] = (edgeIn(profile) - STEPS_OUTSIDE) * step;
    }
    for (let k = 0; k < count; k++) {
      const [before, after] = [shifts[(k + count - 1) % count], shifts[(k + 1) % count]];
      const shift = clamp(shifts[k], Math.min(before, after) - step / 2, Math.max(before, after) + step / 2);
      outline[2 * k] += shift * normals[2 * k];
      outline[2 * k + 1] += shift * normals[2 * k + 1];
    }
  }
  return resampleOutline(smoothOutline(outline, 1), count);
}

/** One row of `STEPS` contrasts for each point, from outside to inside. */
function profilesAcross(outline: Curve, normals: Curve, step: number, contrast: Contrast): Float32Array {
  const profiles = new Float32Array((outline.length / 2) * STEPS);
  for (let at = 0, cell = 0; at < outline.length; at += 2) {
    for (let i = 0; i < STEPS; i++) {
      const depth = (i - STEPS_OUTSIDE) * step;
      profiles[cell++] = contrast.at(outline[at] + depth * normals[at], outline[at + 1] + depth * normals[at + 1]);
    }
  }
  return profiles;
}

/** The deviation of the Gaussian blur that would give the mean profile its steepest rise, in pixels. */
function edgeBlur(rough: Curve, size: number, contrast: Contrast): number {
  const step = Math.max(0.5, size / 100);
  const outline = smoothOutline(resampleOutline(rough, 128), 1);
  const mean = new Float64Array(STEPS);
  const profiles = profilesAcross(outline, inwardNormals(outline, 1, true), step, contrast);
  for (let cell = 0; cell < profiles.length; cell++) mean[cell % STEPS] += profiles[cell];
  const steepest = Math.max(...mean.subarray(1).map((value, i) => value - mean[i]), 1);
  const spread = (Math.max(...mean) - Math.min(...mean)) / steepest / Math.sqrt(2 * Math.PI);
  // The steps themselves account for some of the spread.
  return step * Math.sqrt(Math.max(0, spread ** 2 - 0.5));
}

/** Where a profile from outside to inside is halfway up its first steep rise. Later rises belong to the print. */
function edgeIn(profile: Float64Array): number {
  const last = profile.length - 1;
  const rise = (i: number): number => profile[i + 1] + profile[i + 2] - profile[i - 1] - profile[i - 2];
  let steepest = 0;
  for (let i = 2; i < last - 1; i++) steepest = Math.max(steepest, rise(i));
  if (steepest < 4) return STEPS_OUTSIDE;
  let peak = 2;
  while (rise(peak) < 0.4 * steepest) peak++;
  while (peak < last - 2 && rise(peak + 1) > rise(peak)) peak++;
  const [from, to] = [Math.max(peak - RISE_REACH, 0), Math.min(peak + RISE_REACH, last)];
  let [low, high] = [profile[peak], profile[peak]];
  for (let i = from; i < peak; i++) low = Math.min(low, profile[i]);
  for (let i = peak + 1; i <= to; i++) high = Math.max(high, profile[i]);
  const half = (low + high) / 2;
  let i = peak;
  while (i > from && profile[i] > half) i--;
  while (i < to - 1 && profile[i + 1] <= half) i++;
  return i + clamp((half - profile[i]) / (profile[i + 1] - profile[i] || 1), 0, 1);
}

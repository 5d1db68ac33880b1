import { clamp, type Picture, quantile } from "@puzzlewerk/imaging";
import { lineStep } from "../../model/colour.js";
import type { Region } from "../../model/layout.js";

/** A line is judged in stretches of at least this many pixels, at most so many, by so many samples each. */
const SHORTEST_STRETCH = 12;
const MOST_STRETCHES = 64;
const SAMPLES = 4;
/** A smeared seam reaches this far, so the usual step is taken beyond. */
const SMEAR = 3;
/** Steps of about this many levels are noise. */
const NOISE = 1.5;
const STRONGEST = 1.5;

/** How much each line between pixels, along one axis of a region, looks like a seam, stretch by stretch. */
export class SeamMap {
  /** The pixels along the axis. Line k lies before pixel k. */
  readonly length: number;
  private readonly stretch: number;
  /** By stretch, then by line: the log of the step across the line over the steps nearby. */
  private readonly values: Float32Array[] = [];

  constructor({ data, width }: Picture, region: Region, axis: "x" | "y") {
    const [length, along, breadth, across] =
      axis === "x" ? [region.width, 4, region.height, 4 * width] : [region.height, 4 * width, region.width, 4];
    this.length = length;
    this.stretch = Math.min(breadth, Math.max(SHORTEST_STRETCH, Math.ceil(breadth / MOST_STRETCHES)));
    const spacing = Math.max(1, Math.floor(this.stretch / SAMPLES));
    const [stride, samples] = [spacing * across, Math.floor(this.stretch / spacing)];
    const steps = new Float32Array(length + 1);
    const near = (line: number): number =>
      line < 2 || line > length - 2 ? 0 : (steps[line - 1] + steps[line] + steps[line + 1]) / 3;
    for (let from = 0; from + this.stretch <= breadth; from += this.stretch) {
      const first = 4 * (region.top * width + region.left) + from * across;
      for (let line = 1, at = first + along; line < length; line++, at += along)
        steps[line] = lineStep(data, at, stride, at - along, stride, samples);
      const values = new Float32Array(length + 1);
      for (let line = 1; line < length; line++) {
        const before = near(line - SMEAR - 1);
        const after = near(line + SMEAR + 1);
        // Mostly the busier side: where texture merely starts, there is no seam.
        const usual = 0.75 * Math.max(before, after) + 0.25 * Math.min(before, after);
        values[line] = Math.min(STRONGEST, Math.max(0, Math.log((steps[line] + NOISE) / (usual + NOISE))));
      }
      this.values.push(values);
    }
  }

  /** By line: its mean over the stretches between two pixels of the other axis, less that of a usual line. */
  profile(from = 0, to = Infinity): Float32Array {
    const first = Math.min(Math.round(from / this.stretch), this.values.length - 1);
    const rows = this.values.slice(first, Math.max(first + 1, Math.round(to / this.stretch)));
    const means = new Float32Array(this.length + 1);
    for (const row of rows) for (let line = 0; line < means.length; line++) means[line] += row[line] / rows.length;
    const usual = quantile(means, 0.5);
    return means.map((mean) => mean - usual);
  }
}

/** A profile's value at a place that may fall between two lines. */
export const valueAt = (profile: Float32Array, place: number): number =>
  Math.max(profile[Math.floor(place + 0.1)] ?? 0, profile[Math.ceil(place - 0.1)] ?? 0);

/** A neighbouring line must be this much stronger to be taken for the seam. */
const SNAP = 1.4;

/** The lines of `count` tiles of a real pitch: each the nearest, or one beside it that is clearly the seam. */
export function linesOfComb(profile: Float32Array, start: number, pitch: number, count: number): number[] {
  return Array.from({ length: count + 1 }, (_, tooth) => {
    const line = clamp(Math.round(start + tooth * pitch), 0, profile.length - 1);
    if (line === 0 || line === profile.length - 1) return line;
    const rival = profile[line - 1] > profile[line + 1] ? line - 1 : line + 1;
    return profile[rival] > SNAP * profile[line] + 0.1 ? rival : line;
  });
}

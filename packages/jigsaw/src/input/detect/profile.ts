import { type Picture, quantile } from "@puzzlewerk/imaging";
import { mix } from "@puzzlewerk/placement";

/** What the picture looks like along one axis. A line is one column of pixels for the x axis, and one row for y. */
export interface Profile {
  readonly length: number;
  /**
   * How much each line differs from the one before, beyond what is usual nearby, as a share of what unrelated lines
   * differ by. It is about 1 at a seam whatever the contrast or noise, and under 0.1 at the edge of a JPEG block.
   */
  readonly seams: Float32Array;
  /** The signed mean of that difference, on the same scale. */
  readonly shifts: Float32Array;
  /** How much the brightness varies along each line, as a share of what is usual. It is near 0 on a grid line. */
  readonly texture: Float32Array;
  /** The lines from `start` up to `end` are those left once a plain border is taken off. */
  readonly start: number;
  readonly end: number;
}

const PIXELS_SAMPLED = 600_000;
const FEWEST_SAMPLES = 256;
const FAR_PAIRS = 96;
/** The most texture that a blank line has. */
export const PLAIN = 0.15;
/** No single edge in the picture may outweigh a row of seams. */
const STRONGEST_SEAM = 1.2;

export function profileOf({ data, width, height }: Picture, axis: "x" | "y"): Profile {
  const [length, step, across, acrossStep] =
    axis === "x" ? [width, 4, height, width * 4] : [height, width * 4, width, 4];
  const samples = sampleOffsets(across, acrossStep, Math.max(FEWEST_SAMPLES, Math.floor(PIXELS_SAMPLED / length)));
  const steps = new Float32Array(length);
  const means = new Float32Array(length);
  const texture = new Float32Array(length);
  for (let line = 0; line < length; line++) {
    steps[line] = difference(data, samples, line * step, Math.max(line - 1, 0) * step);
    [means[line], texture[line]] = brightness(data, samples, line * step);
  }
  const usualTexture = Math.max(quantile(texture, 0.75), 1);
  for (let line = 0; line < length; line++) texture[line] /= usualTexture;
  const start = Math.max(
    texture.findIndex((value) => value > PLAIN),
    0,
  );
  const end = texture.findLastIndex((value) => value > PLAIN) + 1 || length;

  let far = 0;
  for (let pair = 0; pair < FAR_PAIRS; pair++) {
    const [a, b] = [2 * pair + 1, 2 * pair + 2].map((seed) => start + ((mix(seed) >>> 0) % (end - start)));
    far += difference(data, samples, a * step, b * step) / FAR_PAIRS;
  }
  const near = quantile(steps.subarray(start, end), 0.5);
  const scale = Math.max(far - near, near / 8, 0.5);
  const stepAt = (line: number): number => steps[line < 1 ? 1 : Math.min(line, length - 1)];
  const seams = steps.map((own, line) => {
    // The lesser of two on each side, since a seam may be blurred or drawn over.
    const usual = Math.max(Math.min(stepAt(line - 1), stepAt(line - 2)), Math.min(stepAt(line + 1), stepAt(line + 2)));
    return Math.max(-STRONGEST_SEAM, Math.min((own - usual) / scale || 0, STRONGEST_SEAM));
  });
  const shifts = means.map((mean, line) => (mean - means[Math.max(line - 1, 0)]) / scale);
  return { length, seams, shifts, texture, start, end };
}

/** Spread along a line, unevenly so as not to fall in step with the tiles. */
function sampleOffsets(count: number, step: number, most: number): Int32Array {
  const spacing = Math.max(count / most, 1);
  return new Int32Array(Math.min(count, most)).map(
    (_, index) => Math.floor((index + (mix(index) >>> 0) / 2 ** 32) * spacing) * step,
  );
}

/** The mean absolute difference of two lines, summed over the colours. */
function difference(data: Picture["data"], samples: Int32Array, line: number, other: number): number {
  let sum = 0;
  for (let index = 0; index < samples.length; index++) {
    const a = line + samples[index];
    const b = other + samples[index];
    sum += Math.abs(data[a] - data[b]) + Math.abs(data[a + 1] - data[b + 1]) + Math.abs(data[a + 2] - data[b + 2]);
  }
  return sum / samples.length;
}

/** The mean and deviation of a line's luma, times three. JPEG blurs colour into a grid line, but not luma. */
function brightness(data: Picture["data"], samples: Int32Array, line: number): [number, number] {
  let sum = 0;
  let squares = 0;
  for (let index = 0; index < samples.length; index++) {
    const at = line + samples[index];
    const luma = 0.897 * data[at] + 1.761 * data[at + 1] + 0.342 * data[at + 2];
    sum += luma;
    squares += luma * luma;
  }
  const mean = sum / samples.length;
  return [mean, Math.sqrt(Math.max(squares / samples.length - mean * mean, 0))];
}

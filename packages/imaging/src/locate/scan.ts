import { boxOf, type Point } from "../geometry/curve.js";
import { quantile } from "../numbers.js";
import { type Level, surroundingsOf } from "./atlas.js";
import { evidenceOf, type Tolerance } from "./likeness.js";
import type { Template } from "./patch.js";

/** A pixel of a level at which one of the templates matches better than at its neighbours. */
export interface Peak extends Point {
  template: number;
  evidence: number;
}

/** The pixels of a level, as indices, that lie on the reference and pass a test. */
export function pixelsOf(level: Level, test: (x: number, y: number) => boolean = () => true): Int32Array {
  const { width, values, origin, step } = level;
  const pixels: number[] = [];
  for (let pixel = 0; 4 * pixel < values.length; pixel++) {
    const [x, y] = [origin.x + ((pixel % width) + 0.5) * step, origin.y + (Math.floor(pixel / width) + 0.5) * step];
    if (values[4 * pixel + 3] > 0.5 && test(x, y)) pixels.push(pixel);
  }
  return Int32Array.from(pixels);
}

/** Picks the share of some pixels whose surroundings are most like a template in colour and contrast, which no turn changes. */
export function likelyPixels(
  level: Level,
  pixels: Int32Array,
  { mean: [red, green, blue], variance, offsets }: Template,
  tolerance: Tolerance,
): (share: number) => Int32Array {
  level.surroundings ??= surroundingsOf(level, Math.sqrt(offsets.length) / 3.5);
  const { values } = level.surroundings;
  const misses = new Float32Array(pixels.length);
  const floor = 30 + tolerance.noise;
  for (let k = 0; k < pixels.length; k++) {
    const at = 4 * pixels[k];
    const colour = (values[at] - red) ** 2 + (values[at + 1] - green) ** 2 + (values[at + 2] - blue) ** 2;
    const ratio = (values[at + 3] + floor) / (variance + floor);
    misses[k] = colour / (tolerance.colour + variance / 4) + (ratio + 1 / ratio) / tolerance.gain ** 2;
  }
  const stride = 1 + (pixels.length >> 9);
  const probes = Array.from({ length: Math.ceil(pixels.length / stride) }, (_, k) => misses[k * stride]);
  return (share) => {
    const limit = quantile(probes, share);
    const kept = new Int32Array(pixels.length);
    let count = 0;
    for (let k = 0; k < pixels.length; k++) if (misses[k] <= limit) kept[count++] = pixels[k];
    return kept.subarray(0, count);
  };
}

/** Lays each template on each of some pixels, and returns the best `count` peaks. */
export function scan(
  level: Level,
  pixels: Int32Array,
  templates: Template[],
  tolerance: Tolerance,
  count: number,
): Peak[] {
  const { width, height, origin, step } = level;
  const scores = new Float32Array(width * height).fill(-Infinity);
  let peaks: Peak[] = [];
  let least = -1e9;
  for (const [index, template] of templates.entries()) {
    correlate(level, pixels, template, tolerance, scores);
    for (const pixel of pixels) {
      const evidence = scores[pixel];
      if (evidence <= least || evidence < scores[pixel - 1] || evidence <= scores[pixel + 1]) continue;
      if (evidence < scores[pixel - width] || evidence <= scores[pixel + width]) continue;
      const [x, y] = [origin.x + ((pixel % width) + 0.5) * step, origin.y + (Math.floor(pixel / width) + 0.5) * step];
      peaks.push({ x, y, template: index, evidence });
    }
    peaks = peaks.sort((a, b) => b.evidence - a.evidence).slice(0, count);
    if (peaks.length === count) least = peaks[count - 1].evidence;
  }
  return peaks;
}

function correlate(
  { width, height, values }: Level,
  pixels: Int32Array,
  template: Template,
  tolerance: Tolerance,
  scores: Float32Array,
): void {
  const { offsets, colours, mean } = template;
  const count = offsets.length / 2;
  if (count < 4) return;
  const steps = Int32Array.from({ length: count }, (_, k) => 4 * (offsets[2 * k + 1] * width + offsets[2 * k]));
  const { left, top, right, bottom } = boxOf(offsets);
  for (let index = 0; index < pixels.length; index++) {
    const pixel = pixels[index];
    const row = (pixel / width) | 0;
    const col = pixel - row * width;
    scores[pixel] = -Infinity;
    if (col + left < 0 || row + top < 0 || col + right >= width || row + bottom >= height) continue;
    let red = 0;
    let green = 0;
    let blue = 0;
    let squares = 0;
    let products = 0;
    for (let k = 0, own = 0; k < count; k++, own += 3) {
      const at = 4 * pixel + steps[k];
      const r = values[at];
      const g = values[at + 1];
      const b = values[at + 2];
      red += r;
      green += g;
      blue += b;
      squares += r * r + g * g + b * b;
      products += r * colours[own] + g * colours[own + 1] + b * colours[own + 2];
    }
    red /= count;
    green /= count;
    blue /= count;
    const variance = squares / count - red * red - green * green - blue * blue;
    const colour = (red - mean[0]) ** 2 + (green - mean[1]) ** 2 + (blue - mean[2]) ** 2;
    scores[pixel] = evidenceOf(template, products / count, variance, colour, tolerance);
  }
}

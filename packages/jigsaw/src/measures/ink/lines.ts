// Lines of text repeat at a fixed pitch. Where they fall in a tile, its phase, is shared by the tiles of a row and
// moves on by a known amount from one row to the next, even where a seam crosses no ink at all.
import type { InkMaps } from "./ink-maps.js";

/** The share of true seams across which the rhythm breaks, as at a heading. */
const BROKEN = 0.03;
/** The nats by which a tile that is just like the usual line prefers its phase. */
const SHARPNESS = 15;
/** The chance that a line is set one pixel higher than its rhythm asks, and again that it is set one lower. */
const BLUR = 0.15;

export class Lines {
  private readonly pitch: number;
  /** By map: the chance of each phase, in steps of about a pixel. */
  private readonly phases: Float64Array[];

  /** Returns nothing unless the rows of the maps have a clear rhythm. */
  static find(maps: InkMaps): Lines | undefined {
    const profiles = Array.from({ length: maps.count }, (_, map) => maps.profile(map).map(Math.sqrt));
    const rough = roughPitch(profiles, Math.ceil(4 * maps.stroke));
    if (rough === undefined) return undefined;
    // The tops and feet of letters are sharp, and a line that is missing adds nothing to them.
    const slopes = profiles.map((profile) => profile.subarray(1).map((ink, y) => ink - profile[y]));
    const pitch = exactPitch(slopes, rough);
    return new Lines(
      pitch,
      slopes.map((slope) => folded(slope, pitch)),
    );
  }

  private constructor(pitch: number, folds: Float64Array[]) {
    this.pitch = pitch;
    const norms = folds.map((fold) => Math.hypot(...fold));
    const usual = norms.toSorted((a, b) => a - b)[Math.floor(norms.length * 0.75)];
    const pattern = commonPattern(folds, folds[norms.indexOf(usual)]);
    this.phases = folds.map((fold, map) => {
      const fits = fitsOf(fold, pattern);
      const sharpness = SHARPNESS / (Math.max(norms[map], usual / 2) || 1);
      const odds = fits.map((fit) => Math.exp(sharpness * fit));
      const total = odds.reduce((sum, value) => sum + value);
      const beside = (at: number): number => odds[(at + odds.length - 1) % odds.length] + odds[(at + 1) % odds.length];
      return odds.map((value, at) => ((1 - 2 * BLUR) * value + BLUR * beside(at)) / total);
    });
  }

  /** The evidence, in nats, that `other` begins `offset` rows below the start of `map`. */
  evidence(map: number, other: number, offset: number): number {
    const [own, theirs] = [this.phases[map], this.phases[other]];
    const bins = own.length;
    const turn = (offset / this.pitch - Math.floor(offset / this.pitch)) * bins;
    const [whole, part] = [Math.floor(turn), turn % 1];
    let agreement = 0;
    for (let at = 0; at < bins; at++) {
      if (own[at] < 1e-4) continue;
      agreement += own[at] * ((1 - part) * theirs[(at + whole) % bins] + part * theirs[(at + whole + 1) % bins]);
    }
    return Math.log(BROKEN + (1 - BROKEN) * bins * agreement);
  }
}

function autocorrelation(series: readonly Float32Array[], lag: number): number {
  let total = 0;
  for (const values of series) for (let y = lag; y < values.length; y++) total += values[y] * values[y - lag];
  return total / (series[0].length - lag);
}

/** The first lag at which the profiles repeat nearly as well as at any. */
function roughPitch(profiles: readonly Float32Array[], shortest: number): number | undefined {
  const centred = profiles.map((profile) => {
    const mean = profile.reduce((sum, ink) => sum + ink) / profile.length;
    return profile.map((ink) => ink - mean);
  });
  const longest = Math.min(Math.floor(profiles[0].length * 0.75), 16 * shortest);
  const scores = Array.from({ length: longest + 1 }, (_, lag) => autocorrelation(centred, lag));
  const trough = scores.findIndex((score) => score < 0);
  const peaks = [...scores.keys()].filter(
    (lag) => lag >= Math.max(shortest, trough) && scores[lag] > scores[lag - 1] && scores[lag] >= scores[lag + 1],
  );
  const best = Math.max(...peaks.map((lag) => scores[lag]));
  return best > 0.25 * scores[0] ? peaks.find((lag) => scores[lag] > 0.7 * best) : undefined;
}

/** Refines a pitch on ever larger multiples of it. */
function exactPitch(slopes: readonly Float32Array[], rough: number): number {
  let pitch = rough;
  for (let lines = 1; lines === 1 || lines * pitch < 0.75 * slopes[0].length; lines *= 2) {
    const lags = [-2, -1, 0, 1, 2]
      .map((step) => Math.round(lines * pitch) + step)
      .filter((lag) => lag < slopes[0].length);
    const scores = lags.map((lag) => autocorrelation(slopes, lag));
    const floor = Math.max(...scores) / 3;
    if (!(floor > 0)) break;
    const weights = scores.map((score) => Math.max(score - floor, 0));
    pitch =
      weights.reduce((sum, weight, i) => sum + weight * lags[i], 0) /
      weights.reduce((sum, weight) => sum + weight) /
      lines;
  }
  return pitch;
}

/** All the lines of a tile laid over each other. */
function folded(slope: Float32Array, pitch: number): Float64Array {
  const fold = new Float64Array(Math.round(pitch));
  slope.forEach((value, y) => {
    const at = ((y / pitch) % 1) * fold.length;
    fold[Math.floor(at) % fold.length] += value * (1 - (at % 1));
    fold[(Math.floor(at) + 1) % fold.length] += value * (at % 1);
  });
  return fold;
}

/** How well a fold fits the pattern at each phase. */
function fitsOf(fold: Float64Array, pattern: Float64Array): Float64Array {
  return fold.map((_, phase) => {
    let fit = 0;
    for (let at = 0; at < fold.length; at++) fit += fold[at] * pattern[(at + phase) % fold.length];
    return fit;
  });
}

/** The usual line, of unit length: the mean of the folds, each turned to fit the last such mean. */
function commonPattern(folds: readonly Float64Array[], start: Float64Array): Float64Array {
  let pattern = start;
  for (let round = 0; round < 4; round++) {
    const sum = new Float64Array(pattern.length);
    for (const fold of folds) {
      const fits = fitsOf(fold, pattern);
      const phase = fits.indexOf(Math.max(...fits));
      for (let at = 0; at < fold.length; at++) sum[(at + phase) % fold.length] += fold[at];
    }
    const norm = Math.hypot(...sum) || 1;
    pattern = sum.map((value) => value / norm);
  }
  return pattern;
}

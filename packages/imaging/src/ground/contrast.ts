import { clamp, median, solveSymmetric } from "../numbers.js";
import type { Picture } from "../pixels/picture.js";
import { sample } from "../pixels/sample.js";

/** Tells how far a picture's colours are from its background's: 0 on the background, and linear across a blurred edge. */
export interface Contrast {
  /** For every pixel, capped at 255. */
  map(): Uint8Array;
  at(x: number, y: number): number;
  /** How far in from the picture's edges the background starts, as a share of its size. */
  inset: number;
}

/** The background is a quadratic surface in each channel, which follows uneven light and vignetting. */
const TERMS = 6;
const PROBES_ACROSS = 48;
const FIT_ROUNDS = 6;
/** The rings of probes on which the background is sought: a scanner's rim or a table may lie around it. */
const RINGS = [0, 1, 2, 4, 6];
/** A probe within this distance of a surface shows it. */
const NEAR = 45;
/** A shadow takes up to this share of the light. */
const DEEPEST_SHADOW = 0.5;

interface Probe {
  terms: number[];
  colour: number[];
  /** How many probes lie between it and the picture's edge. */
  ring: number;
}

const termsAt = (u: number, v: number): number[] => [1, u, v, u * u, u * v, v * v];

/** Finds the background: the colour that fills the picture's rim, or else a ring further in, and much of the rest. */
export function measureContrast(picture: Picture, shadows: boolean): Contrast {
  const probes = probe(picture);
  const ringOf = (ring: number): Probe[] => probes.filter((each) => each.ring === ring);
  if (shareOf(ringOf(0), ({ colour }) => colour[3] < 32) > 1 / 8) return opacity(picture);
  for (const ring of RINGS) {
    const surface = fitSurface(probes, ringOf(ring));
    const shows = (each: Probe): boolean => missOf(each, surface) <= NEAR;
    if (shareOf(ringOf(ring), shows) >= 0.7 && shareOf(probes, shows) >= 0.25) {
      return distanceFrom(surface, picture, ring / (PROBES_ACROSS - 1), shadows);
    }
  }
  return distanceFrom(fitSurface(probes, ringOf(0)), picture, 0, shadows);
}

const shareOf = (probes: Probe[], test: (probe: Probe) => boolean): number =>
  probes.filter(test).length / probes.length;

function missOf({ terms, colour }: Probe, surface: Float64Array[]): number {
  let squares = 0;
  for (let channel = 0; channel < 3; channel++) {
    squares += (colour[channel] - levelAt(surface[channel], terms[1], terms[2])) ** 2;
  }
  return Math.sqrt(squares);
}

function probe({ width, height, data }: Picture): Probe[] {
  const last = PROBES_ACROSS - 1;
  return Array.from({ length: PROBES_ACROSS ** 2 }, (_, index) => {
    const [i, j] = [index % PROBES_ACROSS, Math.floor(index / PROBES_ACROSS)];
    const at = 4 * (Math.round((j / last) * (height - 1)) * width + Math.round((i / last) * (width - 1)));
    const colour = [data[at], data[at + 1], data[at + 2], data[at + 3]];
    return { terms: termsAt(i / last - 0.5, j / last - 0.5), colour, ring: Math.min(i, j, last - i, last - j) };
  });
}

/** Starts from the rim's median colour, and refits to whichever probes agree with the surface so far. */
function fitSurface(probes: Probe[], rim: Probe[]): Float64Array[] {
  let surface: Float64Array[] = [0, 1, 2].map((channel) =>
    Float64Array.of(median(rim.map(({ colour }) => colour[channel])), 0, 0, 0, 0, 0),
  );
  const miss = (each: Probe): number => missOf(each, surface);
  for (let round = 0; round < FIT_ROUNDS; round++) {
    const usual = median(rim.map(miss));
    const tolerance = Math.min(2 + 3 * usual, NEAR + usual);
    const agreeing = (round < 2 ? rim : probes).filter((each) => miss(each) <= tolerance);
    surface = surface.map((_, channel) => leastSquares(agreeing, channel));
  }
  return surface;
}

function leastSquares(probes: Probe[], channel: number): Float64Array {
  const matrix = new Float64Array(TERMS * TERMS);
  const right = new Float64Array(TERMS);
  // Keeps the surface level where the probes leave it free.
  for (let k = 1; k < TERMS; k++) matrix[k * TERMS + k] = 1e-3;
  for (const { terms, colour } of probes) {
    for (let row = 0; row < TERMS; row++) {
      right[row] += terms[row] * colour[channel];
      for (let col = row; col < TERMS; col++) matrix[row * TERMS + col] += terms[row] * terms[col];
    }
  }
  solveSymmetric(matrix, right);
  return right;
}

function opacity(picture: Picture): Contrast {
  const colour = new Float64Array(4);
  return {
    inset: 0,
    map: () => new Uint8Array(picture.width * picture.height).map((_, pixel) => picture.data[4 * pixel + 3]),
    at(x, y) {
      sample(picture, x, y, colour);
      return colour[3];
    },
  };
}

const levelAt = (c: Float64Array, u: number, v: number): number =>
  c[0] + u * (c[1] + u * c[3] + v * c[4]) + v * (c[2] + v * c[5]);

function distanceFrom(
  [reds, greens, blues]: Float64Array[],
  picture: Picture,
  inset: number,
  shadows: boolean,
): Contrast {
  const colour = new Float64Array(4);
  const [perX, perY] = [1 / picture.width, 1 / picture.height];
  const away = (x: number, y: number, red: number, green: number, blue: number): number => {
    const u = x * perX - 0.5;
    const v = y * perY - 0.5;
    const r = levelAt(reds, u, v);
    const g = levelAt(greens, u, v);
    const b = levelAt(blues, u, v);
    let light = 1;
    if (shadows) {
      const lost = 1 - (red * r + green * g + blue * b) / (r * r + g * g + b * b + 1);
      light -= clamp(lost, 0, DEEPEST_SHADOW);
    }
    return Math.sqrt((red - light * r) ** 2 + (green - light * g) ** 2 + (blue - light * b) ** 2);
  };
  return {
    inset,
    map() {
      const { width, data } = picture;
      const map = new Uint8Array(width * picture.height);
      for (let y = 0, pixel = 0; y < picture.height; y++) {
        for (let x = 0; x < width; x++, pixel++) {
          const value = away(x + 0.5, y + 0.5, data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]);
          map[pixel] = Math.min(value, 255);
        }
      }
      return map;
    },
    at(x, y) {
      sample(picture, x, y, colour);
      return away(x, y, colour[0], colour[1], colour[2]);
    },
  };
}

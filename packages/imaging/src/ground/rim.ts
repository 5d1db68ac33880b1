import { addEquation } from "../least-squares.js";
import { median, solveSymmetric } from "../numbers.js";
import { blankField, type Field } from "../pixels/field.js";
import type { Picture, Size } from "../pixels/picture.js";

/** The background is a quadratic surface in each channel, which follows uneven light and vignetting. */
const TERMS = 6;
const PROBES_ACROSS = 48;
const FIT_ROUNDS = 6;
/** A probe within this distance of a surface shows it. */
const NEAR = 45;

interface Probe {
  terms: number[];
  colour: number[];
  onRim: boolean;
}

const termsAt = (u: number, v: number): number[] => [1, u, v, u * u, u * v, v * v];

export const isTransparent = (picture: Picture): boolean =>
  shareOf(
    probe(picture).filter(({ onRim }) => onRim),
    ({ colour }) => colour[3] < 32,
  ) >
  1 / 8;

/** The colour of a picture's rim, carried across it, and whether most of the rim has one colour. */
export function rimColours(picture: Picture): { colours: Field; block: number; shows: boolean } {
  const probes = probe(picture);
  const rim = probes.filter(({ onRim }) => onRim);
  const surface = fitSurface(probes, rim);
  const level = surface.map((_, channel) =>
    Float64Array.of(median(rim.map(({ colour }) => colour[channel])), 0, 0, 0, 0, 0),
  );
  const block = Math.ceil(Math.max(picture.width, picture.height) / 100);
  const colours = blankField({ width: Math.ceil(picture.width / block), height: Math.ceil(picture.height / block) });
  for (let at = 0; 4 * at < colours.values.length; at++) {
    const u = (((at % colours.width) + 0.5) * block) / picture.width - 0.5;
    const v = ((Math.floor(at / colours.width) + 0.5) * block) / picture.height - 0.5;
    for (let channel = 0; channel < 3; channel++) colours.values[4 * at + channel] = levelAt(surface[channel], u, v);
  }
  return { colours, block, shows: shareOf(rim, (each) => missOf(each, level) <= NEAR) >= 0.65 };
}

export function rimPixels({ width, height }: Size): number[] {
  const rim: number[] = [];
  for (let x = 0; x < width; x++) rim.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) rim.push(y * width, y * width + width - 1);
  return rim;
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
    return { terms: termsAt(i / last - 0.5, j / last - 0.5), colour, onRim: Math.min(i, j, last - i, last - j) === 0 };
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
  for (const { terms, colour } of probes) addEquation(matrix, right, terms, colour[channel]);
  solveSymmetric(matrix, right);
  return right;
}

const levelAt = (c: Float64Array, u: number, v: number): number =>
  c[0] + u * (c[1] + u * c[3] + v * c[4]) + v * (c[2] + v * c[5]);

import {
  type Curve,
  centre,
  inwardNormals,
  type Linear,
  mapCurve,
  reversed,
  solveSymmetric,
} from "@puzzlewerk/imaging";
import { SIDE_POINTS, type Side } from "../find/sides.js";

/** How two sides differ once they are laid together as well as they can be. Lengths are in pixels. */
export interface Fit {
  /** The outlines' distance, squared, as a geometric mean, so that a crumb or a nick counts for little. */
  outline: number;
  /** The mean squared distance between the corners that should meet. */
  corners: number;
  /** The logarithm of the scale at which the blank fits best. */
  stretch: number;
  /** The mean width of the gap between the two, beyond the expected one. */
  gap: number;
  /** The squared difference of colour across the seam, as a geometric mean. */
  colour: number;
}

/** A side made ready for fitting: centred on its mean, and, if it is a blank, reversed to run beside a tab. */
export interface Profile {
  points: Curve;
  normals: Curve;
  colours: Float32Array;
}

export interface Tolerances {
  /** The gap that a true seam leaves: the saw's width, and any bias of the outlines. */
  gap: number;
  /** The distance by which the outlines of a true seam usually differ. */
  noise: number;
}

const LAST = SIDE_POINTS - 1;
/** Every second point of the blank is laid against the tab, but for those on the rounded corners. */
const FIRST_PROBE = 3;
const PROBES = (LAST - 2 * FIRST_PROBE) / 2 + 1;
/** The fit ends once a round moves the blank by less than this share of the noise. */
const MOST_ROUNDS = 8;
const SETTLED = 0.4;
/** Differences of colour below this, squared, are noise. */
const COLOUR_FLOOR = 30;

export function profileOf({ kind, points, colours }: Side, flat: Linear = [1, 0, 0, 1]): Profile {
  const flip = kind === "blank";
  const centred = mapCurve(flat, centre(flip ? reversed(points) : points));
  return {
    points: centred,
    normals: inwardNormals(centred, 1, false),
    colours: flip ? colours.map((_, at) => colours[3 * (LAST - Math.floor(at / 3)) + (at % 3)]) : colours,
  };
}

const matrix = new Float64Array(16);
const step = new Float64Array(4);
const nearest = new Int32Array(PROBES);

/** Lays a blank against a tab by iterated closest points, point to line (Chen and Medioni 1992), with Cauchy weights. */
export function fitSides(tab: Profile, blank: Profile, { gap, noise }: Tolerances): Fit {
  const { points: fixed, normals } = tab;
  const moving = blank.points;
  let cos = 0;
  let sin = 0;
  let squares = 0;
  for (let at = 0; at < moving.length; at += 8) {
    cos += moving[at] * fixed[at] + moving[at + 1] * fixed[at + 1];
    sin += moving[at] * fixed[at + 1] - moving[at + 1] * fixed[at];
    squares += moving[at] * moving[at] + moving[at + 1] * moving[at + 1];
  }
  cos /= squares;
  sin /= squares;
  let dx = 0;
  let dy = 0;
  for (let probe = 0; probe < PROBES; probe++) nearest[probe] = FIRST_PROBE + 2 * probe;

  let product = 1;
  let gaps = 0;
  for (let round = 0, last = MOST_ROUNDS; ; round++) {
    const softness = 1 / (noise * noise * (round === 0 ? 64 : 6));
    matrix.fill(0);
    step.fill(0);
    for (let probe = 0; probe < PROBES; probe++) {
      const at = 2 * (FIRST_PROBE + 2 * probe);
      const x = cos * moving[at] - sin * moving[at + 1] + dx;
      const y = sin * moving[at] + cos * moving[at + 1] + dy;
      const k = closestPoint(fixed, nearest[probe], x, y);
      nearest[probe] = k;
      const nx = normals[2 * k];
      const ny = normals[2 * k + 1];
      const miss = (x - fixed[2 * k]) * nx + (y - fixed[2 * k + 1]) * ny + gap;
      if (round === last) {
        product *= 1 + (miss * miss) / (4 * noise * noise);
        gaps -= miss;
        continue;
      }
      const weight = 1 / (1 + miss * miss * softness);
      const grow = x * nx + y * ny;
      const turn = x * ny - y * nx;
      matrix[0] += weight * grow * grow;
      matrix[1] += weight * grow * turn;
      matrix[2] += weight * grow * nx;
      matrix[3] += weight * grow * ny;
      matrix[5] += weight * turn * turn;
      matrix[6] += weight * turn * nx;
      matrix[7] += weight * turn * ny;
      matrix[10] += weight * nx * nx;
      matrix[11] += weight * nx * ny;
      matrix[15] += weight * ny * ny;
      step[0] -= weight * miss * grow;
      step[1] -= weight * miss * turn;
      step[2] -= weight * miss * nx;
      step[3] -= weight * miss * ny;
    }
    if (round === last) break;
    for (let k = 0; k < 16; k += 5) matrix[k] = 1.001 * matrix[k] + 1e-6;
    solveSymmetric(matrix, step);
    const moved = (step[0] ** 2 + step[1] ** 2) * (squares / (moving.length / 8)) + step[2] ** 2 + step[3] ** 2;
    if (round > 0 && moved < (SETTLED * noise) ** 2) last = round + 1;
    const a = 1 + step[0];
    const b = step[1];
    const nextCos = a * cos - b * sin;
    const nextDx = a * dx - b * dy + step[2];
    sin = b * cos + a * sin;
    dy = b * dx + a * dy + step[3];
    cos = nextCos;
    dx = nextDx;
  }

  let corners = 0;
  for (let at = 0; at <= 2 * LAST; at += 2 * LAST) {
    corners += (cos * moving[at] - sin * moving[at + 1] + dx - fixed[at] + gap * normals[at]) ** 2 / 2;
    corners += (sin * moving[at] + cos * moving[at + 1] + dy - fixed[at + 1] + gap * normals[at + 1]) ** 2 / 2;
  }
  return {
    outline: 4 * noise * noise * (Math.min(product, 1e300) ** (1 / PROBES) - 1),
    corners,
    stretch: Math.log(cos * cos + sin * sin + 1e-9) / 2,
    gap: gaps / PROBES,
    colour: colourDifference(tab.colours, blank.colours),
  };
}

/** Walks downhill from a guess. */
function closestPoint(curve: Curve, guess: number, x: number, y: number): number {
  let k = guess;
  let least = (curve[2 * k] - x) ** 2 + (curve[2 * k + 1] - y) ** 2;
  for (let direction = 1; direction >= -1 && k === guess; direction -= 2) {
    for (let next = k + direction; next >= 0 && next <= LAST; next += direction) {
      const square = (curve[2 * next] - x) ** 2 + (curve[2 * next + 1] - y) ** 2;
      if (square >= least) break;
      least = square;
      k = next;
    }
  }
  return k;
}

/** Light differs from piece to piece, so half of the mean difference is forgiven; and so is a slip of one point. */
function colourDifference(tab: Float32Array, blank: Float32Array): number {
  let [light, warmth, green] = [0, 0, 0];
  for (let probe = 0; probe < PROBES; probe++) {
    const a = 3 * nearest[probe];
    const b = 3 * (FIRST_PROBE + 2 * probe);
    light += (tab[a] - blank[b]) / (2 * PROBES);
    warmth += (tab[a + 1] - blank[b + 1]) / (2 * PROBES);
    green += (tab[a + 2] - blank[b + 2]) / (2 * PROBES);
  }
  let product = 1;
  for (let probe = 0; probe < PROBES; probe++) {
    const a = 3 * nearest[probe];
    let least = Infinity;
    for (let b = 3 * (FIRST_PROBE + 2 * probe - 1), end = b + 9; b < end; b += 3) {
      const square =
        (tab[a] - blank[b] - light) ** 2 / 2 +
        (tab[a + 1] - blank[b + 1] - warmth) ** 2 +
        (tab[a + 2] - blank[b + 2] - green) ** 2;
      if (square < least) least = square;
    }
    product *= 1 + least / COLOUR_FLOOR;
  }
  return COLOUR_FLOOR * product ** (1 / PROBES);
}

import { type Curve, clamp, inwardNormals, type Picture, sample } from "@puzzlewerk/imaging";

/** What is read at each point of a rim: the outline's heading, then brightness and two opponent colours. */
export const CHANNELS = 4;

/** What the picture shows along a rim. */
export interface Print {
  /** `CHANNELS` numbers for each point. */
  signals: Float32Array;
  /** How far along the rim the lines of the print run for each step outward, so that they can be carried over a gap. */
  slants: Float32Array;
  /** The logarithm of the print's local contrast. */
  grains: Float32Array;
  /** How many steps inside the outline the colours are read. */
  depth: number;
}

/** Colours are read this many pixels in, past those that are mixed with the ground. */
const FRINGE = 1.5;
/** Slants come from this many rows of colours, one step apart, and from so many points to either side. */
const ROWS = 4;
const SPAN = 3;
/** Gradients weaker than this many levels a step have no direction to speak of. */
const FAINT = 2;
const STEEPEST = 1.5;

/** Reads the print along an outline whose points are `step` pixels apart. Without a picture, it is all zero. */
export function readPrint(points: Curve, step: number, picture?: Picture): Print {
  const count = points.length / 2;
  const [slants, grains] = [new Float32Array(count), new Float32Array(count)];
  const depth = FRINGE / step + 0.4;
  if (!picture) return { signals: new Float32Array(CHANNELS * count), slants, grains, depth };
  const normals = inwardNormals(points, 2, true);
  const rows = Array.from({ length: ROWS }, (_, row) => readRow(picture, points, normals, step, depth + row));

  // The structure tensor at each point, from the squares between the rows.
  const [alongs, mixed, inwards] = [0, 1, 2].map(() => new Float32Array(count));
  for (let k = 0; k < count; k++) {
    const [before, after] = [CHANNELS * ((k + count - 1) % count), CHANNELS * ((k + 1) % count)];
    for (let row = 1; row < ROWS; row++) {
      const [outer, inner] = [rows[row - 1], rows[row]];
      for (let c = 1; c < CHANNELS; c++) {
        const along = (outer[after + c] + inner[after + c] - outer[before + c] - inner[before + c]) / 4;
        const inward = inner[CHANNELS * k + c] - outer[CHANNELS * k + c];
        alongs[k] += along * along;
        mixed[k] += along * inward;
        inwards[k] += inward * inward;
      }
    }
  }
  for (let k = 0; k < count; k++) {
    const meanOf = (values: Float32Array): number => {
      let sum = 0;
      for (let other = k - SPAN; other <= k + SPAN; other++) sum += values[(other + count) % count];
      return sum / (2 * SPAN + 1) / (ROWS - 1);
    };
    const [along, inward] = [meanOf(alongs), meanOf(inwards)];
    // Lucas and Kanade's shift between rows, held back where lines run with the rim.
    slants[k] = clamp(meanOf(mixed) / (along + 0.1 * inward + FAINT * FAINT), -STEEPEST, STEEPEST);
    grains[k] = Math.log(1 + along + inward) / 2;
  }
  return { signals: rows[0], slants, grains, depth };
}

/** Each colour is the mean of a patch about a step long and a step deep. */
function readRow(picture: Picture, points: Curve, normals: Curve, step: number, depth: number): Float32Array {
  const row = new Float32Array((CHANNELS * points.length) / 2);
  const colour = new Float64Array(4);
  const spots = step > 2 ? 3 : 2;
  for (let k = 0; 2 * k < points.length; k++) {
    const nx = step * normals[2 * k];
    const ny = step * normals[2 * k + 1];
    let red = 0;
    let green = 0;
    let blue = 0;
    let total = 1e-6;
    for (let spot = 0; spot < 2 * spots; spot++) {
      const along = ((spot >> 1) + 0.5) / spots - 0.5;
      const inward = depth + (spot & 1 ? 0.22 : -0.22);
      sample(picture, points[2 * k] + inward * nx + along * ny, points[2 * k + 1] + inward * ny - along * nx, colour);
      const weight = (colour[3] * colour[3]) ** 2;
      red += weight * colour[0];
      green += weight * colour[1];
      blue += weight * colour[2];
      total += weight;
    }
    row[CHANNELS * k + 1] = (red + green + blue) / 3 / total;
    row[CHANNELS * k + 2] = (red - blue) / total;
    row[CHANNELS * k + 3] = (2 * green - red - blue) / total;
  }
  return row;
}

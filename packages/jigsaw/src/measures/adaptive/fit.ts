import { directionOf, pieceOf, recycle } from "@puzzlewerk/placement";
import type { Tiles } from "../../model/tiles.js";
import { backwards, clockwiseWalks, inset, type Walk } from "../walk.js";
import { Kernel, stepsOf, VECTOR_BYTES } from "./kernel.js";
import { type ByBand, type SeamModel, TERMS } from "./model.js";

/** The two sides of a seam that is taken to be true, read in the same direction. */
export type Example = readonly [piece: number, walk: Walk, otherPiece: number, otherWalk: Walk];

/** More examples than fill this many steps teach nothing new. */
const ENOUGH_STEPS = 3000;
/** The early rounds only set the weights, and take every so-many-th example. */
const ROUND_STRIDES = [5, 3, 1];
const RIDGE = 0.3;
/** The lanes of a vector that each band has. */
const LANES: ByBand<number> = [3, 1];

/** Examples from seams between tiles, given as pairs of sides. */
export function seamExamples(tiles: Tiles, seams: ArrayLike<number>): Example[] {
  const walks = clockwiseWalks(tiles);
  return spreadOver(seams.length / 2, tiles).map((seam) => {
    const side = seams[2 * seam];
    const other = seams[2 * seam + 1];
    return [pieceOf(side), walks[directionOf(side)], pieceOf(other), backwards(walks[directionOf(other)])];
  });
}

/** Examples from cuts through the tiles themselves, with `gap` lines left out. */
export function innerExamples(tiles: Tiles, gap: number): Example[] {
  const walks = clockwiseWalks(tiles);
  return spreadOver(tiles.count * 2, tiles).flatMap((cut): Example[] => {
    const near = walks[cut & 1];
    const far = backwards(walks[(cut & 1) + 2]);
    const lines = (near.depth - gap) >> 1;
    if (lines < 1) return [];
    return [[cut >> 1, inset(near, lines + gap), cut >> 1, inset(far, near.depth - lines)]];
  });
}

function spreadOver(count: number, { width, height }: Tiles): number[] {
  const wanted = Math.min(count, Math.max(16, Math.ceil(ENOUGH_STEPS / stepsOf(Math.max(width, height)))));
  return Array.from({ length: wanted }, (_, index) => Math.floor((index * count) / wanted));
}

/** Fits the filters that make both sides of each example predict the same, by iteratively reweighted least squares. */
export function fitModel(tiles: Tiles, examples: readonly Example[], start: SeamModel): SeamModel {
  if (examples.length === 0) return start;
  const kernel = new Kernel(tiles);
  const { wasm } = kernel;
  const [first, second] = [0, 1].map(() => wasm.allocate(kernel.steps * 3 * (TERMS + 1) * VECTOR_BYTES));
  const sampleOf = (stride: number): readonly Example[] => examples.filter((_, at) => at % stride === 0);
  const placesIn = (sample: readonly Example[]): number =>
    sample.reduce((sum, [, walk]) => sum + stepsOf(walk.length), 0);

  kernel.setModel(start);
  for (const [piece, walk] of sampleOf(2)) kernel.readSide(piece, walk);
  const logs = kernel.floats(wasm.activityLogs.value, 1);
  const pivot = byBand((band) => 2 * 2 ** (sumOf(logs, 0, band) / LANES[band] / placesIn(sampleOf(2))));
  let model: SeamModel = { ...start, pivot };

  const sums = kernel.floats(wasm.normalEquations.value, 3 * TERMS * TERMS);
  for (const sample of ROUND_STRIDES.map(sampleOf)) {
    kernel.setModel(model);
    sums.fill(0);
    for (const [piece, walk, otherPiece, otherWalk] of sample) {
      const steps = stepsOf(walk.length);
      kernel.readSide(piece, walk);
      wasm.expand(first, steps);
      kernel.readSide(otherPiece, otherWalk);
      wasm.expand(second, steps);
      wasm.accumulate(first, second, steps);
    }
    const places = placesIn(sample);
    const filters = [0, 1, 2].map((channel) =>
      byBand((band) => bestFilter(productsOf(sums, channel, band), places * LANES[band])),
    );
    model = { ...model, filters };
  }
  recycle(wasm);
  return model;
}

const byBand = <Value>(valueIn: (band: number) => Value): ByBand<Value> => [valueIn(0), valueIn(1)];

const sumOf = (vectors: Float32Array, index: number, band: number): number =>
  band === 0 ? vectors[index * 4] + vectors[index * 4 + 1] + vectors[index * 4 + 2] : vectors[index * 4 + 3];

/** The lower triangle of one least-squares problem's symmetric matrix. */
function productsOf(sums: Float32Array, channel: number, band: number): Float64Array {
  const matrix = new Float64Array(TERMS * TERMS);
  for (let row = 0; row < TERMS; row++) {
    for (let at = row * TERMS; at <= row * TERMS + row; at++)
      matrix[at] = sumOf(sums, channel * TERMS * TERMS + at, band);
  }
  return matrix;
}

/** The filter of least weighted residual, scaled so that the residual has the variance that the sides expect. */
function bestFilter(matrix: Float64Array, places: number): number[] {
  // Eliminating the terms from the last to the second leaves the residual of the first, whose coefficient is 1.
  for (let term = 1; term < TERMS; term++) matrix[term * (TERMS + 1)] += RIDGE + 1e-4 * matrix[term * (TERMS + 1)];
  for (let pivot = TERMS - 1; pivot > 0; pivot--) {
    for (let row = 0; row < pivot; row++) {
      const factor = matrix[pivot * TERMS + row] / matrix[pivot * (TERMS + 1)];
      for (let col = 0; col <= row; col++) matrix[row * TERMS + col] -= factor * matrix[pivot * TERMS + col];
    }
  }
  const filter = [1 / Math.sqrt(Math.max(0.05, matrix[0] / places))];
  for (let term = 1; term < TERMS; term++) {
    let sum = 0;
    for (let col = 0; col < term; col++) sum += matrix[term * TERMS + col] * filter[col];
    filter.push(-sum / matrix[term * (TERMS + 1)]);
  }
  return filter;
}
